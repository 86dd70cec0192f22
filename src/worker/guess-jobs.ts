import type { Lexicon } from '../core/lexicon.ts'
import type { Word } from '../core/word.ts'
import { type Advice, advise, type Question } from '../solver/guess/advice.ts'
import { coachRound, type Review } from '../solver/guess/coach.ts'
import { everydayLine, type Line } from '../solver/guess/line.ts'
import openerCosts from '../solver/guess/opener-costs.json'
import type { IsTimeUp } from '../solver/guess/time-limit.ts'
import { answersLeft, type PlayedRound } from '../solver/guess/words-left.ts'
import type { Search } from '../solver/search.ts'

export type { Advice, Suggestion, WordsThatFit } from '../solver/guess/advice.ts'
export type { Review, RowReview } from '../solver/guess/coach.ts'
export type { Contradiction, Slip, Tile } from '../solver/guess/contradiction.ts'
export type { Lesson } from '../solver/guess/lesson.ts'
export type { Line } from '../solver/guess/line.ts'
export type { Option } from '../solver/guess/verdict.ts'
export type { PlayedRound } from '../solver/guess/words-left.ts'

/** The player waits three seconds at most, and starting the worker takes some of them. */
const SEARCH_MS = 2600

/** A hint interrupts play, so it is given less. */
const HINT_MS = 1000

function timeUpAfter(milliseconds: number): IsTimeUp {
  const deadline = performance.now() + milliseconds
  return () => performance.now() > deadline
}

export const guessJobs = {
  *answersLeft(lexicon: Lexicon, round: PlayedRound): Search<(readonly Word[])[]> {
    yield
    return answersLeft(lexicon, round)
  },

  coachRound: (lexicon: Lexicon, round: PlayedRound): Search<Review, Review> =>
    coachRound(lexicon, openerCosts, round, timeUpAfter(SEARCH_MS)),

  everydayLine: (lexicon: Lexicon, round: PlayedRound): Search<Line> =>
    everydayLine(lexicon, openerCosts, round),

  adviseGuess: (lexicon: Lexicon, question: Pick<Question, 'rows' | 'rule'>): Search<Advice, Advice> =>
    advise(lexicon, openerCosts, { ...question, count: 5, everydayOnly: false }, timeUpAfter(SEARCH_MS)),

  hintGuess: (lexicon: Lexicon, question: Pick<Question, 'rows' | 'rule'>): Search<Advice, Advice> =>
    advise(lexicon, openerCosts, { ...question, count: 1, everydayOnly: true }, timeUpAfter(HINT_MS)),
}
