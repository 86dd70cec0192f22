import { WORD_LENGTH, type Word } from '../../src/core/word.ts'
import {
  BEFORE_A,
  BEFORE_CAPITAL_A,
  BLOCK_LENGTH,
  PLACE_DIGITS,
  PLACE_LENGTH,
} from '../../src/words/unpack.ts'

const BEFORE_FIRST_WORD = String.fromCharCode(BEFORE_A).repeat(WORD_LENGTH)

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
      const before = words[index - 1] ?? BEFORE_FIRST_WORD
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
  const limit = radix ** PLACE_LENGTH
  if (accepted.length > limit) throw new Error(`There are over ${limit} accepted words: add to PLACE_DIGITS.`)
  const places = new Map(accepted.map((word, place) => [word, place]))
  return words
    .map((word) => {
      const place = places.get(word)
      if (place === undefined) throw new Error(`"${word}" is not an accepted word.`)
      return place.toString(radix).padStart(PLACE_LENGTH, '0')
    })
    .join('')
    .replace(/./g, (digit) => PLACE_DIGITS.charAt(Number.parseInt(digit, radix)))
}
