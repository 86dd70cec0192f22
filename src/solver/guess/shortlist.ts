import { type Cost, clashCostIn, LOSS } from './cost.ts'
import type { PatternCache } from './pattern-cache.ts'
import { type KnownCost, NO_GUESS } from './solved-sets.ts'

/**
 * A guess that gives n answers n different patterns costs 2n, or 2n − 1 if it is one of them. Each
 * clash, an answer whose pattern an earlier one has taken, costs at least one more: exactly one in a
 * pair, more in a crowd, and a whole loss when just one guess follows.
 */
export interface Prospect {
  readonly guess: number
  /** Its cost if every crowd were as easy as a pair. No strategy does better. */
  readonly floor: Cost
  /** True when it leaves no crowd, so that the floor is the cost. */
  readonly settled: boolean
  /** In `UNIT`s above 2n. Only the order matters. */
  readonly estimate: number
}

export interface ShortlistRequest {
  readonly answers: readonly number[]
  readonly guessesLeft: number
  /** Answers that may be tried, and all other guesses that may. */
  readonly hopefuls: readonly number[]
  readonly guesses: Int32Array
  readonly cutoff: Cost
  readonly width: number
}

const UNIT = 64
const NO_LIMIT = 2 ** 30 - 1

/** Ranks guesses by how finely they split a set of answers. Nearly all of a search's time goes here. */
export class Shortlister {
  private readonly cache: PatternCache
  /** What the next answer adds to the estimate, by how many already share its pattern. */
  private readonly crowding: Int32Array
  private readonly flat: Int32Array
  /** Answers per pattern, counted up from `base`, so that raising it clears them all. */
  private readonly counts: Int32Array
  private base = 0
  private lastEstimate = 0

  constructor(cache: PatternCache, answerCount: number, patternCount: number) {
    this.cache = cache
    this.counts = new Int32Array(patternCount)
    this.flat = new Int32Array(answerCount + 1).fill(UNIT, 1)
    this.crowding = this.flat.map((_, crowd) => Math.ceil(UNIT * clashCostIn(crowd)))
  }

  /** The best guess, if trying the answers themselves proves it; else a floor. */
  shortcut(answers: readonly number[], guessesLeft: number): KnownCost {
    const size = answers.length
    const first = answers[0] ?? NO_GUESS
    if (guessesLeft === 0) return { guess: first, cost: size * LOSS }
    if (guessesLeft === 1) return { guess: first, cost: size + (size - 1) * LOSS }
    if (size <= 2) return { guess: first, cost: 2 * size - 1 }
    // Most sets are settled here, and so never need their patterns against every other guess.
    const isHeld = this.cache.aimAt(answers)
    let guess = NO_GUESS
    for (const answer of answers) {
      const clashes = isHeld ? this.clashesOf(answer, size, 2) : this.clashesByScoring(answer, answers, 2)
      if (clashes === 0) return { guess: answer, cost: 2 * size - 1 }
      if (clashes === 1 && guess === NO_GUESS && guessesLeft > 2) guess = answer
    }
    return { guess, cost: 2 * size }
  }

  /** The `width` most promising guesses that might cost less than `cutoff`, best first. */
  shortlist({ answers, guessesLeft, hopefuls, guesses, cutoff, width }: ShortlistRequest): Prospect[] {
    const size = answers.length
    const lastChance = guessesLeft === 2
    const weights = lastChance ? this.flat : this.crowding
    const leastPerClash = lastChance ? LOSS : 1
    const prospects: Prospect[] = []
    let ceiling = cutoff
    let worstKept = NO_LIMIT
    for (let hit = 1; hit >= 0; hit--) {
      const list = hit ? Int32Array.from(hopefuls) : guesses
      const columns = this.cache.columnsFor(answers, list)
      const bonus = hit * (lastChance ? 1 : UNIT)
      for (let index = 0; index < list.length; index++) {
        // A guess that splits nothing has one clash fewer than there are answers, and is of no use.
        const mostClashes = Math.min(
          size - 2 + hit,
          Math.ceil((ceiling - 2 * size + hit) / leastPerClash) - 1,
        )
        if (mostClashes < 0) break
        const limit = Math.min(worstKept + bonus, estimateOfCrowd(weights, mostClashes) + 1)
        index = this.nextBelow(limit, weights, size, columns, index)
        const guess = list[index]
        if (guess === undefined) break
        const estimate = this.lastEstimate
        const clashes = this.clashesOf(columns[index] ?? 0, size, size)
        if (clashes > mostClashes || (!hit && guess < this.cache.starts.length && answers.includes(guess)))
          continue
        const floor = 2 * size - hit + clashes * leastPerClash
        const settled = estimate === clashes * UNIT
        if (settled) ceiling = floor
        prospects.push({ guess, floor, settled, estimate: estimate - bonus })
        if (prospects.length >= 2 * width) worstKept = keepBest(prospects, width)
      }
    }
    keepBest(prospects, width)
    return prospects
  }

  /** Makes sure that `base` can be raised `times` more without overflowing. */
  private reserve(times: number, size: number): void {
    if (this.base + times * size < NO_LIMIT) return
    this.counts.fill(0)
    this.base = 0
  }

  private clashesOf(guess: number, size: number, enough: number): number {
    this.reserve(1, size)
    const { counts } = this
    const { starts, patterns } = this.cache
    const mark = this.base + 1
    this.base = mark
    let clashes = 0
    for (let i = 0; i < size && clashes < enough; i++) {
      const pattern = patterns[(starts[i] ?? 0) + guess] ?? 0
      clashes += (((counts[pattern] ?? 0) ^ mark) - 1) >>> 31
      counts[pattern] = mark
    }
    return clashes
  }

  private clashesByScoring(guess: number, answers: readonly number[], enough: number): number {
    this.reserve(1, answers.length)
    const patternFor = this.cache.scorerOf(guess)
    const mark = ++this.base
    let clashes = 0
    for (let i = 0; i < answers.length && clashes < enough; i++) {
      const pattern = patternFor(answers[i] ?? 0)
      if (this.counts[pattern] === mark) clashes++
      this.counts[pattern] = mark
    }
    return clashes
  }

  /** The index of the next guess whose estimate is under `limit`, or the list's length. */
  private nextBelow(
    limit: number,
    weights: Int32Array,
    size: number,
    list: Int32Array,
    from: number,
  ): number {
    this.reserve(list.length, size)
    const { counts } = this
    const { starts, patterns } = this.cache
    let { base } = this
    let index = from
    let estimate = 0
    for (; index < list.length; index++) {
      const guess = list[index] ?? 0
      estimate = 0
      for (let i = 0; i < size && estimate < limit; i++) {
        const pattern = patterns[((starts[i] ?? 0) + guess) | 0] ?? 0
        const above = ((counts[pattern] ?? 0) - base) | 0
        const crowd = above & ~(above >> 31)
        counts[pattern] = (base + crowd + 1) | 0
        estimate = (estimate + (weights[crowd] ?? 0)) | 0
      }
      base = (base + size) | 0
      if (estimate < limit) break
    }
    this.base = base
    this.lastEstimate = estimate
    return index
  }
}

/** The highest estimate that so many clashes can have: all of them in one crowd. */
function estimateOfCrowd(weights: Int32Array, clashes: number): number {
  let estimate = 0
  for (let crowd = 1; crowd <= clashes; crowd++) estimate += weights[crowd] ?? 0
  return estimate
}

/** Sorts and trims, and returns the estimate that a newcomer has to beat. */
export function keepBest(prospects: Prospect[], width: number): number {
  prospects.sort((a, b) => a.estimate - b.estimate)
  if (prospects.length > width) prospects.length = width
  return prospects.at(-1)?.estimate ?? NO_LIMIT
}
