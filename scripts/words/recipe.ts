import type { Tier } from '../../src/core/lexicon.ts'
import type { Word } from '../../src/core/word.ts'
import type { Definition, PackId } from '../../src/core/word-pack.ts'

/** What one language's sources, and the corrections in its lists, say of the words of one length. */
export interface Sourced {
  /** `npm run words` adds these to the words that are already accepted. */
  readonly accepted: Iterable<Word>
  /** How many days the schedule has, when it is first drawn. At five letters, a multiple of 14. */
  readonly cycle: number
  /** Every answer needs one. */
  readonly definitions: ReadonlyMap<Word, Definition>
  /** Of the words that are written with marks. */
  readonly spellings: ReadonlyMap<Word, string>
  tierOf(word: Word): Tier
  /** Orders the everyday words: less is commoner. */
  rarityOf(word: Word): number
  /** Whether some fair game could hide the word. It is not asked of answers, which all are. */
  isLikely(word: Word): boolean
}

/** What scripts/words/<language>/recipe.ts exports as `recipe`. */
export type Recipe = (pack: PackId) => Sourced
