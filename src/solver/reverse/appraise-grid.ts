import type { Lexicon } from '../../core/lexicon.ts'
import { RULES, type Rule } from '../../core/rules.ts'
import type { Search } from '../search.ts'
import { candidatesAmong } from './candidates.ts'
import type { Grid } from './completion.ts'
import { type Difficulty, measureDifficulty } from './difficulty.ts'
import { LEVELS } from './generate.ts'
import type { Obstacle } from './obstacle.ts'
import { settle } from './solve-grid.ts'

/** The level whose puzzles are about as hard, whatever the grid's own rule. */
export type Grade = 'trivial' | Rule | 'fiendish'

export type Appraisal =
  /** `tightest` is the row that the fewest everyday words earn. */
  | { kind: 'fair'; grade: Grade; difficulty: Difficulty; tightest: { row: number; words: number } }
  /** There is no solution in everyday words; the plainest has a rarer word in these rows. */
  | { kind: 'rare'; rows: number[] }
  | { kind: 'unsolvable'; obstacle: Obstacle }

/** Whether a grid can be made into a puzzle, and how hard it would be. */
export function* appraiseGrid(lexicon: Lexicon, grid: Grid): Search<Appraisal> {
  const settled = yield* settle(lexicon, { ...grid, pins: [] })
  if ('kind' in settled) return { kind: 'unsolvable', obstacle: settled }
  const rows = settled.flatMap((candidate, row) => (candidate.isEveryday ? [] : [row]))
  if (rows.length > 0) return { kind: 'rare', rows }
  yield
  const everyday = candidatesAmong(lexicon, lexicon.everyday, grid.answer)
  const difficulty = measureDifficulty(everyday, grid)
  const counts = grid.rows.map((clues) => everyday.earning(clues).length)
  const words = Math.min(...counts)
  return {
    kind: 'fair',
    grade: gradeOf(difficulty),
    difficulty,
    tightest: { row: counts.indexOf(words), words },
  }
}

function gradeOf({ effort, deadEnds }: Difficulty): Grade {
  if (deadEnds === 1) return 'fiendish'
  if (effort < LEVELS.free.effort[0]) return 'trivial'
  return RULES.find((rule) => effort <= LEVELS[rule].effort[1]) ?? 'fiendish'
}
