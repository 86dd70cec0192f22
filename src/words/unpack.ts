import { WORD_LENGTH, type Word } from '../core/word.ts'

/** Sorts before every word: "`" is the character before "a". */
export const BEFORE_FIRST_WORD = '`'.repeat(WORD_LENGTH)

/** The character before "A", so that a step of one letter is "A". */
export const NO_STEP = 64

/** Three digits in base 25 reach 15,625 words. Few distinct digits compress better than many. */
export const PLACE_RADIX = 25
export const PLACE_DIGITS = 3

/**
 * A sorted list, each word written from the first letter in which it differs from the one before.
 * That letter is a capital that says how far it has moved on: after CRANE, CRANK is "F" and CRASH is "Eh".
 */
export function unpackSorted(packed: string): Word[] {
  let word = BEFORE_FIRST_WORD
  return (packed.match(/[A-Z][a-z]*/g) ?? []).map((change) => {
    const kept = WORD_LENGTH - change.length
    const letter = String.fromCharCode(word.charCodeAt(kept) + change.charCodeAt(0) - NO_STEP)
    word = word.slice(0, kept) + letter + change.slice(1)
    return word as Word
  })
}

/** Entry `index` of a list that is written as places in `words`. */
export function unpackPlace(packed: string, index: number, words: readonly Word[]): Word {
  const start = index * PLACE_DIGITS
  const word = words[Number.parseInt(packed.slice(start, start + PLACE_DIGITS), PLACE_RADIX)]
  if (!word) throw new RangeError(`The word list has no entry ${index}.`)
  return word
}

export function unpackPlaces(packed: string, words: readonly Word[]): Word[] {
  return Array.from({ length: packed.length / PLACE_DIGITS }, (_, index) => unpackPlace(packed, index, words))
}
