import type { Rule } from '../../core/rules.ts'
import type { Search } from '../search.ts'
import { fewestBranches, type RowToFill } from './branches.ts'
import { type Candidate, goingWith, goingWithAll, type RowOptions } from './candidates.ts'
import { essentialOptions } from './essential-options.ts'

export type Solution = readonly Candidate[]

/** Candidates looked at between two pauses: a few milliseconds' worth. */
const WORK_PER_SLICE = 100_000

/** One candidate for each row such that all go together, or proof by exhaustion that there are none. */
export function* findSolution(rule: Rule, options: RowOptions): Search<Solution | undefined> {
  const board: (Candidate | undefined)[] = []
  let work = 0

  function* fill(rows: readonly RowToFill[]): Search<boolean> {
    if (rows.length === 0) return true
    let left = rows
    for (const [{ row, twin }, candidates] of fewestBranches(rule, rows)) {
      for (const candidate of candidates) {
        board[row] = candidate
        const narrowed = narrowedBy(rule, left, row, candidate)
        if (narrowed && (yield* fill(narrowed))) return true
        // No solution has this word here, so the later branches need not try it again.
        left = left.map((open) => {
          work += open.options.length
          return open.twin === twin
            ? { ...open, options: open.options.filter((other) => other !== candidate) }
            : open
        })
        if (work > WORK_PER_SLICE) {
          work = 0
          yield
        }
      }
    }
    return false
  }

  const rows = withTwins(essentialOptions(rule, options))
  yield
  if (!(yield* fill(rows))) return undefined
  // The search used only the essential options. Now each row takes the commonest word that the others allow.
  for (const [row, open] of options.entries()) board[row] = goingWithAll(rule, open, row, board)[0]
  return board.filter((candidate) => candidate !== undefined)
}

/** The other rows once `placed` is in `placedRow`, unless that leaves one with no word. */
function narrowedBy(
  rule: Rule,
  rows: readonly RowToFill[],
  placedRow: number,
  placed: Candidate,
): RowToFill[] | undefined {
  const narrowed: RowToFill[] = []
  for (const { row, twin, options } of rows) {
    if (row === placedRow) continue
    const last = narrowed.at(-1)
    const kept = last?.twin === twin ? last.options : goingWith(rule, options, row, placed, placedRow)
    if (kept.length === 0) return undefined
    narrowed.push({ row, twin, options: kept })
  }
  return narrowed
}

/** Neighbouring rows of five × with the same options can swap words, so only one order of them is searched. */
function withTwins(options: RowOptions): RowToFill[] {
  const rows: RowToFill[] = []
  for (const [row, open] of options.entries()) {
    const above = rows.at(-1)
    const isTwin =
      above?.options.length === open.length &&
      open.every((option, index) => option.layout.cluesNumber === 0 && option === above.options[index])
    rows.push({ row, twin: isTwin ? above.twin : row, options: open })
  }
  return rows
}
