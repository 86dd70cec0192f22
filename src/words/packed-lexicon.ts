import { createLexicon, type Lexicon, type Tier } from '../core/lexicon.ts'
import type { Word } from '../core/word.ts'
import { PLACE_DIGITS, PLACE_LENGTH, unpackPlace, unpackSorted } from './unpack.ts'

/** Plain strings, so that the page can hand them to the worker. "Places" are places in the accepted list. */
export interface PackedLexicon {
  readonly blocks: readonly string[]
  /** One digit for each accepted word: its tier, counted from 0, plus 5 if it is a likely answer. */
  readonly tierDigits: string
  /** Commonest first. */
  readonly everydayPlaces: string
  readonly neverSuggestedPlaces: string
}

/** How many digits a place takes in a list of that many words. */
export function placeLengthIn(wordCount: number): number {
  return wordCount > PLACE_DIGITS.length ** PLACE_LENGTH ? PLACE_LENGTH + 1 : PLACE_LENGTH
}

export function unpackPlaces(packed: string, accepted: readonly Word[]): Word[] {
  const placeLength = placeLengthIn(accepted.length)
  return Array.from(
    { length: packed.length / placeLength },
    (_, index) => accepted[unpackPlace(packed, index, placeLength)],
  ).filter((word) => word !== undefined)
}

export function unpackLexicon(packed: PackedLexicon): Lexicon {
  const accepted = ([] as Word[]).concat(...packed.blocks.map(unpackSorted))
  const tiers = new Map<Word, Tier>()
  const likely = new Set<Word>()
  const byTier: Record<Tier, Word[]> = { 1: [], 2: [], 3: [], 4: [], 5: [] }
  accepted.forEach((word, place) => {
    const digit = Number(packed.tierDigits[place])
    const tier = ((digit % 5) + 1) as Tier
    if (digit >= 5) likely.add(word)
    // The rarest tier is the largest, and filling the map is the slow part of unpacking.
    if (tier < 5) tiers.set(word, tier)
    byTier[tier].push(word)
  })
  return createLexicon({
    // Only the everyday words have an order of their own; each rarer tier runs from A to Z.
    byCommonness: unpackPlaces(packed.everydayPlaces, accepted).concat(byTier[3], byTier[4], byTier[5]),
    tierOf: (word) => tiers.get(word) ?? 5,
    neverSuggested: unpackPlaces(packed.neverSuggestedPlaces, accepted),
    isLikely: (word) => likely.has(word),
  })
}
