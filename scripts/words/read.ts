import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { createLexicon, type Lexicon, type Tier } from '../../src/core/lexicon.ts'
import { isWordOfLength, type Length, WORD_LENGTH, type Word } from '../../src/core/word.ts'
import type { Definition } from '../../src/core/word-pack.ts'

export type ListName =
  | 'accepted'
  | 'answers'
  | 'commonness'
  | 'definitions'
  | 'guess-schedule'
  | 'likely'
  | 'never-suggested'
  | 'teaching'

/** The five-letter lists lie at the top of a folder, and each other length has a folder within it. */
function fileOf(name: string, length: Length): string {
  return length === WORD_LENGTH ? `${name}.txt` : `${length}/${name}.txt`
}

export function dataPath(name: ListName, length: Length = WORD_LENGTH): string {
  return fileURLToPath(new URL(`../../src/words/data/${fileOf(name, length)}`, import.meta.url))
}

/** One of the corrections that `npm run words` applies to its sources. */
export function ownListPath(name: string, length: Length = WORD_LENGTH): string {
  return fileURLToPath(new URL(`./lists/${fileOf(name, length)}`, import.meta.url))
}

/** A file with one word a line. What follows the word, between tabs, are its fields. */
export function readEntries(path: string, length: Length = WORD_LENGTH): [word: Word, ...fields: string[]][] {
  return readFileSync(path, 'utf8')
    .split(/\r?\n/)
    .flatMap((line, index) => {
      if (line === '') return []
      const [word, ...fields] = line.split('\t')
      if (!isWordOfLength(word, length))
        throw new Error(`${path}, line ${index + 1}: "${word}" is not ${length} lower-case letters.`)
      return [[word, ...fields]]
    })
}

export function readList(name: ListName, length: Length = WORD_LENGTH): Word[] {
  return readEntries(dataPath(name, length), length).map(([word]) => word)
}

export function readOwnList(name: string, length: Length = WORD_LENGTH): Set<Word> {
  return new Set(readEntries(ownListPath(name, length), length).map(([word]) => word))
}

/** Every accepted word's tier, commonest word first. */
function readTiers(length: Length = WORD_LENGTH): Map<Word, Tier> {
  return new Map(
    readEntries(dataPath('commonness', length), length).map(([word, tier = '']) => {
      if (!/^[1-5]$/.test(tier)) throw new Error(`commonness.txt: "${word}" needs a tier from 1 to 5.`)
      return [word, Number(tier) as Tier]
    }),
  )
}

export function readDefinitions(
  path: string = dataPath('definitions'),
  length: Length = WORD_LENGTH,
): Map<Word, Definition> {
  return new Map(
    readEntries(path, length).map(([word, partOfSpeech, meaning]) => {
      if (!partOfSpeech || !meaning || !/^[A-Z].*\.$/.test(meaning)) {
        throw new Error(
          `${path}: "${word}" needs a part of speech, a tab, and a capitalised meaning with a full stop.`,
        )
      }
      return [word, { partOfSpeech, meaning }]
    }),
  )
}

/** The app's lexicon, read straight from the text files, for scripts that run without Vite. */
export function readLexicon(length: Length = WORD_LENGTH): Lexicon {
  const tiers = readTiers(length)
  const likely = new Set(readList('likely', length))
  return createLexicon({
    byCommonness: [...tiers.keys()],
    tierOf: (word) => tiers.get(word) ?? 5,
    neverSuggested: readList('never-suggested', length),
    isLikely: (word) => likely.has(word),
  })
}
