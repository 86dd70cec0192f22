import { openDays } from '../../core/days.ts'
import { readGuessCode } from '../../core/guess-code.ts'
import { newGuessRound } from '../../core/guess-round.ts'
import { inLanguage } from '../../core/language/language.ts'
import { nextAnswer } from '../../core/practice.ts'
import type { PuzzleSource } from '../../play/find-round.ts'

// A new round's rule is a placeholder: until the first row stands, the play screen takes it from Settings.
export const guessSource: PuzzleSource<'guess'> = {
  dated: (origin, { words }) =>
    newGuessRound(
      origin,
      { ...inLanguage(words.language), answer: words.dailyAnswer(origin.day), message: '' },
      'free',
    ),

  /** Its answer is one that Practice has not used yet, and that no open Daily has. */
  async practice(origin, random, played, { words, now }) {
    const lexicon = await words.lexicon()
    const open = openDays(now()).map(words.dailyAnswer)
    const answers = lexicon.answers.filter((answer) => !open.includes(answer))
    const answer = nextAnswer(answers, played, random)
    if (!answer) throw new Error('The word list has no answers.')
    return newGuessRound(origin, { ...inLanguage(words.language), answer, message: '' }, 'free')
  },

  async custom(code) {
    const read = readGuessCode(code)
    if (read.kind !== 'puzzle') return read
    return { kind: 'round', round: newGuessRound({ mode: 'custom', code: read.code }, read.puzzle, 'free') }
  },
}
