import type { Word } from '../core/word.ts'
import type { Definition } from '../core/word-pack.ts'
import { unpackSorted } from './unpack.ts'

export interface PackedDefinitions {
  readonly sortedWords: string
  /** For each word, a line: its part of speech's place in `partsOfSpeech`, then its bare meaning. */
  readonly meanings: string
  readonly partsOfSpeech: readonly string[]
}

/** Unpacks on each call: a round asks for one meaning, or a few, when it ends. */
export function findDefinition(packed: PackedDefinitions, word: Word): Definition | undefined {
  const line = packed.meanings.split('\n')[unpackSorted(packed.sortedWords).indexOf(word)]
  const partOfSpeech = line && packed.partsOfSpeech[Number.parseInt(line.charAt(0), 36)]
  if (!partOfSpeech) return undefined
  return { partOfSpeech, meaning: `${line.charAt(1).toUpperCase()}${line.slice(2)}.` }
}
