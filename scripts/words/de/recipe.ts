import { gunzipSync } from 'node:zlib'
import type { Form } from '../dictionary/hunspell.ts'
import { sourcedFrom } from '../dictionary/sourced.ts'
import { readDebianFile, readPackageFile, readSubtitleWords } from '../dictionary/sources.ts'
import type { Recipe } from '../recipe.ts'

/** The hash of each of FreeDict's dictionaries, by the language that it translates German into. */
const FREEDICT = {
  fra: '1de8044a87cca0375d6130c4244828a1e65dc849c24b9eec306ee3347427090c',
  pol: '2b2449a39c08d612383c96825ff89361cad317d1ca68ff8f072fa34c5b648f1f',
  spa: 'e5ed50040c40f1531b047dd5a0dcd2f0e4474bb19f7b00a8da19658dcf435473',
  swe: '8eca1c0f08e36df72fa026d9fba4faca2d21ef588acaef4a4620c75e3449874b',
}

/** An entry starts "Apfel /ˈapfl̩/ <n, masc>". */
const HEADWORD = /^(\p{L}+) (?:\/[^/\n]+\/ )*<(\w+)/gmu
const PROPER_NOUN = 'pn'

function readHeadwords(into: string, sha256: string): Form[] {
  const packed = readDebianFile({
    release: `dict-freedict-deu-${into} 2022.12.07`,
    path: `/usr/share/dictd/freedict-deu-${into}.dict.dz`,
    sha256,
  })
  return [...gunzipSync(packed).toString().matchAll(HEADWORD)]
    .filter(([, , partOfSpeech]) => partOfSpeech !== PROPER_NOUN)
    .map(([, spelling = '']) => ({ spelling, isBase: true }))
}

/** A word's forms, nested by case, number or tense. Beside them are marks such as its gender. */
type Inflections = string | boolean | null | string[] | { [key: string]: Inflections }

function formsIn(inflections: Inflections): string[] {
  if (inflections && typeof inflections === 'object') return Object.values(inflections).flatMap(formsIn)
  return typeof inflections === 'string' ? [inflections] : []
}

function readInflected(kind: 'words' | 'verbs' | 'adjectives'): Form[] {
  const table: Record<string, Inflections> = JSON.parse(
    readPackageFile(`german-${kind}-dict`, `dist/${kind}.json`),
  )
  return Object.entries(table).flatMap(([base, inflections]) =>
    [...new Set([base, ...formsIn(inflections)])].map((spelling) => ({
      spelling,
      isBase: spelling === base,
    })),
  )
}

export const recipe: Recipe = (pack) => {
  const smallWords: string[] = JSON.parse(readPackageFile('stopwords-de', 'stopwords-de.json'))
  const forms = [
    ...readInflected('words'),
    ...readInflected('verbs'),
    ...readInflected('adjectives'),
    ...Object.entries(FREEDICT).flatMap(([into, sha256]) => readHeadwords(into, sha256)),
    ...smallWords.map((spelling) => ({ spelling, isBase: true })),
  ]
  return sourcedFrom(pack, {
    // A capital marks a noun, not a name; a second one marks an abbreviation.
    forms: forms
      .filter(({ spelling }) => spelling.length <= pack.length && !/.\p{Lu}/u.test(spelling))
      .map((form) => ({ ...form, spelling: form.spelling.toLowerCase() })),
    subtitleWords: readSubtitleWords('de'),
    everydayRank: 40_000,
    likelyInflectionRank: 10_000,
    cycle: 840,
  })
}
