import type { Length } from '../core/word.ts'
import type { WordPack } from '../core/word-pack.ts'
import { isAccepted } from './accepted.ts'
import { guessAnswer } from './guess-schedule.ts'

/** It is part of the first load. */
export const fiveLetters: WordPack = {
  length: 5,
  isAccepted,
  dailyAnswer: guessAnswer,
  lexicon: async () => (await import('./lexicon.ts')).lexicon,
  definitionOf: async (word) => (await import('./definitions.ts')).definitionOf(word),
}

export async function loadPack(length: Length): Promise<WordPack> {
  if (length !== fiveLetters.length) throw new RangeError(`There are no words of ${length} letters.`)
  return fiveLetters
}
