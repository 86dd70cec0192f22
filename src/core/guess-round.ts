import type { Time } from './days.ts'
import { alphabetOf, type InLanguage, languageOf } from './language/language.ts'
import type { Origin, Status } from './origin.ts'
import { findBreach, type Refusal, type Rule } from './rules.ts'
import { type Row, scoredRow } from './score.ts'
import { isWordIn, type Word } from './word.ts'

export const MAX_GUESSES = 6

export const HELPS = ['words-left', 'hint'] as const

export type Help = (typeof HELPS)[number]

export interface GuessPuzzle extends InLanguage {
  readonly answer: Word
  /** From a Custom puzzle's maker, shown at the end. Empty if there is none. */
  readonly message: string
  /** From a Custom puzzle's maker, shown from the start. Only a version 2 link or record has them. */
  readonly clue?: string
  readonly maker?: string
}

export type GuessMove =
  | { readonly kind: 'guess'; readonly word: Word; readonly at: Time }
  | { readonly kind: 'help'; readonly help: Help; readonly at: Time }

export interface GuessRound {
  readonly game: 'guess'
  readonly origin: Origin
  readonly puzzle: GuessPuzzle
  readonly rule: Rule
  /** The time of the first move, and 0 until there is one. */
  readonly startedAt: Time
  readonly moves: readonly GuessMove[]
}

export type Outcome = { kind: 'played'; round: GuessRound } | { kind: 'refused'; refusal: Refusal }

export function newGuessRound(origin: Origin, puzzle: GuessPuzzle, rule: Rule): GuessRound {
  return { game: 'guess', origin, puzzle, rule, startedAt: 0, moves: [] }
}

export function guessesOf(round: GuessRound): Word[] {
  return round.moves.filter((move) => move.kind === 'guess').map((move) => move.word)
}

export function rowsOf(round: GuessRound): Row[] {
  return guessesOf(round).map((word) => scoredRow(word, round.puzzle.answer))
}

export function helpsOf(round: GuessRound): Help[] {
  return round.moves.filter((move) => move.kind === 'help').map((move) => move.help)
}

export function guessStatus(round: GuessRound): Status {
  const guesses = guessesOf(round)
  if (guesses.includes(round.puzzle.answer)) return 'won'
  return guesses.length < MAX_GUESSES ? 'playing' : 'lost'
}

/** The rule can change only until the first row stands. */
export function withRule(round: GuessRound, rule: Rule): GuessRound {
  return round.rule === rule || guessesOf(round).length > 0 ? round : { ...round, rule }
}

/** Plays `entry` as the next row. A finished round stays as it is. */
export function playGuess(
  round: GuessRound,
  entry: string,
  at: Time,
  isAccepted: (word: Word) => boolean,
): Outcome {
  const refused = (refusal: Refusal): Outcome => ({ kind: 'refused', refusal })
  if (!isWordIn(alphabetOf(languageOf(round.puzzle)), entry, round.puzzle.answer.length))
    return refused({ kind: 'incomplete' })
  if (entry !== round.puzzle.answer && !isAccepted(entry))
    return refused({ kind: 'not-accepted', word: entry })
  const breach = findBreach(round.rule, rowsOf(round), entry)
  return breach
    ? refused(breach)
    : { kind: 'played', round: withMove(round, { kind: 'guess', word: entry, at }) }
}

/** Only Practice gives help. */
export function takeHelp(round: GuessRound, help: Help, at: Time): GuessRound {
  return round.origin.mode === 'practice' ? withMove(round, { kind: 'help', help, at }) : round
}

function withMove(round: GuessRound, move: GuessMove): GuessRound {
  if (guessStatus(round) !== 'playing') return round
  return { ...round, startedAt: round.moves[0]?.at ?? move.at, moves: [...round.moves, move] }
}
