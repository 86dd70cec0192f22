import { type Alphabet, fold, isSpeltIn } from './language/alphabet.ts'
import { alphabetOf, LETTERS } from './language/language.ts'

/** The length of every word in Reverse and Boards, and in Guess unless its variant says otherwise. */
export const WORD_LENGTH = 5

export const LENGTHS = [4, 5, 6, 7] as const

export type Length = (typeof LENGTHS)[number]

/** One of an alphabet's letters. */
export type Letter = string

/** Lower-case letters, of one of `LENGTHS`. It need not be in any list. */
export type Word = string & { readonly brand: 'Word' }

/** Every tile's place in a word or a row of clues, from the left. */
export function positionsOf({ length }: { readonly length: number }): readonly number[] {
  return PLACES[length] ?? [...Array(length).keys()]
}

// Scoring asks millions of times.
const PLACES = Array.from({ length: 8 }, (_, length) => [...Array(length).keys()])

/** Every tile's place in a row of five. */
export const POSITIONS = positionsOf({ length: WORD_LENGTH })

export function isWordIn(alphabet: Alphabet, text: unknown, length: number): text is Word {
  return typeof text === 'string' && text.length === length && isSpeltIn(alphabet, text)
}

export function lengthOf(word: Word): Length {
  const length = LENGTHS.find((known) => known === word.length)
  if (!length) throw new RangeError(`No game has words of ${word.length} letters.`)
  return length
}

export type WordFault = { kind: 'not-a-letter'; character: string } | { kind: 'wrong-length'; length: number }

type ReadWord = { kind: 'word'; word: Word } | WordFault

/** The first letter in `text` that only another alphabet has. Folding it would make a different word, as of NIÑO. */
export function lackedLetterIn(alphabet: Alphabet, text: string): Letter | undefined {
  const characters = [...text.normalize('NFKC').toLowerCase()]
  return characters.find((character) => LETTERS.includes(character) && !isSpeltIn(alphabet, character))
}

/** A word as a player types it into a field: case, accents and spaces around it are forgiven. */
export function readWordIn(alphabet: Alphabet, text: string, lengths: readonly Length[]): ReadWord {
  const lacked = lackedLetterIn(alphabet, text)
  if (lacked) return { kind: 'not-a-letter', character: lacked }
  const letters = fold(alphabet, text.trim())
  for (const length of lengths)
    if (isWordIn(alphabet, letters, length)) return { kind: 'word', word: letters }
  const character = [...letters].find((letter) => !isSpeltIn(alphabet, letter))
  return character ? { kind: 'not-a-letter', character } : { kind: 'wrong-length', length: letters.length }
}

export function copiesOf(letter: Letter, word: string): number {
  let copies = 0
  for (let position = 0; position < word.length; position++) if (word[position] === letter) copies++
  return copies
}

export function hasNoRepeat(word: Word): boolean {
  return !/(.).*\1/.test(word)
}

// The same for English alone, as earlier releases exported them.

export const ALPHABET = alphabetOf('en').letters

export function isWordOfLength(text: unknown, length: number): text is Word {
  return isWordIn(alphabetOf('en'), text, length)
}

export function isWord(text: unknown): text is Word {
  return isWordOfLength(text, WORD_LENGTH)
}

export function readWordOfLength(text: string, lengths: readonly Length[]): ReadWord {
  return readWordIn(alphabetOf('en'), text, lengths)
}

export function readWord(text: string): ReadWord {
  return readWordOfLength(text, [WORD_LENGTH])
}
