import {
  bytesPerPattern,
  type Pattern,
  type Patterns,
  ScoreRows,
  scorerFor,
  strideFor,
} from '../../core/score-table.ts'
import type { Word } from '../../core/word.ts'

/** A whole table would take 200 MB at seven letters. This holds 400 answers there, and 1,900 at five. */
const CACHE_BYTES = 24 * 2 ** 20

/** Patterns in one batch of a crowded position: a few milliseconds' worth. */
const BATCH_PATTERNS = 2_000_000

/** `strideFor` adds less than this. */
const MOST_PADDING = 128

const NOT_HELD = -1

/** Left to the collector, the rooms of a run of reviews pile up faster than it frees them. A review uses two. */
const MOST_SPARE = 2
const spareRooms: ArrayBuffer[] = []

/** The smallest spare room that is large enough, or else a new one. What it holds is written over before it is read. */
function roomOf(bytes: number): ArrayBuffer {
  const index = spareRooms.findLastIndex(({ byteLength }) => byteLength >= bytes)
  return (index < 0 ? undefined : spareRooms.splice(index, 1)[0]) ?? new ArrayBuffer(bytes)
}

/**
 * The patterns of the answers that a search is working on, in a bounded room. A search only ever
 * narrows its answers, so when the room is full it is emptied whole. Words are places in `words`.
 */
export class PatternCache {
  readonly patterns: Patterns
  /** Where each answer that was last aimed at has its row in `patterns`. */
  readonly starts: Int32Array
  /** Patterns written so far. */
  written = 0
  private readonly words: readonly Word[]
  private readonly length: number
  private readonly rows: ScoreRows
  private readonly room: ArrayBuffer
  private readonly rowCount: number
  private readonly startOf: Int32Array
  private rowsUsed = 0

  /** The answers come first in `words`. */
  constructor(words: readonly Word[], answerCount: number, length: number, bytes: number = CACHE_BYTES) {
    const rowBytes = strideFor(words.length) * bytesPerPattern(length)
    this.words = words
    this.length = length
    this.rowCount = Math.min(answerCount, Math.floor(bytes / rowBytes))
    this.room = roomOf(this.rowCount * rowBytes)
    this.rows = new ScoreRows(words, length, this.room)
    this.patterns = this.rows.patterns
    this.starts = new Int32Array(answerCount)
    this.startOf = new Int32Array(answerCount).fill(NOT_HELD)
  }

  /** Hands its room on to a later cache. It must not be used again. */
  release(): void {
    spareRooms.push(this.room)
    spareRooms.sort((a, b) => b.byteLength - a.byteLength).splice(MOST_SPARE)
  }

  /** How many guesses can be laid out at once against so many answers. */
  batchSize(answerCount: number): number {
    if (answerCount <= this.rowCount) return Infinity
    return Math.min(
      Math.floor((this.rowCount * this.rows.stride) / answerCount) - MOST_PADDING,
      Math.ceil(BATCH_PATTERNS / answerCount),
    )
  }

  /** Points `starts` at the answers' rows, and says whether all of them are held. */
  aimAt(answers: readonly number[]): boolean {
    let held = 0
    for (let i = 0; i < answers.length; i++) {
      const start = this.startOf[answers[i] ?? 0] ?? NOT_HELD
      this.starts[i] = start
      held |= start
    }
    return held >= 0
  }

  /** Makes sure that `patterns[starts[i] + columns[j]]` is what guess `j` earns from answer `i`. */
  columnsFor(answers: readonly number[], guesses: Int32Array): Int32Array {
    if (answers.length > this.rowCount) return this.layOutBatch(answers, guesses)
    if (this.aimAt(answers)) return guesses
    const missing = answers.filter((answer) => this.startOf[answer] === NOT_HELD)
    if (this.rowsUsed + missing.length > this.rowCount) this.empty()
    for (const answer of this.rowsUsed === 0 ? answers : missing) {
      this.startOf[answer] = this.write(this.rows, this.rowsUsed++, answer)
    }
    this.aimAt(answers)
    return guesses
  }

  /** One guess against any answer: looked up if the answer is held, and else worked out. */
  scorerOf(guess: number): (answer: number) => Pattern {
    let scorer: ((answer: Word) => Pattern) | undefined
    return (answer) => {
      const start = this.startOf[answer] ?? NOT_HELD
      if (start !== NOT_HELD) return this.patterns[start + guess] ?? 0
      scorer ??= scorerFor(this.wordAt(guess))
      return scorer(this.wordAt(answer))
    }
  }

  private layOutBatch(answers: readonly number[], guesses: Int32Array): Int32Array {
    if (guesses.length === 0) return guesses
    this.empty()
    const words = Array.from(guesses, (guess) => this.wordAt(guess))
    const rows = new ScoreRows(words, this.length, this.patterns.buffer)
    answers.forEach((answer, row) => {
      this.starts[row] = this.write(rows, row, answer)
    })
    return guesses.map((_, column) => column)
  }

  private write(rows: ScoreRows, row: number, answer: number): number {
    rows.write(row, this.wordAt(answer))
    this.written += rows.stride
    return row * rows.stride
  }

  private empty(): void {
    this.startOf.fill(NOT_HELD)
    this.rowsUsed = 0
  }

  private wordAt(place: number): Word {
    return this.words[place] as Word
  }
}
