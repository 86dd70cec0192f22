import { type Day, FIRST_DAY } from '../core/days.ts'
import type { Lexicon } from '../core/lexicon.ts'
import type { Length, Word } from '../core/word.ts'
import type { WordPack } from '../core/word-pack.ts'
import { findDefinition } from './packed-definitions.ts'
import { type PackedLexicon, unpackLexicon } from './packed-lexicon.ts'
import { isInBlocks, unpackPlace, wordInBlocks } from './unpack.ts'

export type OtherLength = Exclude<Length, 5>

// Each is a file of its own, and a bundler must see each name written out.
const FILES = {
  4: {
    lists: () => import('virtual:words/lists-4'),
    commonness: () => import('virtual:words/commonness-4'),
    definitions: () => import('virtual:words/definitions-4'),
  },
  6: {
    lists: () => import('virtual:words/lists-6'),
    commonness: () => import('virtual:words/commonness-6'),
    definitions: () => import('virtual:words/definitions-6'),
  },
  7: {
    lists: () => import('virtual:words/lists-7'),
    commonness: () => import('virtual:words/commonness-7'),
    definitions: () => import('virtual:words/definitions-7'),
  },
} satisfies Record<OtherLength, unknown>

export async function loadOtherLexicon(length: OtherLength): Promise<PackedLexicon> {
  const [{ blocks }, { commonness }] = await Promise.all([FILES[length].lists(), FILES[length].commonness()])
  return { blocks, ...commonness }
}

const lexicons: Partial<Record<OtherLength, Lexicon>> = {}

export async function loadOtherPack(length: OtherLength): Promise<WordPack> {
  const { blocks, schedulePlaces, placeLength } = await FILES[length].lists()
  const cycle = schedulePlaces.length / placeLength
  return {
    length,
    isAccepted: (word) => isInBlocks(blocks, word),
    dailyAnswer(day: Day): Word {
      const index = (((day - FIRST_DAY) % cycle) + cycle) % cycle
      return wordInBlocks(blocks, unpackPlace(schedulePlaces, index, placeLength))
    },
    async lexicon() {
      const packed = await loadOtherLexicon(length)
      lexicons[length] ??= unpackLexicon(packed)
      return lexicons[length]
    },
    definitionOf: async (word) => findDefinition((await FILES[length].definitions()).definitions, word),
  }
}
