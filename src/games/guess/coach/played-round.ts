import { type GuessRound, rowsOf } from '../../../core/guess-round.ts'
import type { PlayedRound } from '../../../worker/guess-jobs.ts'

export function playedRound(round: GuessRound): PlayedRound {
  return { answer: round.puzzle.answer, rows: rowsOf(round), rule: round.rule }
}
