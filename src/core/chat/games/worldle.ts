import { dayOn, type GuessingGame } from './game.ts'

/** "#Worldle #1200 (05.05.2025) 3/6 (100%)". Its squares show a distance. */
export const worldle: GuessingGame = {
  name: 'Worldle',
  dayZero: dayOn('2022-01-21'),
  heading: 'worldle',
  guesses: 6,
}
