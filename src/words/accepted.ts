import { blocks } from 'virtual:words/accepted'
import type { Word } from '../core/word.ts'
import { isInBlocks, wordInBlocks } from './unpack.ts'

/** Whether it is an accepted word of five letters. */
export function isAccepted(word: Word): boolean {
  return isInBlocks(blocks, word)
}

/** The five-letter word at that place, from A to Z. */
export function acceptedAt(place: number): Word {
  return wordInBlocks(blocks, place)
}
