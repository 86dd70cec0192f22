import { type GuessRound, guessStatus } from './guess-round.ts'
import type { Game, Status } from './origin.ts'
import { type ReverseRound, reverseStatus } from './reverse-round.ts'

export type Round = GuessRound | ReverseRound

export type RoundOf<G extends Game> = Extract<Round, { game: G }>

export function statusOf(round: Round): Status {
  return round.game === 'guess' ? guessStatus(round) : reverseStatus(round)
}
