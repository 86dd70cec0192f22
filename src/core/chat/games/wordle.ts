import { dayOn, type GuessingGame, headed } from './game.ts'

/** "Wordle 2,010 3/6*". Scoredle rewrites the same result with the words that were left beside each row. */
export const wordle: GuessingGame = {
  name: 'Wordle',
  dayZero: dayOn('2021-06-19'),
  heading: headed(String.raw`wordle(?!\d )|scoredle`),
  guesses: 6,
  tiles: 5,
  lookalike: /\bdon['’]?t wordle|\bwordlereplay\.com|^archive(?= \p{L}+ \d)/imu,
}
