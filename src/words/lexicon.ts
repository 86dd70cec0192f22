import { everydayPlaces, neverSuggestedPlaces, tierDigits } from 'virtual:words/commonness'
import { createLexicon, type Lexicon, type Tier } from '../core/lexicon.ts'
import type { Word } from '../core/word.ts'
import { acceptedWords } from './accepted.ts'
import { unpackPlaces } from './unpack.ts'

const accepted = acceptedWords()
const tiers = new Map<Word, Tier>()
const likely = new Set<Word>()
const byTier: Record<Tier, Word[]> = { 1: [], 2: [], 3: [], 4: [], 5: [] }
accepted.forEach((word, place) => {
  const digit = Number(tierDigits[place])
  const tier = ((digit % 5) + 1) as Tier
  if (digit >= 5) likely.add(word)
  // The rarest tier is the largest, and filling the map is the slow part of unpacking.
  if (tier < 5) tiers.set(word, tier)
  byTier[tier].push(word)
})

/** Only the everyday words have an order of their own; each rarer tier runs from A to Z. */
export const lexicon: Lexicon = createLexicon({
  byCommonness: unpackPlaces(everydayPlaces, accepted).concat(byTier[3], byTier[4], byTier[5]),
  tierOf: (word) => tiers.get(word) ?? 5,
  neverSuggested: unpackPlaces(neverSuggestedPlaces, accepted),
  isLikely: (word) => likely.has(word),
})
