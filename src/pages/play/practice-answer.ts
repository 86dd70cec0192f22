import type { Game } from '../../core/origin.ts'
import { nextAnswer } from '../../core/practice.ts'
import type { Random } from '../../core/random.ts'
import type { Word } from '../../core/word.ts'
import { loadRounds } from '../../history/ranges.ts'
import { today } from '../../platform/clock.ts'
import { guessAnswer } from '../../words/guess-schedule.ts'
import { lexicon } from '../../words/lexicon.ts'

/** An answer that this game's Practice has not used yet, and that no open Daily has. */
export async function practiceAnswer(game: Game, random: Random): Promise<Word> {
  const { rounds } = await loadRounds(game, 'practice')
  const open = [guessAnswer(today()), guessAnswer(today() - 1)]
  const answers = lexicon.answers.filter((answer) => !open.includes(answer))
  const played = rounds.map((round) => round.puzzle.answer)
  const answer = nextAnswer(answers, played, random)
  if (!answer) throw new Error('The word list has no answers.')
  return answer
}
