import { type Day, dayAt } from '../../days.ts'

/** The score of a game that does not count guesses out of a fixed number. Lower is better. */
export interface Points {
  readonly points: number
  readonly lost: boolean
}

interface Common {
  readonly name: string
  /** The date of its puzzle 0. */
  readonly dayZero: Day
  /** A pattern for its heading, in any case, up to the puzzle's number. */
  readonly heading: string
  /** Matches the name of a form that may share its numbers and does not count, in the heading's line. */
  readonly lookalike?: RegExp
  /** The same, where only a line below the grid tells it. */
  readonly lookalikeBelow?: RegExp
}

/** Its heading gives the score, as in "3/6". */
export interface GuessingGame extends Common {
  readonly guesses: number
  /** Set for Wordle and its kin in other languages, whose grids are clues and which join Out of six. */
  readonly tiles?: number
}

/** Its score is read from the lines below the heading. */
export interface PointsGame extends Common {
  /** What its points count. */
  readonly counts: 'mistakes' | 'hints' | 'guesses'
  /** The fewest and the most points that a result can have. */
  readonly range: readonly [number, number]
  /** The fewest points that are always a loss, if any are. */
  readonly lostFrom?: number
  readonly boards?: number
  /** None if the picture is missing or cut short. */
  score(lines: readonly string[]): Points | undefined
}

/** Somebody else's daily game, whose answers this app does not know. */
export type OtherGame = GuessingGame | PointsGame

export function dayOn(isoDate: string): Day {
  return dayAt(Date.parse(isoDate))
}
