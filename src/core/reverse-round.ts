import type { Time } from './days.ts'
import type { InLanguage } from './language/language.ts'
import type { Origin, Status } from './origin.ts'
import type { Rule } from './rules.ts'
import type { Clues } from './score.ts'
import type { Letter, Word } from './word.ts'

// What is stored of a Reverse round, and what its result is. Making moves is in reverse-play.ts.

export const MAX_REVERSE_ROWS = 6

export interface ReversePuzzle extends InLanguage {
  readonly answer: Word
  /** The rows to fill, without the answer's own row. */
  readonly rows: readonly Clues[]
  /** The real guesses behind "guess my guesses", revealed at the end. Empty otherwise. */
  readonly guesses: readonly Word[]
}

/** What a hint told the player. */
export type Hint =
  /** The rows that must change: none, if the board can be completed. */
  | { readonly step: 'check'; readonly deadEnds: readonly number[] }
  /** The board can be completed, but not in everyday words unless these rows change. */
  | { readonly step: 'rare'; readonly deadEnds: readonly number[] }
  | { readonly step: 'letter'; readonly row: number; readonly position: number; readonly letter: Letter }
  | { readonly step: 'word'; readonly row: number; readonly word: Word }

export type ReverseAction =
  | { readonly kind: 'fill'; readonly row: number; readonly word: Word }
  | { readonly kind: 'clear'; readonly row: number }
  | { readonly kind: 'undo' }
  | { readonly kind: 'hint'; readonly hint: Hint }
  | { readonly kind: 'give-up'; readonly solution: readonly Word[] }

/** `elapsed` counts the milliseconds for which the puzzle had been visible. */
export type Moment = { readonly at: Time; readonly elapsed: number }

export type ReverseMove = ReverseAction & Moment

export interface ReverseRound {
  readonly game: 'reverse'
  readonly origin: Origin
  readonly puzzle: ReversePuzzle
  readonly rule: Rule
  /** The time of the first move, and 0 until there is one. */
  readonly startedAt: Time
  readonly moves: readonly ReverseMove[]
}

/** The word that stands in each row, if one does. */
export type Filling = readonly (Word | undefined)[]

/** The fills and clears that have not been undone, oldest first. */
export function standingChanges({ moves }: ReverseRound): { row: number; word?: Word }[] {
  const changes: Extract<ReverseAction, { row: number }>[] = []
  for (const move of moves) {
    const last = changes.at(-1)
    // Clearing a row and filling it again is one change, so one undo brings the old word back.
    const refills = move.kind === 'fill' && last?.kind === 'clear' && last.row === move.row
    if (move.kind === 'undo' || refills) changes.pop()
    if (move.kind === 'fill' || move.kind === 'clear') changes.push(move)
  }
  return changes
}

export function fillingOf(round: ReverseRound): Filling {
  const changes = standingChanges(round)
  return round.puzzle.rows.map((_, row) => changes.findLast((change) => change.row === row)?.word)
}

export function reverseStatus(round: ReverseRound): Status {
  if (round.moves.some((move) => move.kind === 'give-up')) return 'lost'
  return fillingOf(round).includes(undefined) ? 'playing' : 'won'
}

export function hintCount(round: ReverseRound): number {
  return round.moves.filter((move) => move.kind === 'hint').length
}

/** Milliseconds for which the page was visible, up to the last move. */
export function timeSpent(round: ReverseRound): number {
  return round.moves.at(-1)?.elapsed ?? 0
}

/** The words on the board: the player's own, or the solution that giving up showed. */
export function shownWords(round: ReverseRound): Filling {
  return round.moves.find((move) => move.kind === 'give-up')?.solution ?? fillingOf(round)
}
