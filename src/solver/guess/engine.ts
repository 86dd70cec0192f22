import type { Rule } from '../../core/rules.ts'
import type { Row } from '../../core/score.ts'
import { ScoreTable, scorerFor } from '../../core/score-table.ts'
import type { Word } from '../../core/word.ts'
import type { Search } from '../search.ts'
import type { Cost } from './cost.ts'
import { type Branch, type Position, Positions } from './positions.ts'
import { Shortlister } from './shortlist.ts'
import { type Finding, type Key, NO_GUESS, SolvedSets } from './solved-sets.ts'
import { packWord } from './spellings.ts'

/**
 * How many guesses a full search tries in each position, whatever the lists. The stricter rules need
 * more, because the estimate cannot see which later guesses a word rules out.
 */
export const FULL_WIDTH: Record<Rule, number> = { free: 30, hard: 250, strict: 250 }

/** Up to this many answers a full search is quick, and up to twice as many it ends in good time. */
const QUICK_UP_TO = 300

/** The searches to run in turn when time may run out: the last is the full one. */
export function widthsFor(answerCount: number, rule: Rule): number[] {
  const full = FULL_WIDTH[rule]
  if (answerCount <= QUICK_UP_TO) return [full]
  return answerCount <= 2 * QUICK_UP_TO ? [2, full] : [1, 6, full]
}

/** Patterns read between pauses: a few milliseconds' worth. */
const WORK_PER_SLICE = 1_000_000
const WORK_PER_GUESS_TRIED = 5_000

export interface Setting {
  /** All equally likely, and without repeats. */
  readonly answers: readonly Word[]
  /** What may be played besides the answers. */
  readonly guesses: readonly Word[]
  readonly rule: Rule
}

export interface Choice {
  readonly word: Word
  readonly cost: Cost
}

/** Branch and bound over the `width` most promising guesses of each position; at `Infinity`, exact. */
export class Engine {
  private readonly positions: Positions
  private readonly table: ScoreTable
  private readonly shortlister: Shortlister
  private readonly solved = new SolvedSets()
  private work = 0

  constructor({ answers, guesses, rule }: Setting) {
    this.positions = new Positions(answers, guesses, rule)
    this.table = new ScoreTable(this.positions.words, answers)
    this.shortlister = new Shortlister(this.table, answers.length)
  }

  positionAfter(rows: readonly Row[], from: Position = this.positions.start): Position {
    return rows.reduce((position, row) => this.positions.after(position, row), from)
  }

  answersIn(position: Position): Word[] {
    return position.answers.map((answer) => this.positions.wordAt(answer))
  }

  /** The best guess, or none if no answer or no guess is left. */
  *best(position: Position, width: number): Search<Choice | undefined> {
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
  ): Search<Choice | undefined> {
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
    return yield* this.costOfBranches(position, packWord(word), branches, Infinity, width)
  }

  private choiceOf({ guess, cost }: Finding): Choice | undefined {
    return guess === NO_GUESS ? undefined : { word: this.positions.wordAt(guess), cost }
  }

  /** The best guess that costs less than `cutoff`, or else `cutoff` as a floor. */
  private *search(
    position: Position,
    hopefuls: readonly number[],
    guesses: Int32Array,
    cutoff: Cost,
    width: number,
  ): Search<Finding> {
    const { answers, guessesLeft } = position
    const { patterns, stride } = this.table
    const prospects = this.shortlister.shortlist({ answers, guessesLeft, hopefuls, guesses, cutoff, width })
    if (this.isTired(answers.length * guesses.length)) yield
    let best: Finding = { guess: NO_GUESS, cost: cutoff }
    for (const { guess, floor, settled } of prospects) {
      if (floor >= best.cost) continue
      let cost = floor
      if (!settled) {
        if (this.isTired(WORK_PER_GUESS_TRIED)) yield
        const branches = this.positions.branches(answers, (answer) => patterns[answer * stride + guess] ?? 0)
        const packed = this.positions.spellings.packed[guess] ?? 0
        cost = yield* this.costOfBranches(position, packed, branches, best.cost, width)
      }
      if (cost < best.cost) best = { guess, cost }
    }
    return best
  }

  /** Starts from every branch's floor and raises them one by one, giving up once they reach `cutoff`. */
  private *costOfBranches(
    position: Position,
    packedGuess: number,
    branches: readonly Branch[],
    cutoff: Cost,
    width: number,
  ): Search<Cost> {
    let total = position.answers.length
    const open: { next: Position; key: Key; floor: Cost }[] = []
    for (const branch of branches) {
      let found = this.shortlister.shortcut(branch.answers, position.guessesLeft - 1)
      if (found.guess === NO_GUESS) {
        const next = this.positions.follow(position, packedGuess, branch)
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
    this.work += work
    if (this.work < WORK_PER_SLICE) return false
    this.work = 0
    return true
  }
}
