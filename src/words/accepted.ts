import { blocks } from 'virtual:words/accepted'
import { WORD_LENGTH, type Word } from '../core/word.ts'
import { BLOCK_LENGTH, unpackSorted } from './unpack.ts'

/** Unpacks one block a call, which suits a typed word. To check many, ask the lexicon. */
export function isAccepted(word: Word): boolean {
  // A block's first word is written out in full, with a capital.
  const block = blocks.findLast((packed) => packed.slice(0, WORD_LENGTH).toLowerCase() <= word)
  return unpackSorted(block ?? '').includes(word)
}

/** The word at that place in `acceptedWords()`. */
export function acceptedAt(place: number): Word {
  const word = unpackSorted(blocks[Math.floor(place / BLOCK_LENGTH)] ?? '')[place % BLOCK_LENGTH]
  if (!word) throw new RangeError(`No accepted word has place ${place}.`)
  return word
}

/** Unpacks every accepted word, from A to Z. */
export function acceptedWords(): Word[] {
  return ([] as Word[]).concat(...blocks.map(unpackSorted))
}
