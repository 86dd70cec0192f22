import type { Lexicon } from '../../core/lexicon.ts'
import type { Filling } from '../../core/reverse-round.ts'
import type { Word } from '../../core/word.ts'
import type { Search } from '../search.ts'
import { candidatesAmong, type Options } from './candidates.ts'
import { type Grid, isEveryday, offeredOptions, optionsOf, plainestSolution, wordsOf } from './completion.ts'
import { type Difficulty, measureDifficulty } from './difficulty.ts'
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

export type Appraisal =
  | { kind: 'fair'; difficulty: Difficulty }
  /** There is no solution in everyday words; the plainest has a rarer word in these rows. */
  | { kind: 'rare'; rows: number[] }
  | { kind: 'unsolvable'; obstacle: Obstacle }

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

/** Whether a grid can be made into a puzzle, and how hard it would be. */
export function* appraiseGrid(lexicon: Lexicon, grid: Grid): Search<Appraisal> {
  const settled = yield* settle(lexicon, { ...grid, pins: [] })
  if ('kind' in settled) return { kind: 'unsolvable', obstacle: settled }
  const rows = settled.flatMap((candidate, row) => (candidate.isEveryday ? [] : [row]))
  if (rows.length > 0) return { kind: 'rare', rows }
  yield
  const everyday = candidatesAmong(lexicon, lexicon.everyday, grid.answer)
  return { kind: 'fair', difficulty: measureDifficulty(everyday, grid) }
}

function* settle(lexicon: Lexicon, grid: PinnedGrid): Search<Solution | Obstacle> {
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
