import { layoutsEarning } from '../../core/reverse-letters.ts'
import type { Filling } from '../../core/reverse-round.ts'
import { type Clues, isSolved } from '../../core/score.ts'
import { POSITIONS } from '../../core/word.ts'
import type { Search } from '../search.ts'
import type { Options } from './candidates.ts'
import type { Grid } from './completion.ts'
import { findSolution } from './find-solution.ts'

/** Why a grid has no solution. Rows and positions count from 0. */
export type Obstacle =
  | { kind: 'solved-early'; row: number }
  /** No five letters at all earn the row's clues. */
  | { kind: 'impossible-clues'; row: number }
  | { kind: 'no-word'; row: number }
  | { kind: 'lost-place'; row: number; later: number; position: number }
  | { kind: 'lost-letter'; row: number; later: number }
  /** Words earn the row's clues, but none goes with the pinned words. */
  | { kind: 'pinned-out'; row: number }
  /** These rows cannot all be filled, though any fewer of them can. */
  | { kind: 'rows-clash'; rows: readonly number[] }
  | { kind: 'never-suggested' }

const lettersFound = (clues: Clues): number => clues.filter((clue) => clue !== 'absent').length

/** What can be told without a search. `counts` are the accepted words that earn each row's clues. */
export function plainObstacle({ answer, rows, rule }: Grid, counts: readonly number[]): Obstacle | undefined {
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

/** The cause, once a search of `options` has failed. `unpinned` are the options that no pin has narrowed. */
export function* searchedObstacle(
  { rule }: Grid,
  options: Options,
  unpinned: Options,
  pins: Filling,
): Search<Obstacle> {
  const emptied = options.findIndex((open) => open.length === 0)
  if (emptied >= 0) return { kind: 'pinned-out', row: emptied }
  const optionsIn = (row: number): Options[number] => (pins[row] ? options[row] : unpinned[row]) ?? []
  let rows = options.map((_, row) => row)
  for (const row of rows) {
    const fewer = rows.filter((other) => other !== row)
    if (!(yield* findSolution(rule, fewer.map(optionsIn)))) rows = fewer
  }
  return { kind: 'rows-clash', rows }
}
