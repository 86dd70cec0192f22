import { dayOn, type PointsGame } from './game.ts'
import { sumOfKeycaps } from './keycaps.ts'

const BOARDS = 4
const UNSOLVED = 10

/** "Daily Quordle #1309", then four keycaps. */
export const quordle: PointsGame = {
  name: 'Quordle',
  dayZero: dayOn('2022-01-24'),
  heading: '(?:daily )?quordle',
  lookalike: /\b(?:sequence|extreme|rescue|chill|practice|weekly|free) quordle/iu,
  counts: 'guesses',
  range: [BOARDS, BOARDS * UNSOLVED],
  boards: BOARDS,
  score: (lines) => sumOfKeycaps(lines, BOARDS, UNSOLVED),
}
