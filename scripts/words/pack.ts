import type { Word } from '../../src/core/word.ts'
import { BEFORE_FIRST_WORD, NO_STEP, PLACE_DIGITS, PLACE_RADIX } from '../../src/words/unpack.ts'

/** The inverse of `unpackSorted`. */
export function packSorted(words: readonly Word[]): string {
  return words
    .map((word, index) => {
      const before = words[index - 1] ?? BEFORE_FIRST_WORD
      if (word <= before)
        throw new Error(`"${word}" follows "${before}": the list must run from A to Z, without repeats.`)
      const kept = [...word].findIndex((letter, position) => letter !== before[position])
      const step = word.charCodeAt(kept) - before.charCodeAt(kept)
      return String.fromCharCode(NO_STEP + step) + word.slice(kept + 1)
    })
    .join('')
}

/** The inverse of `unpackPlaces`. */
export function packPlaces(words: readonly Word[], accepted: readonly Word[]): string {
  const limit = PLACE_RADIX ** PLACE_DIGITS
  if (accepted.length > limit) throw new Error(`There are over ${limit} accepted words: raise PLACE_RADIX.`)
  const places = new Map(accepted.map((word, place) => [word, place]))
  return words
    .map((word) => {
      const place = places.get(word)
      if (place === undefined) throw new Error(`"${word}" is not an accepted word.`)
      return place.toString(PLACE_RADIX).padStart(PLACE_DIGITS, '0')
    })
    .join('')
}
