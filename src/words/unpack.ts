import type { Word } from '../core/word.ts'

/** The character codes just before "a" and "A". */
export const BEFORE_A = 96
export const BEFORE_CAPITAL_A = 64

/** An accepted list is packed in blocks of this many words, so that one word can be found without unpacking all. */
export const BLOCK_LENGTH = 256

/** A place is written in these digits. They are a packed list's commonest characters, which gzip makes cheapest. */
export const PLACE_DIGITS = 'AseBaDFCdENlnyGhtrJiHocO'
/** Enough for the five-letter list. */
export const PLACE_LENGTH = 3

/**
 * A sorted list, each word written from the first letter in which it differs from the one before.
 * That letter is a capital that says how far it has moved on: after CRANE, CRANK is "F" and CRASH is "Eh".
 * The first word is thus written in full, and gives the length of all.
 */
export function unpackSorted(packed: string): Word[] {
  const words: Word[] = []
  const letters: number[] = []
  for (let start = 0, end = 1; start < packed.length; start = end++) {
    while (packed.charCodeAt(end) > BEFORE_A) end++
    let position = start && letters.length - (end - start)
    letters[position] = (letters[position] ?? BEFORE_A) + packed.charCodeAt(start) - BEFORE_CAPITAL_A
    while (++start < end) letters[++position] = packed.charCodeAt(start)
    words.push(String.fromCharCode(...letters) as Word)
  }
  return words
}

/** Unpacks one block a call, which suits a typed word. To check many, ask a lexicon. */
export function isInBlocks(blocks: readonly string[], word: Word): boolean {
  const block = blocks.findLast((packed) => packed.slice(0, word.length).toLowerCase() <= word)
  return unpackSorted(block ?? '').includes(word)
}

export function wordInBlocks(blocks: readonly string[], place: number): Word {
  const word = unpackSorted(blocks[Math.floor(place / BLOCK_LENGTH)] ?? '')[place % BLOCK_LENGTH]
  if (!word) throw new RangeError(`No accepted word has place ${place}.`)
  return word
}

/** Entry `index` of a list that is written as places in the accepted list. */
export function unpackPlace(packed: string, index: number, placeLength = PLACE_LENGTH): number {
  let place = 0
  for (let digit = index * placeLength; digit < (index + 1) * placeLength; digit++) {
    place = place * PLACE_DIGITS.length + PLACE_DIGITS.indexOf(packed.charAt(digit))
  }
  return place
}
