import { inLanguage, type Language, languageTraits } from '../../core/language/language.ts'
import type { Lexicon } from '../../core/lexicon.ts'
import { reverseCode } from '../../core/reverse-code.ts'
import { MAX_REVERSE_ROWS } from '../../core/reverse-round.ts'
import { RULES, type Rule } from '../../core/rules.ts'
import { isSolved } from '../../core/score.ts'
import type { Search } from '../search.ts'
import { candidatesAmong } from './candidates.ts'
import type { ReverseGrid } from './completion.ts'
import { type Difficulty, measureDifficulty } from './difficulty.ts'
import type { Obstacle } from './obstacle.ts'
import { solveOrExplain } from './solve-grid.ts'

/** The level whose puzzles are about as hard, whatever the grid's own rule. */
export type Grade = 'trivial' | Rule | 'fiendish'

export type Appraisal =
  /** `tightest` is the row that the fewest everyday words earn. */
  | {
      kind: 'fair'
      code: string
      grade: Grade
      difficulty: Difficulty
      tightest: { row: number; words: number }
    }
  /** There is no solution in everyday words; the plainest has a rarer word in these rows. */
  | { kind: 'rare'; code: string; rows: number[] }
  | { kind: 'no-rows' }
  | { kind: 'too-many-rows'; rows: number }
  | { kind: 'unsolvable'; obstacle: Obstacle }

/** Whether a grid can be made into a puzzle, how hard it would be, and its link's code. It may end in the answer's row. */
export function* appraiseGrid(lexicon: Lexicon, painted: ReverseGrid): Search<Appraisal> {
  const misses = painted.rows.filter((clues, row) => row < painted.rows.length - 1 || !isSolved(clues))
  const solved = misses.findIndex(isSolved)
  if (solved >= 0) return { kind: 'unsolvable', obstacle: { kind: 'solved-early', row: solved } }
  if (misses.length === 0) return { kind: 'no-rows' }
  if (misses.length > MAX_REVERSE_ROWS) return { kind: 'too-many-rows', rows: misses.length }
  const grid = { ...painted, rows: misses }
  const settled = yield* solveOrExplain(lexicon, { ...grid, pins: [] })
  if ('kind' in settled) return { kind: 'unsolvable', obstacle: settled }
  const puzzle = { ...inLanguage(lexicon.language), answer: grid.answer, rows: misses, guesses: [] }
  const code = reverseCode({ puzzle, rule: grid.rule })
  const rows = settled.flatMap((candidate, row) => (candidate.isEveryday ? [] : [row]))
  if (rows.length > 0) return { kind: 'rare', code, rows }
  yield
  const everyday = candidatesAmong(lexicon, lexicon.everyday, grid.answer)
  const difficulty = measureDifficulty(everyday, grid)
  const counts = grid.rows.map((clues) => everyday.earning(clues).length)
  const words = Math.min(...counts)
  return {
    kind: 'fair',
    code,
    grade: gradeOf(difficulty, lexicon.language),
    difficulty,
    tightest: { row: counts.indexOf(words), words },
  }
}

function gradeOf({ effort, deadEnds }: Difficulty, language: Language): Grade {
  const { reverseEfforts } = languageTraits(language)
  if (deadEnds === 1) return 'fiendish'
  if (effort < reverseEfforts.free[0]) return 'trivial'
  return RULES.find((rule) => effort <= reverseEfforts[rule][1]) ?? 'fiendish'
}
