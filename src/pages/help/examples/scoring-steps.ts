import { type Clue, score } from '../../../core/score.ts'
import { positionsOf, type Word } from '../../../core/word.ts'

export interface ScoringStep {
  readonly pass: 1 | 2
  readonly position: number
  readonly clue: Clue
  /** Where in the answer the copy lies that this tile uses up, if it gets one. */
  readonly copy: number | undefined
}

/** The tiles in the order in which they are settled. It decides no clue: it retells what `score` said. */
export function stepsOf(guess: Word, answer: Word): ScoringStep[] {
  const clues = score(guess, answer)
  const steps: ScoringStep[] = positionsOf(guess)
    .filter((position) => clues[position] === 'correct')
    .map((position) => ({
      pass: 1,
      position,
      clue: 'correct',
      copy: position,
    }))
  for (const [position, clue] of clues.entries()) {
    if (clue === 'correct') continue
    const isFree = (place: number): boolean =>
      answer[place] === guess[position] && steps.every((step) => step.copy !== place)
    steps.push({
      pass: 2,
      position,
      clue,
      copy: clue === 'present' ? positionsOf(answer).find(isFree) : undefined,
    })
  }
  return steps
}
