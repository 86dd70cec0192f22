import { letterAt } from '../../core/score-table.ts'
import { WORD_LENGTH, type Word } from '../../core/word.ts'

/** Five bits hold a letter; the sixth takes the carry that shows whether two letters differ. */
export const FIELD_BITS = 6

export const LETTER_MASK = 0b11111

/** The fields in one number. A longer word has a head and a tail. */
export const PART_LETTERS = 5

/** The letters of `word` from one position on, in one number. They count from 1, so an empty field is no letter. */
export function packPart(word: Word, from: number): number {
  let packed = 0
  for (let field = 0; field < PART_LETTERS && from + field < word.length; field++) {
    packed |= (letterAt(word, from + field) + 1) << (field * FIELD_BITS)
  }
  return packed
}

/** Adds a copy of `letter` to letter sets laid out like `Spellings.copies`. */
export function addCopy(copies: Int32Array | number[], start: number, step: number, letter: number): void {
  let at = start
  while ((copies[at] ?? 0) & (1 << letter)) at += step
  copies[at] = (copies[at] ?? 0) | (1 << letter)
}

/** A list of words of one length as numbers, for comparing letters without touching a string. */
export interface Spellings {
  readonly length: number
  readonly heads: Int32Array
  readonly tails: Int32Array
  /** At `level * heads.length + word`: the letters of which the word holds more than `level` copies. */
  readonly copies: Int32Array
}

export function spellingsOf(words: readonly Word[]): Spellings {
  const length = words[0]?.length ?? WORD_LENGTH
  const heads = new Int32Array(words.length)
  const tails = new Int32Array(words.length)
  const copies = new Int32Array(words.length * length)
  words.forEach((word, index) => {
    heads[index] = packPart(word, 0)
    tails[index] = packPart(word, PART_LETTERS)
    for (let position = 0; position < length; position++) {
      addCopy(copies, index, words.length, letterAt(word, position) + 1)
    }
  })
  return { length, heads, tails, copies }
}

export function packedLetter({ heads, tails }: Spellings, word: number, position: number): number {
  const part = (position < PART_LETTERS ? heads[word] : tails[word]) ?? 0
  return (part >> ((position % PART_LETTERS) * FIELD_BITS)) & LETTER_MASK
}
