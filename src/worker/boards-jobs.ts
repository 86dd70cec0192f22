import { coachBoards } from '../solver/boards/coach.ts'

export type { BoardAfter, GuessReview, LastWord } from '../solver/boards/coach.ts'
export type { Estimate } from '../solver/boards/estimate.ts'

export const boardsJobs = { coachBoards }
