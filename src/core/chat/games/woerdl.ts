import { dayOn, type GuessingGame, headed } from './game.ts'

/** "Wördl 298 6/6 🔥1" */
export const woerdl: GuessingGame = {
  name: 'Wördl',
  dayZero: dayOn('2021-06-19'),
  heading: headed('wördl'),
  guesses: 6,
  tiles: 5,
}
