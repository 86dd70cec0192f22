export const WORD_LENGTH = 5

export const ALPHABET = 'abcdefghijklmnopqrstuvwxyz'

/** One of `ALPHABET`. */
export type Letter = string

/** `WORD_LENGTH` lower-case letters. It need not be in any list. */
export type Word = string & { readonly brand: 'Word' }

/** Every tile's place in a row, from the left. */
export const POSITIONS: readonly number[] = Array.from({ length: WORD_LENGTH }, (_, position) => position)

export function isWord(text: unknown): text is Word {
  return typeof text === 'string' && text.length === WORD_LENGTH && /^[a-z]+$/.test(text)
}

export type WordFault = { kind: 'not-a-letter'; character: string } | { kind: 'wrong-length'; length: number }

/** A word as a player types it into a field: case, accents and spaces around it are forgiven. */
export function readWord(text: string): { kind: 'word'; word: Word } | WordFault {
  const letters = text.trim().normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase()
  if (isWord(letters)) return { kind: 'word', word: letters }
  const character = /[^a-z]/u.exec(letters)?.[0]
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
