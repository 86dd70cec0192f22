import { letterAt } from '../../core/score-table.ts'
import { WORD_LENGTH, type Word } from '../../core/word.ts'

/** Five bits hold a letter; the sixth takes the carry that shows whether two letters differ. */
export const FIELD_BITS = 6

export const LETTER_MASK = 0b11111

/** A word in one number. Letters count from 1, so that an empty field is no letter. */
export function packWord(word: Word): number {
  let packed = 0
  for (let position = 0; position < WORD_LENGTH; position++) {
    packed |= (letterAt(word, position) + 1) << (position * FIELD_BITS)
  }
  return packed
}

export function packedLetter(packed: number, position: number): number {
  return (packed >> (position * FIELD_BITS)) & LETTER_MASK
}

/** Adds a copy of `letter` to letter sets laid out like `Spellings.copies`. */
export function addCopy(copies: Int32Array | number[], start: number, step: number, letter: number): void {
  let at = start
  while ((copies[at] ?? 0) & (1 << letter)) at += step
  copies[at] = (copies[at] ?? 0) | (1 << letter)
}

/** A word list as numbers, for comparing letters without touching a string. */
export interface Spellings {
  readonly packed: Int32Array
  /** At `level * packed.length + word`: the letters of which the word holds more than `level` copies. */
  readonly copies: Int32Array
}

export function spellingsOf(words: readonly Word[]): Spellings {
  const packed = new Int32Array(words.length)
  const copies = new Int32Array(words.length * WORD_LENGTH)
  words.forEach((word, index) => {
    packed[index] = packWord(word)
    for (let position = 0; position < WORD_LENGTH; position++) {
      addCopy(copies, index, words.length, letterAt(word, position) + 1)
    }
  })
  return { packed, copies }
}
