import { everydayPlaces, neverSuggestedPlaces, tierDigits } from 'virtual:words/commonness'
import { createLexicon, type Lexicon, type Tier } from '../core/lexicon.ts'
import type { Word } from '../core/word.ts'
import { acceptedWords, placeOf } from './accepted.ts'
import { unpackPlaces } from './unpack.ts'

function wordsOfTier(tier: Tier): Word[] {
  const digit = String(tier)
  return acceptedWords.filter((_, place) => tierDigits[place] === digit)
}

/** Only the everyday words have an order of their own; each rarer tier runs from A to Z. */
export const lexicon: Lexicon = createLexicon({
  byCommonness: unpackPlaces(everydayPlaces, acceptedWords).concat(
    wordsOfTier(3),
    wordsOfTier(4),
    wordsOfTier(5),
  ),
  tierOf: (word) => Number(tierDigits[placeOf(word)]) as Tier,
  neverSuggested: unpackPlaces(neverSuggestedPlaces, acceptedWords),
})
