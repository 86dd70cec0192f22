import { dayOn, type PointsGame } from './game.ts'
import { sumOfKeycaps } from './keycaps.ts'

const BOARDS = 8
const UNSOLVED = 14

/** "Daily Octordle #1309", then eight keycaps. */
export const octordle: PointsGame = {
  name: 'Octordle',
  dayZero: dayOn('2022-01-24'),
  heading: '(?:daily )?octordle',
  lookalike: /\b(?:sequence|extreme|rescue|chill|practice|weekly|free) octordle/iu,
  counts: 'guesses',
  range: [BOARDS, BOARDS * UNSOLVED],
  boards: BOARDS,
  score: (lines) => sumOfKeycaps(lines, BOARDS, UNSOLVED),
}
