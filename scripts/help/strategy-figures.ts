import type { Lexicon } from '../../src/core/lexicon.ts'
import { pick, type Random, seededRandom, shuffled } from '../../src/core/random.ts'
import type { Rule } from '../../src/core/rules.ts'
import { score } from '../../src/core/score.ts'
import {
  type Candidate,
  candidatesAmong,
  goingWithAll,
  type RowOptions,
} from '../../src/solver/reverse/candidates.ts'
import { generatePuzzle, levelIn } from '../../src/solver/reverse/generate.ts'
import { runToEnd } from '../../src/solver/search.ts'
import type { WORKED_PUZZLE } from '../../src/text/en/help/worked-puzzle.ts'

type WorkedPuzzle = typeof WORKED_PUZZLE

// The player here knows the everyday words, plans nothing, and plays any word that is taken.

/** The sample behind the figures in Help. `puzzles` is for each level, and `attempts` for each direction. */
const SAMPLE = { seed: 1, puzzles: 100, attempts: 20 }

export interface StrategyFigures {
  readonly puzzles: number
  readonly attempts: number
  /** Over all levels: a percentage of puzzles, and two medians. */
  readonly rows: { lastIsTightest: number; wordsInFirst: number; wordsInLast: number }
  /** The percentage of attempts that met no dead end. */
  readonly finished: Record<Rule, { upwards: number; downwards: number }>
  /** Of the dead ends met upwards, the percentage in which swapping one word gives the stuck row a word. */
  readonly rescued: { byAnyRow: number; byRowBelow: number }
  /** For each step of the worked puzzle, the everyday words that fit each row. */
  readonly worked: number[][]
}

type Board = (Candidate | undefined)[]

interface DeadEnd {
  readonly rule: Rule
  readonly options: RowOptions
  readonly board: Board
  readonly stuckRow: number
}

export function measureStrategy(lexicon: Lexicon, worked: WorkedPuzzle): StrategyFigures {
  const { seed, puzzles, attempts } = SAMPLE
  const random = seededRandom(seed)
  const measureLevel = (rule: Rule) => {
    const generated = Array.from({ length: puzzles }, () => generatedOptions(lexicon, rule, random))
    const playAll = (isUpwards: boolean): (DeadEnd | undefined)[] =>
      generated.flatMap((options) =>
        Array.from({ length: attempts }, () => play(rule, options, isUpwards, random)),
      )
    const [upwards, downwards] = [playAll(true), playAll(false)]
    return {
      sizes: generated.map((options) => options.map((words) => words.length)),
      finished: { upwards: percent(upwards, (end) => !end), downwards: percent(downwards, (end) => !end) },
      deadEnds: upwards.filter((end) => end !== undefined),
    }
  }
  const [free, hard, strict] = [measureLevel('free'), measureLevel('hard'), measureLevel('strict')]
  const sizes = [...free.sizes, ...hard.sizes, ...strict.sizes]
  const deadEnds = [...hard.deadEnds, ...strict.deadEnds]
  return {
    puzzles,
    attempts,
    rows: {
      lastIsTightest: percent(sizes, (rows) => rows.at(-1) === Math.min(...rows)),
      wordsInFirst: median(sizes.flatMap((rows) => rows.slice(0, 1))),
      wordsInLast: median(sizes.flatMap((rows) => rows.slice(-1))),
    },
    finished: { free: free.finished, hard: hard.finished, strict: strict.finished },
    rescued: {
      byAnyRow: percent(deadEnds, (end) => end.board.some((_, row) => swapRescues(end, row))),
      byRowBelow: percent(deadEnds, (end) => swapRescues(end, end.stuckRow + 1)),
    },
    worked: workedCounts(lexicon, worked),
  }
}

/** The everyday words that earn each row of a new Practice puzzle. */
function generatedOptions(lexicon: Lexicon, rule: Rule, random: Random): RowOptions {
  const generated = runToEnd(
    generatePuzzle(lexicon, shuffled(lexicon.answers, random), levelIn(lexicon.language, rule), random),
  )
  if (!generated) throw new Error(`No answer gave a ${rule} puzzle.`)
  const { answer, rows } = generated.puzzle
  return rows.map(candidatesAmong(lexicon, lexicon.everyday, answer).earning)
}

function play(rule: Rule, options: RowOptions, isUpwards: boolean, random: Random): DeadEnd | undefined {
  const board: Board = options.map(() => undefined)
  const rows = [...options.entries()]
  for (const [row, words] of isUpwards ? rows.reverse() : rows) {
    board[row] = pick(goingWithAll(rule, words, row, board), random)
    if (!board[row]) return { rule, options, board, stuckRow: row }
  }
  return undefined
}

function swapRescues({ rule, options, board, stuckRow }: DeadEnd, row: number): boolean {
  const fitting = (place: number, among: Board): readonly Candidate[] =>
    goingWithAll(rule, options[place] ?? [], place, among)
  return (
    board[row] !== undefined &&
    fitting(row, board).some((word) => fitting(stuckRow, board.with(row, word)).length > 0)
  )
}

function workedCounts(lexicon: Lexicon, { answer, rule, solution, steps }: WorkedPuzzle): number[][] {
  const everyday = candidatesAmong(lexicon, lexicon.everyday, answer)
  return steps.map(({ filling }) => {
    const board = filling.map((word) => word && everyday.of(word))
    return solution.map(
      (word, row) => goingWithAll(rule, everyday.earning(score(word, answer)), row, board).length,
    )
  })
}

function percent<Item>(items: readonly Item[], holds: (item: Item) => boolean): number {
  return Math.round((100 * items.filter(holds).length) / items.length)
}

function median(numbers: readonly number[]): number {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1] ?? Number.NaN
}
