import type { Points } from './game.ts'

const KEYCAP = /\d\u20e3|[🔟🕚🕛🕐🟥]/gu
const ABOVE_NINE = ['🔟', '🕚', '🕛', '🕐']

/** The sum of the guesses that solved each board. A 🟥 is a board that was not solved, and costs `unsolved`. */
export function sumOfKeycaps(lines: readonly string[], boards: number, unsolved: number): Points | undefined {
  const marks = lines.join('').match(KEYCAP)?.slice(0, boards) ?? []
  if (marks.length < boards) return undefined
  const costs = marks.map((mark) =>
    mark === '🟥' ? unsolved : ABOVE_NINE.includes(mark) ? 10 + ABOVE_NINE.indexOf(mark) : Number(mark[0]),
  )
  if (costs.some((cost) => cost < 1 || cost > unsolved)) return undefined
  return { points: costs.reduce((sum, cost) => sum + cost), lost: costs.includes(unsolved) }
}
