import { MAX_GUESSES } from '../../core/guess-round.ts'
import type { Rule } from '../../core/rules.ts'
import type { Row } from '../../core/score.ts'
import { type Pattern, patternCountAt, patternOf, scorerFor } from '../../core/score-table.ts'
import type { Word } from '../../core/word.ts'
import { type Demands, demandsAfter, keepAllowed, NO_DEMANDS } from './demands.ts'
import { DistinctGuesses } from './distinct-guesses.ts'
import { type Key, mix } from './solved-sets.ts'
import { type Spellings, spellingsOf } from './spellings.ts'

/** A point in a round. Words are places in `Positions.words`. */
export interface Position {
  readonly answers: readonly number[]
  readonly guessesLeft: number
  readonly demands: Demands
  readonly parent: Position | undefined
  /** Worked out on first use: most positions are settled without it. */
  worthTrying: Int32Array | undefined
}

export interface Branch {
  readonly pattern: Pattern
  readonly answers: number[]
}

/** With fewer answers, weeding out look-alike guesses takes longer than ranking them. */
const WEED_FROM = 16

/** How one position leads to the next under a rule, and which guesses each has to offer. */
export class Positions {
  /** The answers, then the other guesses. Among equals the search keeps the earliest. */
  readonly words: readonly Word[]
  readonly spellings: Spellings
  readonly start: Position
  private readonly rule: Rule
  private readonly everyGuess: Int32Array
  private readonly distinct: DistinctGuesses
  private readonly scratch: Int32Array
  private readonly branchByPattern: Uint16Array

  constructor(answers: readonly Word[], guesses: readonly Word[], rule: Rule) {
    const isAnswer = new Set(answers)
    this.words = answers.concat(guesses.filter((word) => !isAnswer.has(word)))
    this.rule = rule
    this.spellings = spellingsOf(this.words)
    this.branchByPattern = new Uint16Array(patternCountAt(this.spellings.length))
    this.distinct = new DistinctGuesses(this.spellings)
    this.scratch = new Int32Array(this.words.length)
    this.everyGuess = this.scratch.map((_, guess) => guess)
    this.start = {
      answers: answers.map((_, answer) => answer),
      guessesLeft: MAX_GUESSES,
      demands: NO_DEMANDS,
      parent: undefined,
      worthTrying: this.everyGuess,
    }
  }

  wordAt(place: number): Word {
    const word = this.words[place]
    if (!word) throw new RangeError(`The engine has no word ${place}.`)
    return word
  }

  /** The row's word need not be in any list. */
  after(parent: Position, row: Row): Position {
    const pattern = patternOf(row.clues)
    const patternAgainst = scorerFor(row.word)
    const answers = parent.answers.filter((answer) => patternAgainst(this.wordAt(answer)) === pattern)
    return this.follow(parent, row.word, { pattern, answers })
  }

  follow(parent: Position, guess: Word, { pattern, answers }: Branch): Position {
    const demands = demandsAfter(this.rule, parent.demands, guess, pattern)
    return { answers, guessesLeft: parent.guessesLeft - 1, demands, parent, worthTrying: undefined }
  }

  /** The answers that a guess leaves unsolved, by their pattern. */
  branches(answers: readonly number[], patternFor: (answer: number) => Pattern): Branch[] {
    const branches: Branch[] = []
    const solved = this.branchByPattern.length - 1
    for (const answer of answers) {
      const pattern = patternFor(answer)
      if (pattern === solved) continue
      // An index left over from an earlier call fails the comparison, so nothing needs clearing.
      const branch = branches[this.branchByPattern[pattern] ?? 0]
      if (branch?.pattern === pattern) branch.answers.push(answer)
      else this.branchByPattern[pattern] = branches.push({ pattern, answers: [answer] }) - 1
    }
    return branches
  }

  /** The allowed guesses, less some that play just like another. */
  worthTrying(position: Position): Int32Array {
    position.worthTrying ??= this.weed(
      position,
      this.allow(position, position.parent ? this.worthTrying(position.parent) : this.everyGuess),
    )
    return position.worthTrying
  }

  /** Like `worthTrying`, but a wanted word is never dropped in favour of an unwanted one. */
  worthTryingAmong(position: Position, wanted: (word: Word) => boolean): Int32Array {
    let guesses = this.everyGuess
    for (let at: Position | undefined = position; at; at = at.parent) guesses = this.allow(at, guesses)
    return this.weed(
      position,
      guesses.filter((guess) => wanted(this.wordAt(guess))),
    )
  }

  /** A narrow search's findings must not pass for a wider one's, so the width is part of the key. */
  keyOf({ answers, guessesLeft, demands }: Position, width: number): Key {
    let low = mix(demands.key, guessesLeft)
    let high = mix(mix(mix(1, guessesLeft), width), demands.key)
    for (const answer of answers) {
      low = mix(low, answer)
      high = mix(high + 1, answer)
    }
    return { low, high }
  }

  private allow({ demands }: Position, guesses: Int32Array): Int32Array {
    if (demands === NO_DEMANDS) return guesses
    return this.scratch.slice(0, keepAllowed(this.spellings, demands, guesses, this.scratch))
  }

  private weed({ answers }: Position, guesses: Int32Array): Int32Array {
    if (this.rule === 'strict' || answers.length < WEED_FROM) return guesses
    return this.scratch.slice(0, this.distinct.keep(answers, guesses, this.rule === 'free', this.scratch))
  }
}
