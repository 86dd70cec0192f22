import { dayOn, type GuessingGame, headed } from './game.ts'

/** "#Worldle #1200 (05.05.2025) 3/6 (100%)". Its squares show a distance. */
export const worldle: GuessingGame = {
  name: 'Worldle',
  dayZero: dayOn('2022-01-21'),
  heading: headed('worldle'),
  guesses: 6,
}
