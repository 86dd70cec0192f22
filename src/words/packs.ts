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

/** Every pack is stored for offline play, but read only when first wanted. */
export async function loadPack(length: Length): Promise<WordPack> {
  return length === 5 ? fiveLetters : (await import('./other-lengths.ts')).loadOtherPack(length)
}
