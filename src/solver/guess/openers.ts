import type { Lexicon } from '../../core/lexicon.ts'
import { RULES, type Rule } from '../../core/rules.ts'
import type { Word } from '../../core/word.ts'
import type { Search } from '../search.ts'
import { smallEngine } from './allowance.ts'
import { type Cost, compareOutlooks } from './cost.ts'
import { estimateGuesses } from './glance.ts'
import { type Option, optionOf, shownOption } from './verdict.ts'

/** What some first guesses cost on one length's likely answers, for each of `RULES`. A script searches them. */
export type OpenerCosts = Readonly<Record<string, readonly Cost[]>>

const OPENER_WIDTH: Record<Rule, number> = { free: 2, hard: 8, strict: 8 }

/** The engine's table grows with the guesses, and the longer lengths have many everyday words. */
const MOST_FOLLOW_UPS = 4000

/**
 * An opener has every answer to cover, so its search is narrow, and follows up with everyday words and the
 * answers. Every opener gets this same search, so that none is flattered.
 */
export function openerSearch(
  lexicon: Lexicon,
  rule: Rule,
): { costOf(word: Word): Search<Cost>; release(): void } {
  const guesses = lexicon.everyday.slice(0, MOST_FOLLOW_UPS)
  const engine = smallEngine({ answers: lexicon.likely, guesses, rule })
  return {
    costOf: (word) => engine.costOf(engine.positionAfter([]), word, OPENER_WIDTH[rule]),
    release: () => engine.release(),
  }
}

/** The first guesses of one length. */
export class Openers {
  private readonly lexicon: Lexicon
  private readonly stored: OpenerCosts
  /** Most players keep to an opener or two, so a history needs few searches. */
  private readonly searched = new Map<string, Cost>()

  constructor(lexicon: Lexicon, stored: OpenerCosts) {
    this.lexicon = lexicon
    this.stored = stored
  }

  /** The stored ones, best first. */
  ranked(rule: Rule): Option[] {
    return (Object.keys(this.stored) as Word[])
      .flatMap((word) => this.known(rule, word) ?? [])
      .sort(compareOutlooks)
  }

  known(rule: Rule, word: Word): Option | undefined {
    const cost = this.stored[word]?.[RULES.indexOf(rule)] ?? this.searched.get(`${rule} ${word}`)
    return cost === undefined ? undefined : optionOf({ word, cost }, this.lexicon.likely.length)
  }

  /** The estimate's gap to the best opener, added to that opener's searched value. */
  estimate(rule: Rule, word: Word): Option {
    const { likely } = this.lexicon
    const guesses = estimateGuesses(word, likely)
    const [best] = this.ranked(rule)
    if (!best) return shownOption(word, { guesses, winChance: 1 })
    const gap = Math.abs(guesses - estimateGuesses(best.word, likely))
    return shownOption(word, { ...best, guesses: best.guesses + gap })
  }

  *search(rule: Rule, word: Word): Search<Option> {
    const known = this.known(rule, word)
    if (known) return known
    // A new engine each time: what one remembers of other openers could move the result.
    const search = openerSearch(this.lexicon, rule)
    const cost = yield* search.costOf(word)
    search.release()
    this.searched.set(`${rule} ${word}`, cost)
    return optionOf({ word, cost }, this.lexicon.likely.length)
  }
}
