import type { Lexicon } from '../../core/lexicon.ts'
import type { Word } from '../../core/word.ts'
import type { Search } from '../search.ts'
import { compareOutlooks, type Outlook, outlookOf } from './cost.ts'
import type { Choice, Engine } from './engine.ts'
import { estimateGuesses, promisingAmong } from './glance.ts'
import type { Position } from './positions.ts'

/** A guess, and where it leads with good play. */
export interface Option extends Outlook {
  readonly word: Word
}

/** A guess beside the best that could have been played instead. Where they tie, it is the best. */
export interface Verdict {
  readonly played: Option
  readonly best: Option
  /** None if the rule allows no everyday word that helps. */
  readonly everyday: Option | undefined
}

export function optionOf({ word, cost }: Choice, answerCount: number): Option {
  return { word, ...outlookOf(cost, answerCount) }
}

export function verdictOf(lexicon: Lexicon, played: Option, rivals: readonly Option[]): Verdict {
  const isEveryday = ({ word }: Option): boolean => lexicon.isEveryday(word)
  const others = rivals.filter(({ word }) => word !== played.word)
  const everydayFirst = others.toSorted((a, b) => Number(isEveryday(b)) - Number(isEveryday(a)))
  const ranked = [played, ...everydayFirst].sort(compareOutlooks)
  return { played, best: ranked[0] ?? played, everyday: ranked.find(isEveryday) }
}

/** 100 for the best guess, less a point for each hundredth of a guess given away, and less for risk. */
export function skillOf({ played, best }: Verdict): number {
  if (compareOutlooks(played, best) <= 0) return 100
  const kept = Math.max(0, 1 - Math.max(0, played.guesses - best.guesses))
  return Math.min(99, Math.round((100 * kept * played.winChance) / best.winChance))
}

/** A first verdict, from estimates of a few of the answers themselves, which every rule allows. */
export function glanceAt(lexicon: Lexicon, word: Word, answers: readonly Word[]): Verdict {
  const estimate = (word: Word): Option => ({ word, guesses: estimateGuesses(word, answers), winChance: 1 })
  const hopefuls = answers.filter((answer) => lexicon.maySuggest(answer))
  return verdictOf(lexicon, estimate(word), promisingAmong(hopefuls, answers).map(estimate))
}

/** The engine's best guess, unless it is never suggested: a Custom answer can be such a word. */
function* bestToSuggest(
  lexicon: Lexicon,
  engine: Engine,
  position: Position,
  width: number,
): Search<Choice | undefined> {
  const best = yield* engine.best(position, width)
  if (!best || lexicon.maySuggest(best.word)) return best
  return yield* engine.bestAmong(position, (word) => lexicon.maySuggest(word), width)
}

export function* weigh(
  lexicon: Lexicon,
  engine: Engine,
  position: Position,
  word: Word,
  width: number,
): Search<Verdict> {
  const best = yield* bestToSuggest(lexicon, engine, position, width)
  const everyday =
    best && !lexicon.isEveryday(best.word)
      ? yield* engine.bestAmong(position, (word) => lexicon.isEveryday(word), width)
      : undefined
  const cost = yield* engine.costOf(position, word, width)
  const count = position.answers.length
  const rivals = [best, everyday].flatMap((choice) => (choice ? [optionOf(choice, count)] : []))
  return verdictOf(lexicon, optionOf({ word, cost }, count), rivals)
}
