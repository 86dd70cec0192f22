import { newReverseRound } from '../../core/reverse-play.ts'
import type { ReverseMove, ReverseRound } from '../../core/reverse-round.ts'
import type { Rule } from '../../core/rules.ts'
import { score } from '../../core/score.ts'
import type { Word } from '../../core/word.ts'

export interface Step {
  /** A word that the row takes, and so its clues. */
  readonly example: string
  /** What to do in the row. Without it, the example is on the board from the start. */
  readonly task?: string
}

/** A warm-up. Its answer is a teaching word, so it is never a Daily's. */
export interface Lesson {
  readonly answer: string
  /** Top to bottom. They are played from the bottom up, as a puzzle is. */
  readonly steps: readonly Step[]
  readonly moral: string
}

/** Free's is the game itself. The others each invite a word that earns the clues, and that the rule refuses. */
export const LESSONS: Record<Rule, Lesson> = {
  free: {
    answer: 'house',
    steps: [
      { example: 'train', task: 'Five × need a word with no letter of HOUSE at all, such as TRAIN.' },
      {
        example: 'funny',
        task: 'A ↔\uFE0E needs a letter of HOUSE from another place: H, U, S or E. FUNNY is one way.',
      },
      {
        example: 'mouse',
        task: 'The answer is HOUSE, and the ✓ letters are given. Type one letter that makes another word, then Enter.',
      },
    ],
    moral:
      'That is Reverse: find a word for each row, in any order. Hard and Strict each add a rule between the rows.',
  },
  hard: {
    answer: 'plant',
    steps: [
      {
        example: 'white',
        task: 'It works upwards too: this row may find only a letter that the rows below have. Try BREAD.',
      },
      { example: 'store' },
      {
        example: 'thick',
        task: 'STORE found T, so every row below it must use T. LUCKY earns these clues: see if Hard takes it.',
      },
    ],
    moral:
      'That is Hard: a letter found in one row is in every row below. So choose your ↔\uFE0E letters to agree.',
  },
  strict: {
    answer: 'stone',
    steps: [
      {
        example: 'magic',
        task: 'Now five × letters that no row has spent. The number on a key is the row that spent it.',
      },
      { example: 'wrote' },
      {
        example: 'stove',
        task: 'Letters ruled out stay out! WROTE has spent W and R. Type R to make STORE, and see.',
      },
    ],
    moral:
      'That is Strict: letters ruled out stay out, letters found stay in, and a ↔\uFE0E moves. Fill the tight rows first.',
  },
}

export function lessonRound(rule: Rule): ReverseRound {
  const { steps } = LESSONS[rule]
  const answer = LESSONS[rule].answer as Word
  const rows = steps.map(({ example }) => score(example as Word, answer))
  const moves = steps.flatMap(({ example, task }, row): ReverseMove[] =>
    task ? [] : [{ kind: 'fill', row, word: example as Word, at: 0, elapsed: 0 }],
  )
  return {
    ...newReverseRound({ mode: 'practice', id: 'warm-up' }, { answer, rows, guesses: [] }, rule),
    moves,
  }
}
