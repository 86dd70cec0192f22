import { meanings, partsOfSpeech, sortedWords } from 'virtual:words/definitions'
import type { Word } from '../core/word.ts'
import type { Definition } from '../core/word-pack.ts'
import { unpackSorted } from './unpack.ts'

// Unpacked on first use, since the module is fetched ahead of need, while the player types.
let unpacked: { words: readonly Word[]; lines: readonly string[] } | undefined

/** One everyday sense of an answer. Other words have none. */
export function definitionOf(word: Word): Definition | undefined {
  unpacked ??= { words: unpackSorted(sortedWords), lines: meanings.split('\n') }
  const line = unpacked.lines[unpacked.words.indexOf(word)]
  const partOfSpeech = line && partsOfSpeech[Number.parseInt(line.charAt(0), 36)]
  if (!partOfSpeech) return undefined
  return { partOfSpeech, meaning: `${line.charAt(1).toUpperCase()}${line.slice(2)}.` }
}
