import { alphabetOf, inLanguage, type Language, languageOf, parseLanguage } from './language/language.ts'
import { type CodeFault, joinFields, openCode, sealCode, splitFields, textOfField } from './link-code.ts'
import { findClash } from './reverse-play.ts'
import { MAX_REVERSE_ROWS, type ReversePuzzle } from './reverse-round.ts'
import { RULES, type Rule } from './rules.ts'
import { CLUES, type Clues, isSolved, score } from './score.ts'
import { ALPHABET, isWordIn, POSITIONS, WORD_LENGTH, type Word } from './word.ts'

// docs/reverse.md specifies the payload.

const HOLDS_GUESSES = 4
const WORD_BYTES = 3

export interface RuledPuzzle {
  readonly puzzle: ReversePuzzle
  readonly rule: Rule
}

/** Of version 1 for English, and of version 2, which names the language and spells its words out, for any other. */
export function reverseCode({ puzzle, rule }: RuledPuzzle): string {
  const language = languageOf(puzzle)
  const { answer, rows, guesses } = puzzle
  const words = [answer, ...guesses]
  const misspelt = words.find((word) => !isWordIn(alphabetOf(language), word, WORD_LENGTH))
  if (misspelt) throw new RangeError(`"${misspelt}" is not five letters of its language.`)
  const level = RULES.indexOf(rule)
  const clues = guesses.length > 0 ? [] : rows.map(numberOfClues)
  if (language !== 'en') return sealCode('reverse', joinFields([language, [level, ...clues], ...words]), 2)
  const head = level + (guesses.length > 0 ? HOLDS_GUESSES : 0)
  return sealCode('reverse', Uint8Array.from([head, ...words.flatMap(bytesOfWord), ...clues]))
}

/** What a payload says, before it is checked. */
interface Contents {
  readonly language: Language | undefined
  readonly level: number
  readonly words: readonly string[]
  readonly clues: readonly number[]
}

export function readReverseCode(text: string): ({ kind: 'puzzle'; code: string } & RuledPuzzle) | CodeFault {
  const opened = openCode('reverse', text)
  if (opened.kind !== 'opened') return opened
  const { language, level, words, clues } = (opened.version === 1 ? readVersion1 : readVersion2)(
    opened.payload,
  )
  // A later release may have more languages.
  if (!language) return { kind: 'newer-code' }
  const rule = RULES[level]
  const [answer, ...guesses] = words.filter((word) => isWordIn(alphabetOf(language), word, WORD_LENGTH))
  if (!rule || !answer) return { kind: 'damaged-code' }
  const rows = [...guesses.map((guess) => score(guess, answer)), ...clues.map(cluesOfNumber)]
  const puzzle = { ...inLanguage(language), answer, rows, guesses }
  // Writing it again catches every number that is out of range, and every word that was left out.
  return isPlayable(puzzle, rule) && reverseCode({ puzzle, rule }) === opened.code
    ? { kind: 'puzzle', code: opened.code, puzzle, rule }
    : { kind: 'damaged-code' }
}

function readVersion1([head = 0, ...bytes]: Uint8Array): Contents {
  const words = [wordOfBytes(bytes.splice(0, WORD_BYTES))]
  while (head >= HOLDS_GUESSES && bytes.length > 0) words.push(wordOfBytes(bytes.splice(0, WORD_BYTES)))
  return { language: 'en', level: head % HOLDS_GUESSES, words, clues: bytes }
}

function readVersion2(payload: Uint8Array): Contents {
  const [language = [], [level = 0, ...clues] = [], ...words] = splitFields(payload)
  return { language: parseLanguage(textOfField(language)), level, words: words.map(textOfField), clues }
}

/** The clues as one number in base three, first tile first. */
export function numberOfClues(clues: Clues): number {
  return clues.reduce((number, clue) => number * CLUES.length + CLUES.indexOf(clue), 0)
}

export function cluesOfNumber(number: number): Clues {
  return digitsOf(number, CLUES.length).map((digit) => CLUES[digit] ?? 'absent')
}

function isPlayable({ answer, rows, guesses }: ReversePuzzle, rule: Rule): boolean {
  if (rows.length === 0 || rows.length > MAX_REVERSE_ROWS || rows.some(isSolved)) return false
  return guesses.every((guess, row) => !findClash(rule, answer, guesses, row, guess))
}

/** Version 1 holds a word as a number in base 26. */
function bytesOfWord(word: Word): number[] {
  const number = [...word].reduce((sum, letter) => sum * ALPHABET.length + ALPHABET.indexOf(letter), 0)
  return [number >> 16, (number >> 8) & 255, number & 255]
}

function wordOfBytes(bytes: readonly number[]): Word {
  const number = bytes.reduce((sum, byte) => sum * 256 + byte, 0)
  return digitsOf(number, ALPHABET.length)
    .map((digit) => ALPHABET.charAt(digit))
    .join('') as Word
}

function digitsOf(number: number, base: number): number[] {
  return POSITIONS.map((position) => Math.floor(number / base ** (WORD_LENGTH - 1 - position)) % base)
}
