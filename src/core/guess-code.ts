import type { GuessPuzzle } from './guess-round.ts'
import {
  alphabetOf,
  inLanguage,
  type Language,
  languageOf,
  languageTraits,
  parseLanguage,
} from './language/language.ts'
import { type CodeFault, joinFields, openCode, sealCode, splitFields, textOfField } from './link-code.ts'
import { isWord, isWordIn, WORD_LENGTH } from './word.ts'

export const MAX_MESSAGE_LENGTH = 140

/** What a maker may write beside the word, with the most characters of each. */
export const TEXT_LIMITS = { message: MAX_MESSAGE_LENGTH, clue: 80, maker: 30 } as const

export type MakerText = keyof typeof TEXT_LIMITS

/** In the order in which they follow the answer from version 2 on. */
const TEXTS: readonly MakerText[] = ['clue', 'maker', 'message']

/** In code points, so that an emoji does not count twice. */
export function messageLength(message: string): number {
  return [...message].length
}

function overlongText(puzzle: GuessPuzzle): MakerText | undefined {
  return TEXTS.find((text) => messageLength(puzzle[text] ?? '') > TEXT_LIMITS[text])
}

/** Of the oldest version that can hold the puzzle, so that as many releases as possible open it. */
export function guessCode(puzzle: GuessPuzzle): string {
  const overlong = overlongText(puzzle)
  if (overlong) throw new RangeError(`The ${overlong} can have at most ${TEXT_LIMITS[overlong]} characters.`)
  const language = languageOf(puzzle)
  const { answer, message, clue, maker } = puzzle
  const fields = [answer, ...TEXTS.map((text) => puzzle[text] ?? '')]
  while (fields.at(-1) === '') fields.pop()
  if (!isWordIn(alphabetOf(language), answer, answer.length))
    throw new RangeError(`"${answer}" has a letter that its language lacks.`)
  if (language !== 'en') return sealCode('guess', joinFields([language, ...fields]), 3)
  return answer.length === WORD_LENGTH && !clue && !maker
    ? sealCode('guess', joinFields([answer + message]))
    : sealCode('guess', joinFields(fields), 2)
}

export function readGuessCode(
  text: string,
): { kind: 'puzzle'; code: string; puzzle: GuessPuzzle } | CodeFault {
  const opened = openCode('guess', text)
  if (opened.kind !== 'opened') return opened
  const { code, version, payload } = opened
  const fields = splitFields(payload).map(textOfField)
  const language = version === 3 ? parseLanguage(fields.shift()) : 'en'
  // A later release may have more languages.
  if (!language) return { kind: 'newer-code' }
  const puzzle = version === 1 ? readVersion1(payload) : readFields(language, fields)
  // A round is kept under its code, so a puzzle must have only one.
  return puzzle && !overlongText(puzzle) && (version === 1 || guessCode(puzzle) === code)
    ? { kind: 'puzzle', code, puzzle }
    : { kind: 'damaged-code' }
}

function readVersion1(payload: Uint8Array): GuessPuzzle | undefined {
  const content = new TextDecoder().decode(payload)
  const answer = content.slice(0, WORD_LENGTH)
  return isWord(answer) ? { answer, message: content.slice(WORD_LENGTH) } : undefined
}

function readFields(
  language: Language,
  [answer, clue, maker, message = '']: string[],
): GuessPuzzle | undefined {
  const { alphabet, lengths } = languageTraits(language)
  const length = lengths.find((known) => known === answer?.length)
  if (!length || !isWordIn(alphabet, answer, length)) return undefined
  return { ...inLanguage(language), answer, message, ...(clue ? { clue } : {}), ...(maker ? { maker } : {}) }
}
