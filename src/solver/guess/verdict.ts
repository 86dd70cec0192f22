import type { Language } from '../../core/language/language.ts'
import type { Lexicon } from '../../core/lexicon.ts'
import { findBreach } from '../../core/rules.ts'
import type { Row } from '../../core/score.ts'
import type { Word } from '../../core/word.ts'
import type { Search } from '../search.ts'
import { NARROW } from './allowance.ts'
import { compareOutlooks, type Outlook, outlookOf } from './cost.ts'
import type { CostedGuess, Engine } from './engine.ts'
import { estimateGuesses, promisingAmong } from './glance.ts'

/** A guess, and where it leads with good play. Its figures are rounded as they are shown, and compared so. */
export interface Option extends Outlook {
  readonly word: Word
}

/** A guess beside the best that could have been played instead. Where they tie, it is the best. */
export interface Verdict {
  readonly played: Option
  readonly best: Option
  /** None if the rule allows no everyday word that helps. */
  readonly everyday: Option | undefined
  /** The best word that fits every clue, where the guess did not. */
  readonly fitting?: Option | undefined
}

/** A guess, in the position where it was played. */
export interface PlayedGuess {
  readonly language: Language
  readonly row: Row
  readonly earlier: readonly Row[]
  /** The words that it is judged against. */
  readonly answers: readonly Word[]
}

export const hundredths = (value: number): number => Math.round(100 * value) / 100

/** A risk under one in a hundred is not weighed apart: each loss already counts as a seventh guess. */
export function shownOption(word: Word, { guesses, winChance }: Outlook): Option {
  const shownChance = winChance > 0.99 ? 1 : winChance > 0 ? Math.max(0.01, hundredths(winChance)) : 0
  return { word, guesses: hundredths(guesses), winChance: shownChance }
}

export function optionOf({ word, cost }: CostedGuess, answerCount: number): Option {
  return shownOption(word, outlookOf(cost, answerCount))
}

/** Best first, and of equals the everyday words first. */
export function ranked<One extends Option>(lexicon: Lexicon, options: readonly One[]): One[] {
  const rarity = ({ word }: Option): number => Number(!lexicon.isEveryday(word))
  return options.toSorted((a, b) => compareOutlooks(a, b) || rarity(a) - rarity(b))
}

export function verdictOf(lexicon: Lexicon, played: Option, rivals: readonly Option[]): Verdict {
  const others = rivals.filter(({ word }) => word !== played.word)
  const all = [played, ...ranked(lexicon, others)].sort(compareOutlooks)
  return { played, best: all[0] ?? played, everyday: all.find(({ word }) => lexicon.isEveryday(word)) }
}

/** How many more guesses the played word needs than the best, on average. */
export function guessesLost({ played, best }: Verdict): number {
  return hundredths(Math.max(0, played.guesses - best.guesses))
}

/** 100 for the best guess, less a point for each hundredth of a guess given away, and less for risk. */
export function skillOf(verdict: Verdict): number {
  const { played, best } = verdict
  if (compareOutlooks(played, best) <= 0) return 100
  const kept = Math.max(0, 1 - guessesLost(verdict))
  return Math.min(99, Math.round((100 * kept * played.winChance) / best.winChance))
}

/** A first verdict, from estimates of a few of the answers themselves, which every rule allows. */
export function estimateVerdict(lexicon: Lexicon, { row, answers }: PlayedGuess): Verdict {
  const estimate = (word: Word): Option =>
    shownOption(word, { guesses: estimateGuesses(word, answers), winChance: 1 })
  const hopefuls = answers.filter((answer) => lexicon.maySuggest(answer))
  return verdictOf(lexicon, estimate(row.word), promisingAmong(hopefuls, answers).map(estimate))
}

export function* weigh(lexicon: Lexicon, engine: Engine, play: PlayedGuess, width: number): Search<Verdict> {
  const { row, earlier, answers } = play
  const position = engine.positionAfter(earlier)
  let best = yield* engine.best(position, width)
  if (best && !lexicon.maySuggest(best.word))
    best = yield* engine.bestAmong(position, lexicon.maySuggest, width)
  const everyday =
    best && !lexicon.isEveryday(best.word)
      ? yield* engine.bestAmong(position, lexicon.isEveryday, width)
      : undefined
  const hopefuls = new Set(answers.filter(lexicon.maySuggest))
  const fitting = findBreach('strict', earlier, row.word)
    ? yield* engine.bestAmong(position, (word) => hopefuls.has(word), NARROW)
    : undefined
  const played = { word: row.word, cost: yield* engine.costOf(position, row.word, width) }
  const option = (choice: CostedGuess): Option => optionOf(choice, answers.length)
  const rivals = [best, everyday, fitting].filter((choice) => choice !== undefined).map(option)
  return { ...verdictOf(lexicon, option(played), rivals), fitting: fitting && option(fitting) }
}
