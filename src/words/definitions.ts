import { definitions } from 'virtual:words/definitions'
import type { Word } from '../core/word.ts'
import type { Definition } from '../core/word-pack.ts'
import { findDefinition } from './packed-definitions.ts'

/** One everyday sense of a five-letter answer. Other words have none. */
export function definitionOf(word: Word): Definition | undefined {
  return findDefinition(definitions, word)
}
