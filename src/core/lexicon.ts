import { type InLanguage, type Language, languageOf } from './language/language.ts'
import type { Word } from './word.ts'

/** 1 is the answers, 2 the other everyday words, and 5 the rarest. */
export type Tier = 1 | 2 | 3 | 4 | 5

export interface WordLists extends InLanguage {
  /** Every accepted word, commonest first. */
  readonly byCommonness: readonly Word[]
  /** 5 for a word that is not accepted. */
  readonly tierOf: (word: Word) => Tier
  readonly neverSuggested: readonly Word[]
  /** True of every answer. Without it, the likely answers are the answers. */
  readonly isLikely?: (word: Word) => boolean
}

/** The word lists, as solvers and generators are handed them. Every list is commonest first. */
export interface Lexicon {
  readonly language: Language
  readonly accepted: readonly Word[]
  readonly answers: readonly Word[]
  readonly everyday: readonly Word[]
  /** What some fair game could hide: the answers and more. A few may not be suggested, but count all the same. */
  readonly likely: readonly Word[]
  isAccepted(word: Word): boolean
  isEveryday(word: Word): boolean
  isLikely(word: Word): boolean
  /** False for slurs and obscenities: they may be typed and they count in totals, but are never offered. */
  maySuggest(word: Word): boolean
  /** A word in no list is of the rarest tier. */
  tierOf(word: Word): Tier
  /** The word's place in `accepted`; a word in no list comes last. */
  rankOf(word: Word): number
}

export function createLexicon(lists: WordLists): Lexicon {
  const { byCommonness, tierOf, neverSuggested } = lists
  const hidden = new Set(neverSuggested)
  const isAnswer = (word: Word): boolean => tierOf(word) === 1 && !hidden.has(word)
  const { isLikely = isAnswer } = lists
  const everyday = byCommonness.filter((word) => tierOf(word) <= 2 && !hidden.has(word))
  // Indexing every word is the slow part of a worker's start, and many jobs never ask.
  let ranks: Map<Word, number> | undefined
  const rankOf = (word: Word): number => {
    if (!ranks) {
      ranks = new Map()
      for (const accepted of byCommonness) ranks.set(accepted, ranks.size)
    }
    return ranks.get(word) ?? ranks.size
  }
  return {
    language: languageOf(lists),
    accepted: byCommonness,
    answers: everyday.filter(isAnswer),
    everyday,
    likely: byCommonness.filter(isLikely),
    isAccepted: (word) => rankOf(word) < byCommonness.length,
    isEveryday: (word) => tierOf(word) <= 2 && !hidden.has(word),
    isLikely,
    maySuggest: (word) => !hidden.has(word),
    tierOf,
    rankOf,
  }
}
