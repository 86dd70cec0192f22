import { type GuessRound, newGuessRound } from '../../core/guess-round.ts'
import type { Origin } from '../../core/origin.ts'
import type { Random } from '../../core/random.ts'
import { practiceAnswer } from '../play/practice-answer.ts'

export async function practiceRound(origin: Origin, random: Random): Promise<GuessRound> {
  return newGuessRound(origin, { answer: await practiceAnswer('guess', random), message: '' }, 'free')
}
