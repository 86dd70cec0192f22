import { blocks } from 'virtual:words/accepted'
import { commonness } from 'virtual:words/commonness'
import type { Length } from '../core/word.ts'
import { loadOtherLexicon } from './other-lengths.ts'
import type { PackedLexicon } from './packed-lexicon.ts'

/** A length's lexicon, still packed. The worker has no words of its own, so the app holds each list once. */
export async function loadPackedLexicon(length: Length): Promise<PackedLexicon> {
  return length === 5 ? { blocks, ...commonness } : loadOtherLexicon(length)
}
