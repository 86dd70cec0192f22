import type { Lexicon } from '../../core/lexicon.ts'
import type { Rule } from '../../core/rules.ts'
import type { Word } from '../../core/word.ts'
import type { Search } from '../search.ts'
import type { Cost } from './cost.ts'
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

/** An opener has every answer to cover, so this search is narrow and follows up with everyday words only. */
export function narrowSearch(
  lexicon: Lexicon,
  { answers, rule }: Omit<Setting, 'guesses'>,
): (word: Word) => Search<Cost> {
  const engine = new Engine({ answers, guesses: lexicon.everyday, rule })
  return (word) => engine.costOf(engine.positionAfter([]), word, OPENER_WIDTH[rule])
}

/** For an opener that was not searched ahead. */
export function* weighOpener(
  lexicon: Lexicon,
  openers: readonly Option[],
  setting: Omit<Setting, 'guesses'>,
  word: Word,
): Search<Verdict> {
  const cost = yield* narrowSearch(lexicon, setting)(word)
  return verdictOf(lexicon, optionOf({ word, cost }, setting.answers.length), openers)
}
