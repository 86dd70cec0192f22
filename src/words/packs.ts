import { type Day, placeInCycle } from '../core/days.ts'
import { fold } from '../core/language/alphabet.ts'
import { alphabetOf } from '../core/language/language.ts'
import type { Lexicon } from '../core/lexicon.ts'
import type { Word } from '../core/word.ts'
import { type PackId, packName, type WordPack } from '../core/word-pack.ts'
import { findDefinition, type Packed, type PackedLexicon, unpackLexicon, unpackSorted } from './unpack.ts'

// Every file is stored for offline play, but read only when first wanted.
const FILES = import.meta.glob(
  './data/*/*/{accepted,guess-schedule,commonness,definitions,reverse-schedule,boards-swaps}.txt',
  { query: '?packed', import: 'default' },
)

async function loadFile<Name extends keyof Packed>(id: PackId, name: Name): Promise<Packed[Name]> {
  const load = FILES[`./data/${packName(id)}/${name}.txt`]
  if (!load) throw new RangeError(`The pack ${packName(id)} has no ${name}.`)
  return (await load()) as Packed[Name]
}

/** The worker has no words of its own, so that the app holds each list once. */
export async function loadPackedLexicon(id: PackId): Promise<PackedLexicon> {
  const [{ words }, commonness] = await Promise.all([loadFile(id, 'accepted'), loadFile(id, 'commonness')])
  return { language: id.language, words, ...commonness }
}

export async function loadPack(id: PackId): Promise<WordPack> {
  const pack = await startPack(id)
  await pack.arriving
  return pack
}

const packs = new Map<string, Promise<WordPack>>()

/** The pack as soon as an empty board can be drawn. Its accepted words may still be `arriving`. */
export function startPack(id: PackId): Promise<WordPack> {
  const name = packName(id)
  let pack = packs.get(name)
  if (!pack) {
    pack = makePack(id)
    packs.set(name, pack)
    // A download that failed is tried again next time.
    pack.then(({ arriving }) => arriving).catch(() => packs.delete(name))
  }
  return pack
}

async function makePack(id: PackId): Promise<WordPack> {
  const { language, length } = id
  const alphabet = alphabetOf(language)
  let acceptedFile: Packed['accepted'] | undefined
  let accepted: ReadonlySet<Word> | undefined
  let spellings = new Map<string, string>()
  let lexicon: Lexicon | undefined

  const scheduleFile = loadFile(id, 'guess-schedule')
  const arrival = loadFile(id, 'accepted').then((packed) => {
    acceptedFile = packed
    spellings = new Map(packed.spellings.map((spelling) => [fold(alphabet, spelling), spelling]))
  })
  // Its failure is heard through `arriving`, unless the schedule fails too.
  arrival.catch(() => undefined)
  const schedule = await scheduleFile
  const cycle = schedule.length / length
  const dailyAnswer = (day: Day): Word => {
    const start = placeInCycle(day, cycle) * length
    return schedule.slice(start, start + length) as Word
  }

  return {
    language,
    length,
    alphabet,
    dailyAnswer,
    get arriving() {
      return acceptedFile ? undefined : arrival
    },
    isAccepted(word) {
      if (!acceptedFile) throw new Error(`The words of ${packName(id)} have not arrived.`)
      // Unpacked on first use, since from the cache the file arrives before the board is drawn.
      accepted ??= new Set(unpackSorted(acceptedFile.words, language))
      return accepted.has(word)
    },
    spellingOf: (word) => spellings.get(word) ?? word,
    async lexicon() {
      const packed = await loadPackedLexicon(id)
      lexicon ??= unpackLexicon(packed)
      return lexicon
    },
    definitionOf: async (word) => findDefinition(await loadFile(id, 'definitions'), language, word),
    async reverseSchedule() {
      const [packed, schedules] = await Promise.all([
        loadFile(id, 'reverse-schedule'),
        import('./schedules.ts'),
      ])
      return schedules.reverseSchedule(packed, language)
    },
    async boardsSchedule() {
      const [swaps, schedules] = await Promise.all([loadFile(id, 'boards-swaps'), import('./schedules.ts')])
      return schedules.boardsSchedule(swaps, cycle, dailyAnswer)
    },
  }
}
