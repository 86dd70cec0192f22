import { CLUES, type Clues, score } from '../../../core/score.ts'
import { copiesOf, type Word } from '../../../core/word.ts'

/** Wrong ways to work out clues, which Help shows going wrong. Nothing else may use one. */
export const WRONG_METHODS = {
  sorted: (guess, answer) => score(guess, answer).toSorted((a, b) => CLUES.indexOf(b) - CLUES.indexOf(a)),
  everyCopy: (guess, answer) =>
    score(guess, answer).map((clue, position) =>
      clue === 'absent' && answer.includes(guess.charAt(position)) ? 'present' : clue,
    ),
  onePass: (guess, answer) =>
    [...guess].map((letter, position) => {
      if (answer[position] === letter) return 'correct'
      return copiesOf(letter, guess.slice(0, position)) < copiesOf(letter, answer) ? 'present' : 'absent'
    }),
  notInWord: (guess, answer) => {
    const clues = score(guess, answer)
    const struckOut = [...guess].filter((_, position) => clues[position] === 'absent')
    return clues.map((clue, position) => (struckOut.includes(guess.charAt(position)) ? 'absent' : clue))
  },
} satisfies Record<string, (guess: Word, answer: Word) => Clues>

export interface Mistake {
  readonly name: string
  readonly method: keyof typeof WRONG_METHODS
  readonly guess: Word
  readonly answer: Word
  readonly lesson: string
}
