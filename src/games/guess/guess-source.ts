import { newGuessRound } from '../../core/guess-round.ts'
import type { PuzzleSource } from '../../play/find-round.ts'
import { guessAnswer } from '../../words/guess-schedule.ts'

// A new round's rule is a placeholder: until the first row stands, the play screen takes it from Settings.
export const guessSource: PuzzleSource<'guess'> = {
  game: 'guess',
  dated: (origin) => newGuessRound(origin, { answer: guessAnswer(origin.day), message: '' }, 'free'),
  practice: async (origin, random) => (await import('./practice-round.ts')).practiceRound(origin, random),
  custom: async (code) => (await import('./custom-round.ts')).customRound(code),
}
