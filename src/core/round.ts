import { type BoardsRound, boardsStatus } from './boards-round.ts'
import { type GuessRound, guessStatus } from './guess-round.ts'
import type { Game, Status } from './origin.ts'
import { type ReverseRound, reverseStatus } from './reverse-round.ts'

interface Rounds {
  guess: GuessRound
  reverse: ReverseRound
  boards: BoardsRound
}

export type RoundOf<G extends Game> = Rounds[G]

export type Round = RoundOf<Game>

export function isRoundOf<G extends Game>(game: G, round: Round): round is RoundOf<G> {
  return round.game === game
}

/** Each game's own answer to a question about a round. A game that is left out does not compile. */
export type PerGame<Answer> = { readonly [G in Game]: (round: RoundOf<G>) => Answer }

export function perGame<Answer>(table: PerGame<Answer>): (round: Round) => Answer {
  const answer = <G extends Game>(game: G, round: RoundOf<G>): Answer => table[game](round)
  return (round) => answer(round.game, round)
}

export const statusOf = perGame<Status>({ guess: guessStatus, reverse: reverseStatus, boards: boardsStatus })

/** A date that has a Daily reopens it, unless that was left unfinished and another device finished it later. */
export function roundOfDate<R extends Round>(daily: R | undefined, archive: R | undefined): R | undefined {
  const isFinished = (round: R | undefined): boolean => round !== undefined && statusOf(round) !== 'playing'
  return isFinished(archive) && !isFinished(daily) ? archive : (daily ?? archive)
}
