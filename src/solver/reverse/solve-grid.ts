import type { Lexicon } from '../../core/lexicon.ts'
import type { Filling } from '../../core/reverse-round.ts'
import type { Word } from '../../core/word.ts'
import type { Search } from '../search.ts'
import type { RowOptions } from './candidates.ts'
import {
  isEveryday,
  offeredOptions,
  optionsOf,
  plainestSolution,
  type ReverseGrid,
  wordsOf,
} from './completion.ts'
import { deadEndsIn } from './dead-ends.ts'
import { findSolution, type Solution } from './find-solution.ts'
import { clashOfPins, type Obstacle, plainObstacle, searchedObstacle } from './obstacle.ts'

const MAX_SOLUTIONS = 6

export interface PinnedGrid extends ReverseGrid {
  /** Each pinned word earns its row's clues. */
  readonly pins: Filling
}

export interface RowWords {
  /** The accepted words that earn the row's clues. */
  readonly count: number
  /** Those of them that go with the pins in the other rows, commonest first, without the never-suggested. */
  readonly words: readonly Word[]
  /** How many of `words`, from the first, are everyday words. */
  readonly everyday: number
  readonly hidden: number
  /** Those of `words` that no whole solution has, with the other rows' pins. Missing until that is known. */
  readonly deadEnds?: readonly Word[]
}

export type GridVerdict =
  { kind: 'solvable'; solutions: Word[][] } | { kind: 'unsolvable'; obstacle: Obstacle }

export interface SolvedGrid {
  readonly rows: readonly RowWords[]
  /** Missing while the search goes on. */
  readonly verdict: GridVerdict | undefined
}

/** Reports the rows' words at once, then the first solution, then a few that differ, and ends with the dead ends. */
export function* solveGrid(lexicon: Lexicon, grid: PinnedGrid): Search<SolvedGrid, SolvedGrid> {
  const pinsBesides = (row: number): Filling =>
    grid.pins.map((word, other) => (other === row ? undefined : word))
  const rows = optionsOf(lexicon, grid, []).map((earning, row): RowWords => {
    const left = optionsOf(lexicon, grid, pinsBesides(row))[row] ?? []
    const shown = left.filter(({ word }) => word === grid.answer || lexicon.maySuggest(word))
    const everyday = shown.filter(isEveryday).length
    return { count: earning.length, words: wordsOf(shown), everyday, hidden: left.length - shown.length }
  })
  yield { rows: [...rows], verdict: undefined }

  const first = yield* solveOrExplain(lexicon, grid)
  let verdict: GridVerdict =
    'kind' in first
      ? { kind: 'unsolvable', obstacle: first }
      : { kind: 'solvable', solutions: [wordsOf(first)] }
  // Where the rows themselves are at fault, every word is a dead end, and saying so helps nobody.
  if ('kind' in first && first.kind !== 'dead-pins') return { rows, verdict }
  yield { rows: [...rows], verdict }
  if (!('kind' in first))
    verdict = { kind: 'solvable', solutions: yield* variedSolutions(lexicon, grid, first) }

  for (const [row, found] of rows.entries()) {
    yield { rows: [...rows], verdict }
    const options = offeredOptions(lexicon, grid, pinsBesides(row))
    const deadEnds = yield* deadEndsIn(grid.rule, options, row, options[row] ?? [])
    rows[row] = { ...found, deadEnds: wordsOf(deadEnds) }
  }
  return { rows, verdict }
}

function* variedSolutions(lexicon: Lexicon, grid: PinnedGrid, first: Solution): Search<Word[][]> {
  const solutions = [wordsOf(first)]
  // Rows that had an everyday word keep to them, so that variety does not cost plainness.
  const options = offeredOptions(lexicon, grid, grid.pins).map((open, row) =>
    first[row]?.isEveryday ? open.filter(isEveryday) : open,
  )
  while (solutions.length < MAX_SOLUTIONS) {
    const next = wordsOf((yield* findSolution(grid.rule, unseenFirst(options, solutions.flat()))) ?? first)
    if (solutions.some((solution) => solution.join() === next.join())) break
    solutions.push(next)
  }
  return solutions
}

/** The plainest solution that may be shown, or the reason why there is none. */
export function* solveOrExplain(lexicon: Lexicon, grid: PinnedGrid): Search<Solution | Obstacle> {
  const unpinned = optionsOf(lexicon, grid, [])
  const counts = unpinned.map((open) => open.length)
  const plain = plainObstacle(grid, counts) ?? clashOfPins(grid, grid.pins)
  if (plain) return plain
  const options = optionsOf(lexicon, grid, grid.pins)
  if (!(yield* findSolution(grid.rule, options))) return yield* searchedObstacle(lexicon, grid, grid.pins)
  const solution = yield* plainestSolution(grid.rule, offeredOptions(lexicon, grid, grid.pins))
  return solution ?? { kind: 'never-suggested' }
}

function unseenFirst(options: RowOptions, seen: readonly Word[]): RowOptions {
  const used = new Set(seen)
  return options.map((open) => [
    ...open.filter(({ word }) => !used.has(word)),
    ...open.filter(({ word }) => used.has(word)),
  ])
}
