import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { createLexicon, type Lexicon, type Tier } from '../../src/core/lexicon.ts'
import { isWord, type Word } from '../../src/core/word.ts'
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

export function dataPath(name: ListName): string {
  return fileURLToPath(new URL(`../../src/words/data/${name}.txt`, import.meta.url))
}

/** One of the corrections that `npm run words` applies to its sources. */
export function ownListPath(name: string): string {
  return fileURLToPath(new URL(`./lists/${name}.txt`, import.meta.url))
}

/** A file with one word a line. What follows the word, between tabs, are its fields. */
export function readEntries(path: string): [word: Word, ...fields: string[]][] {
  return readFileSync(path, 'utf8')
    .split(/\r?\n/)
    .flatMap((line, index) => {
      if (line === '') return []
      const [word, ...fields] = line.split('\t')
      if (!isWord(word))
        throw new Error(`${path}, line ${index + 1}: "${word}" is not five lower-case letters.`)
      return [[word, ...fields]]
    })
}

export function readList(name: ListName): Word[] {
  return readEntries(dataPath(name)).map(([word]) => word)
}

export function readOwnList(name: string): Set<Word> {
  return new Set(readEntries(ownListPath(name)).map(([word]) => word))
}

/** Every accepted word's tier, commonest word first. */
export function readTiers(): Map<Word, Tier> {
  return new Map(
    readEntries(dataPath('commonness')).map(([word, tier = '']) => {
      if (!/^[1-5]$/.test(tier)) throw new Error(`commonness.txt: "${word}" needs a tier from 1 to 5.`)
      return [word, Number(tier) as Tier]
    }),
  )
}

export function readDefinitions(path: string = dataPath('definitions')): Map<Word, Definition> {
  return new Map(
    readEntries(path).map(([word, partOfSpeech, meaning]) => {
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
export function readLexicon(): Lexicon {
  const tiers = readTiers()
  const likely = new Set(readList('likely'))
  return createLexicon({
    byCommonness: [...tiers.keys()],
    tierOf: (word) => tiers.get(word) ?? 5,
    neverSuggested: readList('never-suggested'),
    isLikely: (word) => likely.has(word),
  })
}
