import { accessSync, constants, existsSync, readFileSync, statSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { fold } from '../../src/core/language/alphabet.ts'
import {
  alphabetOf,
  LANGUAGES,
  type Language,
  languageTraits,
  parseLanguage,
} from '../../src/core/language/language.ts'
import { RULES } from '../../src/core/rules.ts'
import { isWordIn, LENGTHS, type Length, WORD_LENGTH, type Word } from '../../src/core/word.ts'
import type { PackId } from '../../src/core/word-pack.ts'
import { FULL_WIDTH, type Setting } from '../../src/solver/guess/engine.ts'
import { readList } from '../words/read.ts'

export const USAGE = `Usage: npm run bench:solver -- --opener WORD [options]

Plays every answer with the solver that ships.

  --opener WORD    the first guess of every game
  --answers FILE   possible answers, one a line (default: Fivefold's)
  --accepted FILE  accepted guesses, one a line (default: Fivefold's); answers always are
  --length N       4, 5, 6 or 7 letters (default: that of the files' words, else 5)
  --language CODE  the words' language: ${LANGUAGES.join(', ')} (default: en)
  --rule RULE      free (default), hard or strict
  --games FILE     write one line a game: its guesses in order, the answer last
  --width N        guesses tried in each position (default: ${FULL_WIDTH.free} under Free, else ${FULL_WIDTH.hard})
  --greedy         play the plain greedy solver instead`

const MOST_ANSWERS = 20_000
const MOST_GUESSES = 50_000

const NUMBERS: Record<Length, string> = { 4: 'four', 5: 'five', 6: 'six', 7: 'seven' }

/** The caller's mistake: its message is all they need to see. */
export class UsageError extends Error {}

export interface Options {
  readonly setting: Setting
  readonly opener: Word
  readonly width: number
  readonly greedy: boolean
  readonly gamesPath: string | undefined
}

/** Paths are relative to `folder`. Gives nothing if the caller only asked for help. */
export function readOptions(args: string[], folder: string): Options | undefined {
  const values = parse(args)
  if (values.help) return undefined
  const rule = RULES.find((name) => name === values.rule.toLowerCase())
  if (!rule) throw new UsageError(`--rule must be free, hard or strict, not "${values.rule}".`)
  if (values.opener === undefined) throw new UsageError('--opener is missing: name the first guess.')
  const language = parseLanguage(values.language.toLowerCase())
  if (!language)
    throw new UsageError(`--language must be one of ${LANGUAGES.join(', ')}, not "${values.language}".`)
  const opener = fold(alphabetOf(language), values.opener)
  if (values.width !== undefined && !/^[1-9]\d{0,5}$/.test(values.width)) {
    throw new UsageError(`--width must be a whole number from 1 to 999999, not "${values.width}".`)
  }
  const { answers, guesses, length } = readLists(values, folder, language)
  if (!isWordIn(alphabetOf(language), opener, length)) {
    throw new UsageError(`--opener must be ${NUMBERS[length]} letters, not "${values.opener}".`)
  }
  if (!guesses.includes(opener) && !answers.includes(opener)) {
    throw new UsageError(`The opener ${opener.toUpperCase()} is not an accepted word.`)
  }
  return {
    setting: { answers, guesses, rule },
    opener,
    width: Number(values.width ?? FULL_WIDTH[rule]),
    greedy: values.greedy,
    gamesPath: values.games === undefined ? undefined : writablePath(resolve(folder, values.games)),
  }
}

function readLists(
  values: ReturnType<typeof parse>,
  folder: string,
  language: Language,
): Omit<Setting, 'rule'> & { length: Length } {
  let length = LENGTHS.find((known) => String(known) === values.length)
  if (values.length !== undefined && !length)
    throw new UsageError(`--length must be 4, 5, 6 or 7, not "${values.length}".`)
  const read = (option: 'answers' | 'accepted', most: number): Word[] | undefined => {
    const path = values[option]
    if (path === undefined) return undefined
    const words = readWords(`--${option}`, resolve(folder, path), most, language, length)
    length = LENGTHS.find((known) => known === words[0]?.length)
    return words
  }
  const answers = read('answers', MOST_ANSWERS)
  const guesses = read('accepted', MOST_GUESSES)
  length ??= WORD_LENGTH
  if (!languageTraits(language).lengths.includes(length))
    throw new UsageError(`--language ${language} has no words of ${NUMBERS[length]} letters.`)
  return {
    answers: answers ?? readList('answers', { language, length }),
    guesses: guesses ?? suggestibleWords({ language, length }),
    length,
  }
}

function parse(args: string[]) {
  const text = { type: 'string' } as const
  const flag = { type: 'boolean', default: false } as const
  const rule = { ...text, default: 'free' }
  const options = {
    answers: text,
    accepted: text,
    opener: text,
    length: text,
    language: { ...text, default: 'en' },
    rule,
    games: text,
    width: text,
    greedy: flag,
    help: flag,
  }
  try {
    return parseArgs({ args, options }).values
  } catch (error) {
    throw new UsageError(messageOf(error))
  }
}

function suggestibleWords(pack: PackId): Word[] {
  const hidden = new Set(readList('never-suggested', pack))
  return readList('accepted', pack).filter((word) => !hidden.has(word))
}

/** Case, marks, blank lines, repeats, CRLF and a byte-order mark are forgiven. Without a `length`, the first word sets it. */
function readWords(
  option: string,
  path: string,
  most: number,
  language: Language,
  length: Length | undefined,
): Word[] {
  let text: string
  try {
    text = readFileSync(path, 'utf8')
  } catch (error) {
    throw new UsageError(`${option}: cannot read ${path} (${messageOf(error)}).`)
  }
  const words = new Set<Word>()
  let wanted = length
  text.split('\n').forEach((line, index) => {
    const word = fold(alphabetOf(language), line.trim())
    wanted ??= LENGTHS.find((known) => known === word.length)
    if (wanted && isWordIn(alphabetOf(language), word, wanted)) words.add(word)
    else if (word) {
      throw new UsageError(
        `${path}, line ${index + 1}: ${JSON.stringify(word.slice(0, 30))} is not ${wanted ? NUMBERS[wanted] : 'four to seven'} letters.`,
      )
    }
  })
  if (words.size === 0) throw new UsageError(`${option}: ${path} holds no words.`)
  if (words.size > most)
    throw new UsageError(`${option}: ${path} holds ${words.size} words; the limit is ${most}.`)
  return [...words]
}

/** Checked before the search, so that no run is wasted. */
function writablePath(path: string): string {
  if (existsSync(path) && statSync(path).isDirectory()) throw new UsageError(`--games: ${path} is a folder.`)
  try {
    accessSync(existsSync(path) ? path : `${dirname(path)}/.`, constants.W_OK)
  } catch (error) {
    throw new UsageError(`--games: cannot write ${path} (${messageOf(error)}).`)
  }
  return path
}

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
