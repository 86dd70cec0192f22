import { WORD_LENGTH, type Word } from '../core/word.ts'

/** The character codes just before "a" and "A". */
export const BEFORE_A = 96
export const BEFORE_CAPITAL_A = 64

/** The accepted list is packed in blocks of this many words, so that one word can be found without unpacking all. */
export const BLOCK_LENGTH = 256

/** A place is three of these digits. They are the packed list's commonest characters, which gzip makes cheapest. */
export const PLACE_DIGITS = 'AseBaDFCdENlnyGhtrJiHocO'
export const PLACE_LENGTH = 3

/**
 * A sorted list, each word written from the first letter in which it differs from the one before.
 * That letter is a capital that says how far it has moved on: after CRANE, CRANK is "F" and CRASH is "Eh".
 */
export function unpackSorted(packed: string): Word[] {
  const words: Word[] = []
  const letters: number[] = Array(WORD_LENGTH).fill(BEFORE_A)
  for (let start = 0, end = 1; start < packed.length; start = end++) {
    while (packed.charCodeAt(end) > BEFORE_A) end++
    let position = WORD_LENGTH - (end - start)
    letters[position] = (letters[position] ?? BEFORE_A) + packed.charCodeAt(start) - BEFORE_CAPITAL_A
    while (++start < end) letters[++position] = packed.charCodeAt(start)
    words.push(String.fromCharCode(...letters) as Word)
  }
  return words
}

/** Entry `index` of a list that is written as places in the accepted list. */
export function unpackPlace(packed: string, index: number): number {
  let place = 0
  for (let digit = index * PLACE_LENGTH; digit < (index + 1) * PLACE_LENGTH; digit++) {
    place = place * PLACE_DIGITS.length + PLACE_DIGITS.indexOf(packed.charAt(digit))
  }
  return place
}

export function unpackPlaces(packed: string, accepted: readonly Word[]): Word[] {
  return Array.from(
    { length: packed.length / PLACE_LENGTH },
    (_, index) => accepted[unpackPlace(packed, index)],
  ).filter((word) => word !== undefined)
}
