import { provenCopies, type Row } from './score.ts'
import { type Letter, POSITIONS } from './word.ts'

/** What a board's rows have shown of its answer. */
export interface Findings {
  /** By position. A letter that is not known yet is ''. */
  readonly placed: readonly Letter[]
  /** The other copies that the answer is known to hold. */
  readonly unplaced: readonly Letter[]
}

export function findingsOf(rows: readonly Row[]): Findings {
  const placed = POSITIONS.map(
    (position) => rows.find(({ clues }) => clues[position] === 'correct')?.word[position] ?? '',
  )
  const unplaced = [...new Set(rows.flatMap(({ word }) => [...word]))].flatMap((letter) => {
    const proven = Math.max(...rows.map((row) => provenCopies(letter, row)))
    return Array<Letter>(Math.max(0, proven - placed.filter((other) => other === letter).length)).fill(letter)
  })
  return { placed, unplaced }
}
