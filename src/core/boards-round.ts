import type { Time } from './days.ts'
import { alphabetOf, type InLanguage, languageOf } from './language/language.ts'
import type { Origin, Status } from './origin.ts'
import type { Refusal } from './rules.ts'
import { type Row, scoredRow } from './score.ts'
import { isWordIn, WORD_LENGTH, type Word } from './word.ts'

export const BOARD_COUNTS = [2, 4, 8] as const

export type BoardCount = (typeof BOARD_COUNTS)[number]

export interface BoardsPuzzle extends InLanguage {
  /** One for each board, all different. */
  readonly answers: readonly Word[]
}

export interface BoardsMove {
  readonly kind: 'guess'
  readonly word: Word
  readonly at: Time
}

export interface BoardsRound {
  readonly game: 'boards'
  readonly origin: Origin
  readonly puzzle: BoardsPuzzle
  readonly rule: 'free'
  /** The time of the first move, and 0 until there is one. */
  readonly startedAt: Time
  readonly moves: readonly BoardsMove[]
}

export interface Board {
  readonly answer: Word
  /** Every guess, up to the one that solved it. */
  readonly rows: readonly Row[]
  readonly status: Status
}

export type BoardsOutcome = { kind: 'played'; round: BoardsRound } | { kind: 'refused'; refusal: Refusal }

export function newBoardsRound(origin: Origin, puzzle: BoardsPuzzle): BoardsRound {
  return { game: 'boards', origin, puzzle, rule: 'free', startedAt: 0, moves: [] }
}

export function boardCountOf({ answers }: BoardsPuzzle): BoardCount {
  const count = BOARD_COUNTS.find((known) => known === answers.length)
  if (!count) throw new RangeError(`No game has ${answers.length} boards.`)
  return count
}

/** A guess for each answer and five to spare, as on one board. */
export function guessesAllowed(boardCount: number): number {
  return boardCount + 5
}

export function boardsGuesses(round: BoardsRound): Word[] {
  return round.moves.map((move) => move.word)
}

export function boardsStatus(round: BoardsRound): Status {
  const guesses = boardsGuesses(round)
  const { answers } = round.puzzle
  if (answers.every((answer) => guesses.includes(answer))) return 'won'
  return guesses.length < guessesAllowed(answers.length) ? 'playing' : 'lost'
}

export function boardsOf(round: BoardsRound): Board[] {
  const guesses = boardsGuesses(round)
  const unsolved = boardsStatus(round) === 'playing' ? 'playing' : 'lost'
  return round.puzzle.answers.map((answer) => {
    const solvedIn = guesses.indexOf(answer) + 1
    const rows = guesses.slice(0, solvedIn || undefined).map((word) => scoredRow(word, answer))
    return { answer, rows, status: solvedIn ? 'won' : unsolved }
  })
}

/** Plays `entry` on every board that is not solved. A finished round stays as it is. */
export function playBoards(
  round: BoardsRound,
  entry: string,
  at: Time,
  isAccepted: (word: Word) => boolean,
): BoardsOutcome {
  const refused = (refusal: Refusal): BoardsOutcome => ({ kind: 'refused', refusal })
  if (!isWordIn(alphabetOf(languageOf(round.puzzle)), entry, WORD_LENGTH))
    return refused({ kind: 'incomplete' })
  if (!round.puzzle.answers.includes(entry) && !isAccepted(entry))
    return refused({ kind: 'not-accepted', word: entry })
  const row = boardsGuesses(round).indexOf(entry)
  if (row >= 0) return refused({ kind: 'repeated-word', word: entry, row })
  if (boardsStatus(round) !== 'playing') return { kind: 'played', round }
  const moves = [...round.moves, { kind: 'guess', word: entry, at } as const]
  return { kind: 'played', round: { ...round, startedAt: round.moves[0]?.at ?? at, moves } }
}
