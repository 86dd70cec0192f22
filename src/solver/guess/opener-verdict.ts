import type { Lexicon } from '../../core/lexicon.ts'
import type { Rule } from '../../core/rules.ts'
import type { Word } from '../../core/word.ts'
import type { Search } from '../search.ts'
import { Engine, type Setting } from './engine.ts'
import { estimateGuesses } from './glance.ts'
import { type Option, optionOf, type Verdict, verdictOf } from './verdict.ts'

const OPENER_WIDTH: Record<Rule, number> = { free: 2, hard: 8, strict: 8 }

/** The estimate's gap to the best of `openers`, added to that opener's true value. */
export function estimateOpener(word: Word, answers: readonly Word[], [best]: readonly Option[]): Option {
  const guesses = estimateGuesses(word, answers)
  if (!best) return { word, guesses, winChance: 1 }
  return { ...best, word, guesses: best.guesses + Math.abs(guesses - estimateGuesses(best.word, answers)) }
}

/**
 * For an opener that was not searched ahead. It has every answer to cover, so its search is narrow and
 * follows up with everyday words only.
 */
export function* weighOpener(
  lexicon: Lexicon,
  openers: readonly Option[],
  { answers, rule }: Omit<Setting, 'guesses'>,
  word: Word,
): Search<Verdict> {
  const engine = new Engine({ answers, guesses: lexicon.everyday, rule })
  const cost = yield* engine.costOf(engine.positionAfter([]), word, OPENER_WIDTH[rule])
  return verdictOf(lexicon, optionOf({ word, cost }, answers.length), openers)
}
