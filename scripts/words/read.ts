import { existsSync, readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { fold } from '../../src/core/language/alphabet.ts'
import { alphabetOf, LANGUAGES, type Language, parseLanguage } from '../../src/core/language/language.ts'
import { createLexicon, type Lexicon, type Tier } from '../../src/core/lexicon.ts'
import { isWordIn, type Word } from '../../src/core/word.ts'
import { type Definition, type PackId, packName } from '../../src/core/word-pack.ts'

export type ListName =
  | 'accepted'
  | 'answers'
  | 'commonness'
  | 'definitions'
  | 'guess-schedule'
  | 'likely'
  | 'never-suggested'
  | 'spellings'
  | 'teaching'

export type DataName = ListName | 'reverse-schedule' | 'reverse-other-levels' | 'boards-swaps'

export function dataPath(name: DataName, pack: PackId): string {
  return fileURLToPath(new URL(`../../src/words/data/${packName(pack)}/${name}.txt`, import.meta.url))
}

/** One of the corrections that `npm run words` applies to its sources. */
export function ownListPath(name: string, pack: PackId): string {
  return fileURLToPath(new URL(`./lists/${packName(pack)}/${name}.txt`, import.meta.url))
}

/** The languages named on the command line, or all. */
export function languagesAskedFor(): Language[] {
  const codes = process.argv.slice(2)
  return (codes.length > 0 ? codes : LANGUAGES).map((code) => {
    const language = parseLanguage(code)
    if (!language) throw new Error(`There is no language "${code}": choose from ${LANGUAGES.join(', ')}.`)
    return language
  })
}

/** A file with one word a line. What follows the word, between tabs, are its fields. */
export function readEntries(path: string, { language, length }: PackId): [word: Word, ...fields: string[]][] {
  return readFileSync(path, 'utf8')
    .normalize()
    .split(/\r?\n/)
    .flatMap((line, index) => {
      if (line === '') return []
      const [word, ...fields] = line.split('\t')
      if (!isWordIn(alphabetOf(language), word, length))
        throw new Error(
          `${path}, line ${index + 1}: "${word}" is not ${length} lower-case letters of its alphabet.`,
        )
      return [[word, ...fields]]
    })
}

/** A pack has only the files that it needs. */
function readIfThere(path: string, pack: PackId): ReturnType<typeof readEntries> {
  return existsSync(path) ? readEntries(path, pack) : []
}

export function readList(name: ListName, pack: PackId): Word[] {
  return readEntries(dataPath(name, pack), pack).map(([word]) => word)
}

export function readListIfThere(name: ListName, pack: PackId): Word[] {
  return readIfThere(dataPath(name, pack), pack).map(([word]) => word)
}

export function readOwnList(name: string, pack: PackId): Set<Word> {
  return new Set(readIfThere(ownListPath(name, pack), pack).map(([word]) => word))
}

/** How the words that have marks are written. */
export function readSpellings(pack: PackId): string[] {
  return readIfThere(dataPath('spellings', pack), pack).map(([word, spelling = '']) => {
    if (fold(alphabetOf(pack.language), spelling) !== word)
      throw new Error(`spellings.txt: "${spelling}" is no spelling of "${word}".`)
    return spelling
  })
}

/** Every accepted word's tier, commonest word first. */
function readTiers(pack: PackId): Map<Word, Tier> {
  return new Map(
    readEntries(dataPath('commonness', pack), pack).map(([word, tier = '']) => {
      if (!/^[1-5]$/.test(tier)) throw new Error(`commonness.txt: "${word}" needs a tier from 1 to 5.`)
      return [word, Number(tier) as Tier]
    }),
  )
}

export function readDefinitions(pack: PackId, path = dataPath('definitions', pack)): Map<Word, Definition> {
  return new Map(
    readEntries(path, pack).map(([word, partOfSpeech, meaning]) => {
      if (!partOfSpeech || !meaning || !/^\p{Lu}.*\.$/u.test(meaning)) {
        throw new Error(
          `${path}: "${word}" needs a part of speech, a tab, and a capitalised meaning with a full stop.`,
        )
      }
      return [word, { partOfSpeech, meaning }]
    }),
  )
}

/** A pack's lexicon, read straight from the text files, for scripts that run without Vite. */
export function readLexicon(pack: PackId): Lexicon {
  const tiers = readTiers(pack)
  const likely = new Set(readList('likely', pack))
  return createLexicon({
    language: pack.language,
    byCommonness: [...tiers.keys()],
    tierOf: (word) => tiers.get(word) ?? 5,
    neverSuggested: readList('never-suggested', pack),
    isLikely: (word) => likely.has(word),
  })
}
