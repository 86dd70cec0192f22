import { dayOn, type GuessingGame } from './game.ts'

/** "Wordle 2,010 3/6*". Scoredle rewrites the same result with the words that were left beside each row. */
export const wordle: GuessingGame = {
  name: 'Wordle',
  dayZero: dayOn('2021-06-19'),
  heading: String.raw`wordle(?!\d | \(@?\p{L}{2,9}\) #?\d)|scoredle`,
  guesses: 6,
  tiles: 5,
  lookalike: /\bdon['’]?t wordle/iu,
  lookalikeBelow: /\bwordlereplay\.com/iu,
}
