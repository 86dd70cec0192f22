import { CLUES, type Clues, score } from '../../../core/score.ts'
import { copiesOf, type Word } from '../../../core/word.ts'

/** A wrong way to work out clues, which Help shows going wrong. Nothing else may use one. */
export interface Mistake {
  readonly name: string
  readonly guess: Word
  readonly answer: Word
  readonly wrongClues: (guess: Word, answer: Word) => Clues
  readonly lesson: string
}

export const MISTAKES: readonly Mistake[] = [
  {
    name: 'Counting colours, not places',
    guess: 'puppy' as Word,
    answer: 'apple' as Word,
    wrongClues: (guess, answer) =>
      score(guess, answer).toSorted((a, b) => CLUES.indexOf(b) - CLUES.indexOf(a)),
    lesson: 'The totals match, yet it says that APPLE starts with P. Each clue belongs to its own tile.',
  },
  {
    name: '“Different place” for every copy',
    guess: 'alley' as Word,
    answer: 'apple' as Word,
    wrongClues: (guess, answer) =>
      score(guess, answer).map((clue, position) =>
        clue === 'absent' && answer.includes(guess.charAt(position)) ? 'present' : clue,
      ),
    lesson: 'It promises two Ls. APPLE has one, and the first L has used it up.',
  },
  {
    name: 'One pass, from left to right',
    guess: 'geese' as Word,
    answer: 'those' as Word,
    wrongClues: (guess, answer) =>
      [...guess].map((letter, position) => {
        if (answer[position] === letter) return 'correct'
        return copiesOf(letter, guess.slice(0, position)) < copiesOf(letter, answer) ? 'present' : 'absent'
      }),
    lesson:
      'The first E grabs the only copy, which belongs to the last E. Right places must be settled first.',
  },
  {
    name: 'Reading × as “not in the word”',
    guess: 'eerie' as Word,
    answer: 'crane' as Word,
    wrongClues: (guess, answer) => {
      const clues = score(guess, answer)
      const struckOut = [...guess].filter((_, position) => clues[position] === 'absent')
      return clues.map((clue, position) => (struckOut.includes(guess.charAt(position)) ? 'absent' : clue))
    },
    lesson:
      'Cross off every E, and you rule out CRANE itself. The spare Es only say that it has no second one.',
  },
]
