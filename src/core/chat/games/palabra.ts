import { dayOn, type GuessingGame } from './game.ts'

/** "La palabra del día #1671 3/6", formerly "Wordle (ES) #27 4/6". */
export const palabra: GuessingGame = {
  name: 'La palabra del día',
  dayZero: dayOn('2022-01-06'),
  heading: String.raw`(?:la )?palabra del d[ií]a|wordle \(es\)`,
  guesses: 6,
  tiles: 5,
}
