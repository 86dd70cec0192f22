import type { Rule } from '../../core/rules.ts'
import type { Row } from '../../core/score.ts'
import { patternCountAt, scorerFor } from '../../core/score-table.ts'
import type { Word } from '../../core/word.ts'
import type { Search } from '../search.ts'
import type { Cost } from './cost.ts'
import { PatternCache } from './pattern-cache.ts'
import { type Branch, type Position, Positions } from './positions.ts'
import { keepBest, type Prospect, Shortlister, type ShortlistRequest } from './shortlist.ts'
import { type Key, type KnownCost, NO_GUESS, SolvedSets } from './solved-sets.ts'

/**
 * How many guesses a full search tries in each position, whatever the lists. The stricter rules need
 * more, because the estimate cannot see which later guesses a word rules out.
 */
export const FULL_WIDTH: Record<Rule, number> = { free: 30, hard: 250, strict: 250 }

/** Patterns read or written between pauses: a few milliseconds' worth, and the same on every device. */
const WORK_PER_SLICE = 1_000_000
const WORK_PER_GUESS_TRIED = 5_000

export interface Setting {
  /** All equally likely, of one length, and without repeats. */
  readonly answers: readonly Word[]
  /** What may be played besides the answers. */
  readonly guesses: readonly Word[]
  readonly rule: Rule
}

export interface CostedGuess {
  readonly word: Word
  readonly cost: Cost
}

/** Branch and bound over the `width` most promising guesses of each position; at `Infinity`, exact. */
export class Engine {
  private readonly positions: Positions
  private readonly cache: PatternCache
  private readonly shortlister: Shortlister
  private readonly solved = new SolvedSets()
  private read = 0
  private lastPause = 0

  constructor({ answers, guesses, rule }: Setting, cacheBytes?: number) {
    this.positions = new Positions(answers, guesses, rule)
    const { words, spellings } = this.positions
    this.cache = new PatternCache(words, answers.length, spellings.length, cacheBytes)
    this.shortlister = new Shortlister(this.cache, answers.length, patternCountAt(spellings.length))
  }

  /** Lets a later engine have its memory. Call it once, as the last thing. */
  release(): void {
    this.cache.release()
  }

  positionAfter(rows: readonly Row[], from: Position = this.positions.start): Position {
    return rows.reduce((position, row) => this.positions.after(position, row), from)
  }

  answersIn(position: Position): Word[] {
    return position.answers.map((answer) => this.positions.wordAt(answer))
  }

  /** The best guess, or none if no answer or no guess is left. */
  *best(position: Position, width: number): Search<CostedGuess | undefined> {
    if (position.answers.length === 0 || position.guessesLeft <= 0) return undefined
    const key = this.positions.keyOf(position, width)
    let found = this.solved.get(key)
    if (!found || found.guess === NO_GUESS) {
      found = this.shortlister.shortcut(position.answers, position.guessesLeft)
    }
    if (found.guess === NO_GUESS) {
      found = yield* this.search(
        position,
        position.answers,
        this.positions.worthTrying(position),
        Infinity,
        width,
      )
      this.solved.set(key, found)
    }
    return this.choiceOf(found)
  }

  /** The best `wanted` word that costs less than `cutoff` and achieves anything. Later guesses are free. */
  *bestAmong(
    position: Position,
    wanted: (word: Word) => boolean,
    width: number,
    cutoff: Cost = Infinity,
  ): Search<CostedGuess | undefined> {
    if (position.answers.length === 0 || position.guessesLeft <= 0) return undefined
    const hopefuls = position.answers.filter((answer) => wanted(this.positions.wordAt(answer)))
    if (position.guessesLeft === 1) {
      const { cost } = this.shortlister.shortcut(position.answers, 1)
      return cost < cutoff ? this.choiceOf({ guess: hopefuls[0] ?? NO_GUESS, cost }) : undefined
    }
    const guesses = this.positions.worthTryingAmong(position, wanted)
    return this.choiceOf(yield* this.search(position, hopefuls, guesses, cutoff, width))
  }

  /** The cost of playing `word`, which need not be in any list, and playing well after it. */
  *costOf(position: Position, word: Word, width: number): Search<Cost> {
    const patternAgainst = scorerFor(word)
    const branches = this.positions.branches(position.answers, (answer) =>
      patternAgainst(this.positions.wordAt(answer)),
    )
    return yield* this.costOfBranches(position, word, branches, Infinity, width)
  }

  private choiceOf({ guess, cost }: KnownCost): CostedGuess | undefined {
    return guess === NO_GUESS ? undefined : { word: this.positions.wordAt(guess), cost }
  }

  /** The best guess that costs less than `cutoff`, or else `cutoff` as a floor. */
  private *search(
    position: Position,
    hopefuls: readonly number[],
    guesses: Int32Array,
    cutoff: Cost,
    width: number,
  ): Search<KnownCost> {
    const { answers, guessesLeft } = position
    const request = { answers, guessesLeft, hopefuls, guesses, cutoff, width }
    const batchSize = this.cache.batchSize(answers.length)
    let prospects: Prospect[]
    if (batchSize === Infinity) {
      prospects = this.shortlister.shortlist(request)
      if (this.isTired(answers.length * guesses.length)) yield
    } else prospects = yield* this.shortlistInBatches(request, batchSize)
    let best: KnownCost = { guess: NO_GUESS, cost: cutoff }
    for (const { guess, floor, settled } of prospects) {
      if (floor >= best.cost) continue
      let cost = floor
      if (!settled) {
        if (this.isTired(WORK_PER_GUESS_TRIED)) yield
        const branches = this.positions.branches(answers, this.cache.scorerOf(guess))
        const word = this.positions.wordAt(guess)
        cost = yield* this.costOfBranches(position, word, branches, best.cost, width)
      }
      if (cost < best.cost) best = { guess, cost }
    }
    return best
  }

  /** For more answers than the cache has rows: the best of each batch of guesses, and then the best of those. */
  private *shortlistInBatches(request: ShortlistRequest, batchSize: number): Search<Prospect[]> {
    const { answers, hopefuls, guesses, width } = request
    const batches: Pick<ShortlistRequest, 'hopefuls' | 'guesses'>[] = []
    for (let from = 0; from < hopefuls.length; from += batchSize) {
      batches.push({ hopefuls: hopefuls.slice(from, from + batchSize), guesses: new Int32Array() })
    }
    for (let from = 0; from < guesses.length; from += batchSize) {
      batches.push({ hopefuls: [], guesses: guesses.subarray(from, from + batchSize) })
    }
    const prospects: Prospect[] = []
    for (const batch of batches) {
      prospects.push(...this.shortlister.shortlist({ ...request, ...batch }))
      keepBest(prospects, width)
      if (this.isTired(answers.length * (batch.hopefuls.length + batch.guesses.length))) yield
    }
    return prospects
  }

  /** Starts from every branch's floor and raises them one by one, giving up once they reach `cutoff`. */
  private *costOfBranches(
    position: Position,
    guess: Word,
    branches: readonly Branch[],
    cutoff: Cost,
    width: number,
  ): Search<Cost> {
    let total = position.answers.length
    const open: { next: Position; key: Key; floor: Cost }[] = []
    for (const branch of branches) {
      let found = this.shortlister.shortcut(branch.answers, position.guessesLeft - 1)
      if (found.guess === NO_GUESS) {
        const next = this.positions.follow(position, guess, branch)
        const key = this.positions.keyOf(next, width)
        found = this.solved.get(key) ?? found
        if (found.guess === NO_GUESS) open.push({ next, key, floor: found.cost })
      }
      total += found.cost
    }
    // Small branches are cheap to settle, and leave the dear ones a tight cutoff.
    open.sort((a, b) => a.next.answers.length - b.next.answers.length)
    for (const { next, key, floor } of open) {
      if (total >= cutoff) break
      const guesses = this.positions.worthTrying(next)
      const found = yield* this.search(next, next.answers, guesses, cutoff - total + floor, width)
      this.solved.set(key, found)
      total += found.cost - floor
    }
    return total
  }

  private isTired(work: number): boolean {
    this.read += work
    const total = this.read + this.cache.written
    if (total - this.lastPause < WORK_PER_SLICE) return false
    this.lastPause = total
    return true
  }
}
