import { openDays } from '../../core/days.ts'
import { type GuessRound, newGuessRound } from '../../core/guess-round.ts'
import type { Origin } from '../../core/origin.ts'
import { nextAnswer } from '../../core/practice.ts'
import type { Random } from '../../core/random.ts'
import { history } from '../../play/history.ts'
import { guessAnswer } from '../../words/guess-schedule.ts'
import { lexicon } from '../../words/lexicon.ts'

/** Its answer is one that Practice has not used yet, and that no open Daily has. */
export async function practiceRound(origin: Origin, random: Random): Promise<GuessRound> {
  const { rounds } = await history.list('guess', 'practice')
  const open = openDays(Date.now()).map(guessAnswer)
  const answers = lexicon.answers.filter((answer) => !open.includes(answer))
  const played = rounds.map((round) => round.puzzle.answer)
  const answer = nextAnswer(answers, played, random)
  if (!answer) throw new Error('The word list has no answers.')
  return newGuessRound(origin, { answer, message: '' }, 'free')
}
