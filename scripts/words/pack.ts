import type { Lexicon } from '../../src/core/lexicon.ts'
import { WORD_LENGTH, type Word } from '../../src/core/word.ts'
import type { Definition } from '../../src/core/word-pack.ts'
import type { PackedDefinitions } from '../../src/words/packed-definitions.ts'
import { type PackedLexicon, placeLengthIn } from '../../src/words/packed-lexicon.ts'
import {
  BEFORE_A,
  BEFORE_CAPITAL_A,
  BLOCK_LENGTH,
  PLACE_DIGITS,
  PLACE_LENGTH,
} from '../../src/words/unpack.ts'

function refuseDisorder(words: readonly Word[]): void {
  const index = words.findIndex((word, place) => word <= (words[place - 1] ?? ''))
  if (index < 0) return
  throw new Error(
    `"${words[index]}" follows "${words[index - 1]}": the list must run from A to Z, without repeats.`,
  )
}

/** The inverse of `unpackSorted`. */
export function packSorted(words: readonly Word[]): string {
  refuseDisorder(words)
  return words
    .map((word, index) => {
      const before = words[index - 1] ?? String.fromCharCode(BEFORE_A)
      const kept = [...word].findIndex((letter, position) => letter !== before[position])
      const step = word.charCodeAt(kept) - before.charCodeAt(kept)
      return String.fromCharCode(BEFORE_CAPITAL_A + step) + word.slice(kept + 1)
    })
    .join('')
}

export function packBlocks(words: readonly Word[]): string[] {
  refuseDisorder(words)
  return Array.from({ length: Math.ceil(words.length / BLOCK_LENGTH) }, (_, block) =>
    packSorted(words.slice(block * BLOCK_LENGTH, (block + 1) * BLOCK_LENGTH)),
  )
}

/** The inverse of `unpackPlaces`. */
export function packPlaces(words: readonly Word[], accepted: readonly Word[]): string {
  const radix = PLACE_DIGITS.length
  // The five-letter schedules are read without unpacking the list, so they cannot ask how long it is.
  const placeLength = accepted[0]?.length === WORD_LENGTH ? PLACE_LENGTH : placeLengthIn(accepted.length)
  const limit = radix ** placeLength
  if (accepted.length > limit) throw new Error(`There are over ${limit} accepted words: add to PLACE_DIGITS.`)
  const places = new Map(accepted.map((word, place) => [word, place]))
  return words
    .map((word) => {
      const place = places.get(word)
      if (place === undefined) throw new Error(`"${word}" is not an accepted word.`)
      return place.toString(radix).padStart(placeLength, '0')
    })
    .join('')
    .replace(/./g, (digit) => PLACE_DIGITS.charAt(Number.parseInt(digit, radix)))
}

/** With `packBlocks(accepted)`, the inverse of `unpackLexicon`. */
export function packCommonness(lexicon: Lexicon, accepted: readonly Word[]): Omit<PackedLexicon, 'blocks'> {
  const hidden = accepted.filter((word) => !lexicon.maySuggest(word))
  const everyday = lexicon.accepted.filter((word) => lexicon.tierOf(word) <= 2)
  return {
    tierDigits: accepted.map((word) => lexicon.tierOf(word) - 1 + (lexicon.isLikely(word) ? 5 : 0)).join(''),
    everydayPlaces: packPlaces(everyday, accepted),
    neverSuggestedPlaces: packPlaces(hidden, accepted),
  }
}

/** What `findDefinition` reads. */
export function packDefinitions(definitions: ReadonlyMap<Word, Definition>): PackedDefinitions {
  const senses = [...definitions.values()]
  const partsOfSpeech = [...new Set(senses.map((sense) => sense.partOfSpeech))]
  // Without its capital and full stop, a meaning compresses better.
  const lines = senses.map(
    ({ partOfSpeech, meaning }) =>
      partsOfSpeech.indexOf(partOfSpeech).toString(36) +
      meaning.charAt(0).toLowerCase() +
      meaning.slice(1, -1),
  )
  return { sortedWords: packSorted([...definitions.keys()]), meanings: lines.join('\n'), partsOfSpeech }
}
