import { dayOn, type PointsGame } from './game.ts'

const GROUPS = 4
const MISTAKES_ALLOWED = 4

const ROW = /(?:[🟨🟩🟦🟪] ?){4}/gu
const ONE_COLOUR = /^(.)(?: ?\1){3}/u

/** "Connections", "Puzzle #693", then a row of four squares for each try. */
export const connections: PointsGame = {
  name: 'Connections',
  dayZero: dayOn('2023-06-11'),
  heading: 'connections(?:[ :,*_-]{0,4}puzzle)?',
  lookalike: /\bconnections:? sports edition/iu,
  counts: 'mistakes',
  range: [0, MISTAKES_ALLOWED],
  lostFrom: MISTAKES_ALLOWED,
  score(lines) {
    let [found, points] = [0, 0]
    for (const row of lines.join('\n').match(ROW) ?? []) {
      if (ONE_COLOUR.test(row)) found++
      else points++
      if (found === GROUPS || points === MISTAKES_ALLOWED) return { points, lost: found < GROUPS }
    }
    return undefined
  },
}
