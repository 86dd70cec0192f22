import { dayOn, type GuessingGame } from './game.ts'

/** "Wördl 298 6/6 🔥1" */
export const woerdl: GuessingGame = {
  name: 'Wördl',
  dayZero: dayOn('2021-06-19'),
  heading: 'wördl',
  guesses: 6,
  tiles: 5,
}
