import type { Word } from './word.ts'

/** 1 is the answers, 2 the other everyday words, and 5 the rarest. */
export type Tier = 1 | 2 | 3 | 4 | 5

export interface WordLists {
  /** Every accepted word, commonest first. */
  readonly byCommonness: readonly Word[]
  readonly tierOf: (word: Word) => Tier
  readonly neverSuggested: readonly Word[]
}

/** The word lists, as solvers and generators are handed them. Every list is commonest first. */
export interface Lexicon {
  readonly accepted: readonly Word[]
  readonly answers: readonly Word[]
  readonly everyday: readonly Word[]
  isAccepted(word: Word): boolean
  isEveryday(word: Word): boolean
  /** False for slurs and obscenities: they may be typed and they count in totals, but are never offered. */
  maySuggest(word: Word): boolean
  /** A word in no list is of the rarest tier. */
  tierOf(word: Word): Tier
  /** The word's place in `accepted`; a word in no list comes last. */
  rankOf(word: Word): number
}

export function createLexicon({ byCommonness, tierOf, neverSuggested }: WordLists): Lexicon {
  const ranks = new Map<Word, number>()
  for (const word of byCommonness) ranks.set(word, ranks.size)
  const hidden = new Set(neverSuggested)
  const tier = (word: Word): Tier => (ranks.has(word) ? tierOf(word) : 5)
  const isEveryday = (word: Word): boolean => tier(word) <= 2 && !hidden.has(word)
  const everyday = byCommonness.filter(isEveryday)
  return {
    accepted: byCommonness,
    answers: everyday.filter((word) => tierOf(word) === 1),
    everyday,
    isAccepted: (word) => ranks.has(word),
    isEveryday,
    maySuggest: (word) => !hidden.has(word),
    tierOf: tier,
    rankOf: (word) => ranks.get(word) ?? ranks.size,
  }
}
