import { sortedWords } from 'virtual:words/accepted'
import type { Word } from '../core/word.ts'
import { unpackSorted } from './unpack.ts'

/** Every accepted word, from A to Z. */
export const acceptedWords: readonly Word[] = unpackSorted(sortedWords)

/** The word's place in `acceptedWords`, or -1. A binary search, which spares the first load a hash table. */
export function placeOf(word: Word): number {
  let low = 0
  let high = acceptedWords.length
  while (low < high) {
    const middle = (low + high) >> 1
    if ((acceptedWords[middle] ?? word) < word) low = middle + 1
    else high = middle
  }
  return acceptedWords[low] === word ? low : -1
}

export function isAccepted(word: Word): boolean {
  return placeOf(word) >= 0
}
