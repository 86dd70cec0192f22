import { dayOn, type GuessingGame } from './game.ts'

/** "joguei term.ooo #1789 4/6 🔥 1". Hard is "*2/6" or "3/6 *". */
export const termo: GuessingGame = {
  name: 'Termo',
  dayZero: dayOn('2022-01-02'),
  heading: String.raw`(?:joguei )?term\.ooo`,
  guesses: 6,
  tiles: 5,
  lookalike: /\bterm\.ooo\/\d/iu,
}
