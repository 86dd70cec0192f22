import type { Lexicon } from '../../core/lexicon.ts'
import { layoutsEarning } from '../../core/reverse-letters.ts'
import { type Clash, findClash } from '../../core/reverse-play.ts'
import type { Filling } from '../../core/reverse-round.ts'
import type { Rule } from '../../core/rules.ts'
import { type Clues, isSolved } from '../../core/score.ts'
import { POSITIONS } from '../../core/word.ts'
import type { Search } from '../search.ts'
import type { RowOptions } from './candidates.ts'
import { optionsOf, type ReverseGrid } from './completion.ts'
import { findSolution } from './find-solution.ts'

/** Why a grid has no solution. Rows and positions count from 0. */
export type Obstacle =
  | { kind: 'solved-early'; row: number }
  /** No five letters at all earn the row's clues. */
  | { kind: 'impossible-clues'; row: number }
  | { kind: 'no-word'; row: number }
  | { kind: 'lost-place'; row: number; later: number; position: number }
  | { kind: 'lost-letter'; row: number; later: number }
  /** Two pinned words break the rule between them. */
  | { kind: 'pins-clash'; clash: Clash }
  /** The grid can be solved, but not with all the pins of these rows. They leave `stranded` no word at all. */
  | { kind: 'dead-pins'; rows: readonly number[]; stranded: number | undefined }
  /** These rows cannot all be filled, though any fewer of them can. */
  | { kind: 'rows-clash'; rows: readonly number[] }
  | { kind: 'never-suggested' }

const lettersFound = (clues: Clues): number => clues.filter((clue) => clue !== 'absent').length

/** What can be told without a search. `counts` are the accepted words that earn each row's clues. */
export function plainObstacle(
  { answer, rows, rule }: ReverseGrid,
  counts: readonly number[],
): Obstacle | undefined {
  for (const [row, clues] of rows.entries()) {
    if (isSolved(clues) && row < rows.length - 1) return { kind: 'solved-early', row }
    if (counts[row] === 0)
      return { kind: layoutsEarning(answer, clues).length > 0 ? 'no-word' : 'impossible-clues', row }
  }
  if (rule === 'free') return undefined
  for (const [row, clues] of rows.entries()) {
    const next = rows[row + 1]
    if (!next) break
    const position = POSITIONS.find((at) => clues[at] === 'correct' && next[at] !== 'correct')
    if (position !== undefined) return { kind: 'lost-place', row, later: row + 1, position }
    if (lettersFound(next) < lettersFound(clues)) return { kind: 'lost-letter', row, later: row + 1 }
  }
  return undefined
}

export function clashOfPins({ answer, rule }: ReverseGrid, pins: Filling): Obstacle | undefined {
  const [clash] = pins.flatMap((word, row) => (word && findClash(rule, answer, pins, row, word)) ?? [])
  return clash && { kind: 'pins-clash', clash }
}

/** The cause, once a search has failed: the rows if no words at all fill them, and otherwise the pins. */
export function* searchedObstacle(lexicon: Lexicon, grid: ReverseGrid, pins: Filling): Search<Obstacle> {
  const unpinned = optionsOf(lexicon, grid, [])
  const everyRow = [...grid.rows.keys()]
  if (!pins.some(Boolean) || !(yield* findSolution(grid.rule, unpinned))) {
    const only = (rows: readonly number[]): RowOptions => unpinned.filter((_, row) => rows.includes(row))
    return { kind: 'rows-clash', rows: yield* fewestAtFault(grid.rule, everyRow, only) }
  }
  const pinning = (rows: readonly number[]): RowOptions =>
    optionsOf(
      lexicon,
      grid,
      everyRow.map((row) => (rows.includes(row) ? pins[row] : undefined)),
    )
  const rows = yield* fewestAtFault(
    grid.rule,
    everyRow.filter((row) => pins[row]),
    pinning,
  )
  const stranded = pinning(rows).findIndex((open) => open.length === 0)
  return { kind: 'dead-pins', rows, stranded: stranded < 0 ? undefined : stranded }
}

/** Drops each of `suspects` without which there is still no solution. */
function* fewestAtFault(
  rule: Rule,
  suspects: readonly number[],
  optionsWith: (rows: readonly number[]) => RowOptions,
): Search<readonly number[]> {
  let rows = suspects
  for (const row of suspects) {
    const fewer = rows.filter((other) => other !== row)
    if (!(yield* findSolution(rule, optionsWith(fewer)))) rows = fewer
  }
  return rows
}
