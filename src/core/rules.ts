import { provenCopies, type Row } from './score.ts'
import { copiesOf, type Letter, positionsOf, type Word } from './word.ts'

export const RULES = ['free', 'hard', 'strict'] as const

export type Rule = (typeof RULES)[number]

/** How a later word breaks the rule against an earlier row. Rows and positions count from 0. */
export type Breach =
  | { kind: 'repeated-word'; word: Word; row: number }
  | { kind: 'moved-letter'; letter: Letter; position: number; row: number }
  | { kind: 'too-few-copies'; letter: Letter; copies: number; row: number }
  | { kind: 'too-many-copies'; letter: Letter; copies: number; row: number }
  | { kind: 'ruled-out-place'; letter: Letter; position: number; row: number }

/** Why an entry is not taken. It costs no attempt. */
export type Refusal = { kind: 'incomplete' } | { kind: 'not-accepted'; word: Word } | Breach

/** The first way in which `word` may not follow the `earlier` rows. A gap is a row not yet filled. */
export function findBreach(
  rule: Rule,
  earlier: readonly (Row | undefined)[],
  word: Word,
): Breach | undefined {
  const repeated = earlier.findIndex((row) => row?.word === word)
  if (repeated >= 0) return { kind: 'repeated-word', word, row: repeated }
  if (rule === 'free') return undefined
  for (const [index, row] of earlier.entries()) {
    if (!row) continue
    const breach = hardBreach(row, index, word) ?? (rule === 'strict' && strictBreach(row, index, word))
    if (breach) return breach
  }
  return undefined
}

function hardBreach(earlier: Row, row: number, word: Word): Breach | undefined {
  for (const position of positionsOf(word)) {
    const letter = earlier.word.charAt(position)
    if (earlier.clues[position] === 'correct' && word[position] !== letter) {
      return { kind: 'moved-letter', letter, position, row }
    }
  }
  for (const letter of earlier.word) {
    const copies = provenCopies(letter, earlier)
    if (copiesOf(letter, word) < copies) return { kind: 'too-few-copies', letter, copies, row }
  }
  return undefined
}

/** With `hardBreach`, this refuses just the words that `couldBeAnswer` does, and can name the letter. */
function strictBreach(earlier: Row, row: number, word: Word): Breach | undefined {
  for (const position of positionsOf(word)) {
    const letter = earlier.word.charAt(position)
    const clue = earlier.clues[position]
    const copies = provenCopies(letter, earlier)
    if (clue === 'absent' && copiesOf(letter, word) > copies) {
      return { kind: 'too-many-copies', letter, copies, row }
    }
    if (clue !== 'correct' && word[position] === letter) {
      return { kind: 'ruled-out-place', letter, position, row }
    }
  }
  return undefined
}
