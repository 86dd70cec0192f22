import { type GuessRound, guessStatus } from './guess-round.ts'
import type { Game, Status } from './origin.ts'
import { type ReverseRound, reverseStatus } from './reverse-round.ts'

export type Round = GuessRound | ReverseRound

export type RoundOf<G extends Game> = Extract<Round, { game: G }>

export function statusOf(round: Round): Status {
  return round.game === 'guess' ? guessStatus(round) : reverseStatus(round)
}

/** A date that has a Daily reopens it, unless that was left unfinished and another device finished it later. */
export function roundOfDate<R extends Round>(daily: R | undefined, archive: R | undefined): R | undefined {
  const isFinished = (round: R | undefined): boolean => round !== undefined && statusOf(round) !== 'playing'
  return isFinished(archive) && !isFinished(daily) ? archive : (daily ?? archive)
}
