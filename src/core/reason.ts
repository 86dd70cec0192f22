import type { Row } from './score.ts'
import { type Letter, positionsOf } from './word.ts'

/** Why a tile has its clue. `others` are the positions whose tiles hold the answer's other copies. */
export type Reason =
  | { kind: 'right-place'; letter: Letter; position: number }
  | { kind: 'different-place'; letter: Letter; position: number; others: readonly number[] }
  | { kind: 'copies-used'; letter: Letter; others: readonly number[] }
  | { kind: 'not-in-answer'; letter: Letter }

/** It is never handed the answer, so it cannot give away more than the row shows. */
export function reasonFor({ word, clues }: Row, position: number): Reason {
  const letter = word.charAt(position)
  if (clues[position] === 'correct') return { kind: 'right-place', letter, position }
  const others = positionsOf(word).filter(
    (other) => other !== position && word[other] === letter && clues[other] !== 'absent',
  )
  if (clues[position] === 'present') return { kind: 'different-place', letter, position, others }
  return others.length > 0 ? { kind: 'copies-used', letter, others } : { kind: 'not-in-answer', letter }
}
