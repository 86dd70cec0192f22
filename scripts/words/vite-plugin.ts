import type { Plugin } from 'vite'
import { packReverseSchedules } from '../reverse/pack.ts'
import { packBlocks, packPlaces, packSorted } from './pack.ts'
import { dataPath, type ListName, readDefinitions, readList, readTiers } from './read.ts'

interface PackedModule {
  readonly sources: readonly ListName[]
  /** The module's exports, as src/words/packed.d.ts declares them. */
  pack(): Record<string, string | string[]>
}

const MODULES: Record<string, PackedModule> = {
  'virtual:words/accepted': {
    sources: ['accepted'],
    pack: () => ({ blocks: packBlocks(readList('accepted')) }),
  },
  'virtual:words/guess-schedule': {
    sources: ['accepted', 'guess-schedule'],
    pack: () => ({ schedulePlaces: packPlaces(readList('guess-schedule'), readList('accepted')) }),
  },
  'virtual:words/reverse-schedules': { sources: ['accepted'], pack: packReverseSchedules },
  'virtual:words/commonness': {
    sources: ['accepted', 'commonness', 'likely', 'never-suggested'],
    pack() {
      const accepted = readList('accepted')
      const tiers = readTiers()
      const likely = new Set(readList('likely'))
      const everyday = [...tiers].filter(([, tier]) => tier <= 2).map(([word]) => word)
      return {
        tierDigits: accepted.map((word) => (tiers.get(word) ?? 5) - 1 + (likely.has(word) ? 5 : 0)).join(''),
        everydayPlaces: packPlaces(everyday, accepted),
        neverSuggestedPlaces: packPlaces(readList('never-suggested'), accepted),
      }
    },
  },
  'virtual:words/definitions': {
    sources: ['definitions'],
    pack() {
      const definitions = readDefinitions()
      const senses = [...definitions.values()]
      const partsOfSpeech = [...new Set(senses.map((sense) => sense.partOfSpeech))]
      // Without its capital and full stop, a meaning compresses better.
      const lines = senses.map(
        ({ partOfSpeech, meaning }) =>
          partsOfSpeech.indexOf(partOfSpeech).toString(36) +
          meaning.charAt(0).toLowerCase() +
          meaning.slice(1, -1),
      )
      return { sortedWords: packSorted([...definitions.keys()]), meanings: lines.join('\n'), partsOfSpeech }
    },
  },
}

/** Serves the text files of src/words/data as small modules. */
export function packedWords(): Plugin {
  return {
    name: 'fivefold:packed-words',
    resolveId: (id) => (Object.hasOwn(MODULES, id) ? `\0${id}` : undefined),
    load(id) {
      const packed = id.startsWith('\0virtual:') ? MODULES[id.slice(1)] : undefined
      if (!packed) return undefined
      for (const name of packed.sources) this.addWatchFile(dataPath(name))
      return Object.entries(packed.pack())
        .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)}`)
        .join('\n')
    },
  }
}
