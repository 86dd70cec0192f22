import type { Lexicon } from '../core/lexicon.ts'
import { type Pasted, readPastedGrids } from '../core/pasted-grids.ts'
import { seededRandom, shuffled } from '../core/random.ts'
import type { Rule } from '../core/rules.ts'
import type { Word } from '../core/word.ts'
import { appraiseGrid } from '../solver/reverse/appraise-grid.ts'
import { type Doubt, doubtAnswer } from '../solver/reverse/doubt-answer.ts'
import { type Generated, generatePuzzle, levelIn } from '../solver/reverse/generate.ts'
import { findStuck, nextHint, solutionToShow } from '../solver/reverse/hint.ts'
import { reviewRound } from '../solver/reverse/review.ts'
import { solveGrid } from '../solver/reverse/solve-grid.ts'
import type { Search } from '../solver/search.ts'

export type { Appraisal, Grade } from '../solver/reverse/appraise-grid.ts'
export type { HintAdvice } from '../solver/reverse/hint.ts'
export type { Obstacle } from '../solver/reverse/obstacle.ts'
export type { ReverseReview } from '../solver/reverse/review.ts'
export type { PinnedGrid, RowWords, SolvedGrid } from '../solver/reverse/solve-grid.ts'

interface PracticeRequest {
  readonly rule: Rule
  readonly seed: number
  /** The answers of earlier Practice rounds. */
  readonly played: readonly Word[]
  /** Answers that would spoil an open Daily. */
  readonly barred: readonly Word[]
}

/** The answers played least often come first, so none returns until the rest have been played or do not suit. */
function generateReverse(
  lexicon: Lexicon,
  { rule, seed, played, barred }: PracticeRequest,
): Search<Generated | undefined> {
  const random = seededRandom(seed)
  const times = new Map<Word, number>()
  for (const word of played) times.set(word, (times.get(word) ?? 0) + 1)
  const answers = shuffled(
    lexicon.answers.filter((word) => !barred.includes(word)),
    random,
  ).sort((a, b) => (times.get(a) ?? 0) - (times.get(b) ?? 0))
  return generatePuzzle(lexicon, answers, levelIn(lexicon.language, rule), random)
}

function* readGrids(_: null, text: string): Search<Pasted> {
  // While the player is still typing, this job is overtaken here.
  yield
  return readPastedGrids(text)
}

function* checkAnswer(lexicon: Lexicon, answer: Word): Search<Doubt | undefined> {
  yield
  return doubtAnswer(lexicon, answer)
}

export const reverseJobs = {
  generateReverse,
  reverseHint: nextHint,
  reverseSolution: solutionToShow,
  reverseStuck: findStuck,
  reverseReview: reviewRound,
  checkAnswer,
  solveGrid,
  appraiseGrid,
  readGrids,
}
