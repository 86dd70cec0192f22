import type { Lexicon } from '../../core/lexicon.ts'
import type { Filling } from '../../core/reverse-round.ts'
import type { Word } from '../../core/word.ts'
import type { Search } from '../search.ts'
import type { Options } from './candidates.ts'
import { type Grid, isEveryday, offeredOptions, optionsOf, plainestSolution, wordsOf } from './completion.ts'
import { findSolution, type Solution } from './find-solution.ts'
import { type Obstacle, plainObstacle, searchedObstacle } from './obstacle.ts'

const MAX_SOLUTIONS = 6

export interface PinnedGrid extends Grid {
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
}

export type Verdict = { kind: 'solvable'; solutions: Word[][] } | { kind: 'unsolvable'; obstacle: Obstacle }

export interface SolvedGrid {
  readonly rows: readonly RowWords[]
  /** Missing while the search goes on. */
  readonly verdict: Verdict | undefined
}

/** Reports the rows' words at once, then the first solution, and ends with a few that differ. */
export function* solveGrid(lexicon: Lexicon, grid: PinnedGrid): Search<SolvedGrid, SolvedGrid> {
  const rows = optionsOf(lexicon, grid, []).map((earning, row) => {
    const otherPins = grid.pins.map((word, other) => (other === row ? undefined : word))
    const left = optionsOf(lexicon, grid, otherPins)[row] ?? []
    const shown = left.filter(({ word }) => word === grid.answer || lexicon.maySuggest(word))
    const everyday = shown.filter(isEveryday).length
    return { count: earning.length, words: wordsOf(shown), everyday, hidden: left.length - shown.length }
  })
  yield { rows, verdict: undefined }

  const first = yield* settle(lexicon, grid)
  if ('kind' in first) return { rows, verdict: { kind: 'unsolvable', obstacle: first } }
  const solutions = [wordsOf(first)]
  yield { rows, verdict: { kind: 'solvable', solutions: [...solutions] } }

  // Rows that had an everyday word keep to them, so that variety does not cost plainness.
  const options = offeredOptions(lexicon, grid, grid.pins).map((open, row) =>
    first[row]?.isEveryday ? open.filter(isEveryday) : open,
  )
  while (solutions.length < MAX_SOLUTIONS) {
    const next = wordsOf((yield* findSolution(grid.rule, unseenFirst(options, solutions.flat()))) ?? first)
    if (solutions.some((solution) => solution.join() === next.join())) break
    solutions.push(next)
  }
  return { rows, verdict: { kind: 'solvable', solutions } }
}

/** The plainest solution that may be shown, or the reason why there is none. */
export function* settle(lexicon: Lexicon, grid: PinnedGrid): Search<Solution | Obstacle> {
  const unpinned = optionsOf(lexicon, grid, [])
  const plain = plainObstacle(
    grid,
    unpinned.map((open) => open.length),
  )
  if (plain) return plain
  const options = optionsOf(lexicon, grid, grid.pins)
  if (!(yield* findSolution(grid.rule, options)))
    return yield* searchedObstacle(grid, options, unpinned, grid.pins)
  const solution = yield* plainestSolution(grid.rule, offeredOptions(lexicon, grid, grid.pins))
  return solution ?? { kind: 'never-suggested' }
}

function unseenFirst(options: Options, seen: readonly Word[]): Options {
  const used = new Set(seen)
  return options.map((open) => [
    ...open.filter(({ word }) => !used.has(word)),
    ...open.filter(({ word }) => used.has(word)),
  ])
}
