import { alphabetOf, type Language } from '../core/language/language.ts'
import { createLexicon, type Lexicon, type Tier } from '../core/lexicon.ts'
import type { Word } from '../core/word.ts'
import type { Definition } from '../core/word-pack.ts'

/** What the build makes of each text file of a pack (scripts/words/pack.ts). */
export interface Packed {
  /** For `unpackSorted`, and the spellings of the words that are written with marks. */
  accepted: { readonly words: string; readonly spellings: readonly string[] }
  /** The answers, one after another. */
  'guess-schedule': string
  commonness: {
    /** One digit for each accepted word: its tier, counted from 0, plus 5 if it is a likely answer. */
    readonly tiers: string
    /** For `unpackPlaces`, commonest first. */
    readonly everyday: string
    readonly neverSuggested: string
  }
  definitions: {
    readonly words: string
    /** For each word, a line: its part of speech's place in `partsOfSpeech`, then its meaning. */
    readonly meanings: string
    readonly partsOfSpeech: readonly string[]
  }
  /** Each date's puzzles in the order of `RULES`. A row is one character, whose code is 256 more than `numberOfClues`. */
  'reverse-schedule': { readonly answers: string; readonly grids: string }
  /** For each deck, the pairs of places that are swapped. */
  'boards-swaps': readonly (readonly number[])[]
}

/** Plain strings, so that the page can hand them to the worker. */
export type PackedLexicon = Packed['commonness'] & { readonly language: Language; readonly words: string }

/** A sorted list's characters count on from these codes, so that English letters stand for themselves. */
export const BEFORE_A = 96
export const BEFORE_CAPITAL_A = 64

/** The order in which words are sorted: by character code, so Ñ follows Z. */
export function sortedLetters(language: Language): string[] {
  return [...alphabetOf(language).letters].sort()
}

/**
 * A sorted list, each word written from the first letter in which it differs from the one before.
 * That letter is a capital that says how far it has moved on: after CRANE, CRANK is "F" and CRASH is "Eh".
 * The first word is thus written in full, and gives the length of all.
 */
export function unpackSorted(packed: string, language: Language): Word[] {
  const codes = [0, ...sortedLetters(language).map((letter) => letter.charCodeAt(0))]
  const words: Word[] = []
  const numbers: number[] = []
  const letters: number[] = []
  const put = (position: number, number: number): void => {
    numbers[position] = number
    letters[position] = codes[number] ?? 0
  }
  for (let start = 0, end = 1; start < packed.length; start = end++) {
    while (packed.charCodeAt(end) > BEFORE_A) end++
    let position = start && letters.length - (end - start)
    put(position, (numbers[position] ?? 0) + packed.charCodeAt(start) - BEFORE_CAPITAL_A)
    while (++start < end) put(++position, packed.charCodeAt(start) - BEFORE_A)
    words.push(String.fromCharCode(...letters) as Word)
  }
  return words
}

/** A place in a list is written in base 36, with as many digits as the list's length has. */
export function digitsForPlaceIn(list: readonly Word[]): number {
  return list.length.toString(36).length
}

export function unpackPlaces(packed: string, list: readonly Word[]): Word[] {
  const places = packed.match(new RegExp(`.{${digitsForPlaceIn(list)}}`, 'g')) ?? []
  return places.flatMap((place) => list[Number.parseInt(place, 36)] ?? [])
}

export function unpackLexicon(packed: PackedLexicon): Lexicon {
  const accepted = unpackSorted(packed.words, packed.language)
  const tiers = new Map<Word, Tier>()
  const likely = new Set<Word>()
  const byTier: Record<Tier, Word[]> = { 1: [], 2: [], 3: [], 4: [], 5: [] }
  accepted.forEach((word, place) => {
    const digit = Number(packed.tiers[place])
    const tier = ((digit % 5) + 1) as Tier
    if (digit >= 5) likely.add(word)
    // The rarest tier is the largest, and filling the map is the slow part of unpacking.
    if (tier < 5) tiers.set(word, tier)
    byTier[tier].push(word)
  })
  return createLexicon({
    language: packed.language,
    // Only the everyday words have an order of their own; each rarer tier is sorted.
    byCommonness: unpackPlaces(packed.everyday, accepted).concat(byTier[3], byTier[4], byTier[5]),
    tierOf: (word) => tiers.get(word) ?? 5,
    neverSuggested: unpackPlaces(packed.neverSuggested, accepted),
    isLikely: (word) => likely.has(word),
  })
}

/** Unpacks on each call: a round asks for one meaning, or a few, when it ends. */
export function findDefinition(
  packed: Packed['definitions'],
  language: Language,
  word: Word,
): Definition | undefined {
  const line = packed.meanings.split('\n')[unpackSorted(packed.words, language).indexOf(word)]
  const partOfSpeech = line && packed.partsOfSpeech[Number.parseInt(line.charAt(0), 36)]
  return partOfSpeech ? { partOfSpeech, meaning: line.slice(1) } : undefined
}
