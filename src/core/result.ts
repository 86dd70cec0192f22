import { boardsOf, boardsStatus } from './boards-round.ts'
import { guessStatus, rowsOf } from './guess-round.ts'
import type { Status } from './origin.ts'
import { hintCount, reverseStatus, timeSpent } from './reverse-round.ts'
import { perGame } from './round.ts'
import type { Clues } from './score.ts'
import type { Word } from './word.ts'

/** All that merging, stats, calendars and the result panel know of a round. */
export interface Result {
  readonly status: Status
  /** Less is better, and the first difference decides: guesses then moves, or hints then milliseconds. */
  readonly costs: readonly [number, number]
  readonly answers: readonly Word[]
  /** The rows of clues on each board. */
  readonly grids: readonly (readonly Clues[])[]
}

export const resultOf = perGame<Result>({
  guess(round) {
    const grid = rowsOf(round).map((row) => row.clues)
    const costs = [grid.length, round.moves.length] as const
    return { status: guessStatus(round), costs, answers: [round.puzzle.answer], grids: [grid] }
  },
  reverse: (round) => ({
    status: reverseStatus(round),
    costs: [hintCount(round), timeSpent(round)],
    answers: [round.puzzle.answer],
    grids: [round.puzzle.rows],
  }),
  boards: (round) => ({
    status: boardsStatus(round),
    costs: [round.moves.length, round.moves.length],
    answers: round.puzzle.answers,
    grids: boardsOf(round).map(({ rows }) => rows.map((row) => row.clues)),
  }),
})
