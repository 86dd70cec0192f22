import { PATTERN_COUNT, ScoreTable, SOLVED_PATTERN } from '../../core/score-table.ts'
import type { Word } from '../../core/word.ts'

/** What a guess can be expected to do, if every word that fits a board is as likely as another. */
export interface Estimate {
  readonly word: Word
  /** Summed over the boards, on average. A board that it solves has none. */
  readonly wordsLeft: number
  /** How many boards it solves, on average. */
  readonly solves: number
  /** The guesses that would still be needed, by rule of thumb. Only differences mean anything. */
  readonly cost: number
}

/**
 * Every board needs a guess of its own, and this much more for each halving of its words. It is less than
 * on one board, because the guesses that solve other boards narrow this one for nothing.
 */
const GUESSES_PER_HALVING = 0.2

/** Weighs each of `guesses` against the words that fit each unsolved board. It looks one guess ahead. */
export class Estimator {
  private readonly guesses: readonly Word[]
  private readonly table: ScoreTable
  private readonly rowOf: ReadonlyMap<Word, number>
  /** What the next word adds to a group's `size × log₂ size`, by how many are in it already. */
  private readonly crowding: Float64Array

  constructor(guesses: readonly Word[], answers: readonly Word[]) {
    const halvingsIn = (size: number): number => size && size * Math.log2(size)
    this.guesses = guesses
    this.table = new ScoreTable(guesses, answers)
    this.rowOf = new Map(answers.map((answer, row) => [answer, row]))
    this.crowding = Float64Array.from(answers, (_, size) => halvingsIn(size + 1) - halvingsIn(size))
  }

  /** In the order of the guesses. Boards that hold the same list are weighed once. */
  estimates(boards: readonly (readonly Word[])[]): Estimate[] {
    const sums = this.guesses.map((word) => ({ word, wordsLeft: 0, solves: 0, cost: 0 }))
    const { patterns, stride } = this.table
    const { crowding } = this
    const counts = new Int32Array(PATTERN_COUNT)
    for (const words of new Set(boards)) {
      const weight = boards.filter((board) => board === words).length / words.length
      const rows = words.map((word) => this.rowOf.get(word) ?? 0)
      for (const row of rows) this.table.fill(row)
      const starts = Int32Array.from(rows, (row) => row * stride)
      sums.forEach((sum, guess) => {
        let left = 0
        let halvings = 0
        for (let i = 0; i < starts.length; i++) {
          const pattern = patterns[(starts[i] ?? 0) + guess] ?? 0
          const crowd = counts[pattern] ?? 0
          counts[pattern] = crowd + 1
          left += 2 * crowd + 1
          halvings += crowding[crowd] ?? 0
        }
        const hit = counts[SOLVED_PATTERN] ?? 0
        if (starts.length > PATTERN_COUNT / 4) counts.fill(0)
        else for (const start of starts) counts[patterns[start + guess] ?? 0] = 0
        sum.wordsLeft += weight * (left - hit)
        sum.solves += weight * hit
        sum.cost += weight * (words.length - hit + GUESSES_PER_HALVING * halvings)
      })
    }
    return sums
  }
}
