import type { Plugin } from 'vite'
import { LENGTHS, type Length, WORD_LENGTH } from '../../src/core/word.ts'
import { placeLengthIn } from '../../src/words/packed-lexicon.ts'
import { packReverseSchedules } from '../reverse/pack.ts'
import { packBlocks, packCommonness, packDefinitions, packPlaces } from './pack.ts'
import { dataPath, type ListName, readDefinitions, readLexicon, readList } from './read.ts'

interface PackedModule {
  readonly length: Length
  readonly sources: readonly ListName[]
  /** The module's exports, as src/words/packed.d.ts declares them. */
  pack(): Record<string, unknown>
}

const schedulePlacesOf = (length: Length): string =>
  packPlaces(readList('guess-schedule', length), readList('accepted', length))

const commonnessOf = (length: Length): PackedModule => ({
  length,
  sources: ['accepted', 'commonness', 'likely', 'never-suggested'],
  pack: () => ({ commonness: packCommonness(readLexicon(length), readList('accepted', length)) }),
})

const definitionsOf = (length: Length): PackedModule => ({
  length,
  sources: ['definitions'],
  pack: () => ({ definitions: packDefinitions(readDefinitions(dataPath('definitions', length), length)) }),
})

const listsOf = (length: Length): PackedModule => ({
  length,
  sources: ['accepted', 'guess-schedule'],
  pack() {
    const accepted = readList('accepted', length)
    return {
      blocks: packBlocks(accepted),
      schedulePlaces: schedulePlacesOf(length),
      placeLength: placeLengthIn(accepted.length),
    }
  },
})

/** By the name that follows `virtual:words/`. */
const MODULES = new Map<string, PackedModule>([
  [
    'accepted',
    {
      length: WORD_LENGTH,
      sources: ['accepted'],
      pack: () => ({ blocks: packBlocks(readList('accepted')) }),
    },
  ],
  [
    'guess-schedule',
    {
      length: WORD_LENGTH,
      sources: ['accepted', 'guess-schedule'],
      pack: () => ({ schedulePlaces: schedulePlacesOf(WORD_LENGTH) }),
    },
  ],
  ['reverse-schedules', { length: WORD_LENGTH, sources: ['accepted'], pack: packReverseSchedules }],
  ['commonness', commonnessOf(WORD_LENGTH)],
  ['definitions', definitionsOf(WORD_LENGTH)],
  ...LENGTHS.filter((length) => length !== WORD_LENGTH).flatMap((length): [string, PackedModule][] => [
    [`lists-${length}`, listsOf(length)],
    [`commonness-${length}`, commonnessOf(length)],
    [`definitions-${length}`, definitionsOf(length)],
  ]),
])

const moduleAt = (id: string, prefix: string): PackedModule | undefined =>
  id.startsWith(prefix) ? MODULES.get(id.slice(prefix.length)) : undefined

/** Serves the text files of src/words/data as small modules. */
export function packedWords(): Plugin {
  return {
    name: 'fivefold:packed-words',
    resolveId: (id) => (moduleAt(id, 'virtual:words/') ? `\0${id}` : undefined),
    load(id) {
      const packed = moduleAt(id, '\0virtual:words/')
      if (!packed) return undefined
      for (const name of packed.sources) this.addWatchFile(dataPath(name, packed.length))
      return Object.entries(packed.pack())
        .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)}`)
        .join('\n')
    },
  }
}
