import { type CodeFault, openCode, sealCode } from './link-code.ts'
import { findClash } from './reverse-play.ts'
import { MAX_REVERSE_ROWS, type ReversePuzzle } from './reverse-round.ts'
import { RULES, type Rule } from './rules.ts'
import { CLUES, type Clues, isSolved, score } from './score.ts'
import { ALPHABET, POSITIONS, WORD_LENGTH, type Word } from './word.ts'

// docs/reverse.md specifies the payload.

const HOLDS_GUESSES = 4
const WORD_BYTES = 3

export interface RuledPuzzle {
  readonly puzzle: ReversePuzzle
  readonly rule: Rule
}

export function reverseCode({ puzzle: { answer, rows, guesses }, rule }: RuledPuzzle): string {
  const head = RULES.indexOf(rule) + (guesses.length > 0 ? HOLDS_GUESSES : 0)
  const body = guesses.length > 0 ? guesses.flatMap(bytesOfWord) : rows.map(numberOfClues)
  return sealCode('reverse', Uint8Array.from([head, ...bytesOfWord(answer), ...body]))
}

export function readReverseCode(text: string): ({ kind: 'puzzle'; code: string } & RuledPuzzle) | CodeFault {
  const opened = openCode('reverse', text)
  if (opened.kind !== 'opened') return opened
  const [head = 0, ...bytes] = opened.payload
  const rule = RULES[head % HOLDS_GUESSES]
  const answer = wordOfBytes(bytes.splice(0, WORD_BYTES))
  const guesses: Word[] = []
  while (head >= HOLDS_GUESSES && bytes.length > 0) guesses.push(wordOfBytes(bytes.splice(0, WORD_BYTES)))
  const rows = [...guesses.map((guess) => score(guess, answer)), ...bytes.map(cluesOfNumber)]
  const puzzle = { answer, rows, guesses }
  // Writing it again catches every number that is out of range.
  return rule && isPlayable(puzzle, rule) && reverseCode({ puzzle, rule }) === opened.code
    ? { kind: 'puzzle', code: opened.code, puzzle, rule }
    : { kind: 'damaged-code' }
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
