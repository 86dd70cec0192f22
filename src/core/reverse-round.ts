import type { Time } from './days.ts'
import type { Origin, Status } from './origin.ts'
import type { Rule } from './rules.ts'
import type { Clues } from './score.ts'
import type { Word } from './word.ts'

export interface ReversePuzzle {
  readonly answer: Word
  /** The rows to fill, without the answer's own row. */
  readonly rows: readonly Clues[]
  /** The real guesses behind "guess my guesses", revealed at the end. Empty otherwise. */
  readonly guesses: readonly Word[]
}

export type ReverseMove = { readonly at: Time; readonly elapsed: number } & (
  | { readonly kind: 'fill'; readonly row: number; readonly word: Word }
  | { readonly kind: 'hint' }
  | { readonly kind: 'give-up' }
)

export interface ReverseRound {
  readonly game: 'reverse'
  readonly origin: Origin
  readonly puzzle: ReversePuzzle
  readonly rule: Rule
  /** The time of the first move, and 0 until there is one. */
  readonly startedAt: Time
  readonly moves: readonly ReverseMove[]
}

export function reverseStatus({ puzzle, moves }: ReverseRound): Status {
  if (moves.some((move) => move.kind === 'give-up')) return 'lost'
  const filled = new Set(moves.flatMap((move) => (move.kind === 'fill' ? [move.row] : [])))
  return filled.size === puzzle.rows.length ? 'won' : 'playing'
}

export function hintCount(round: ReverseRound): number {
  return round.moves.filter((move) => move.kind === 'hint').length
}

/** Milliseconds for which the page was visible, up to the last move. */
export function timeSpent(round: ReverseRound): number {
  return round.moves.at(-1)?.elapsed ?? 0
}
