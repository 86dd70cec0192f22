import type { ClueHabit } from '../../core/ignored-clues.ts'
import { mean } from '../../core/mean.ts'
import type { Word } from '../../core/word.ts'
import type { RowReview } from './coach.ts'
import { type Fault, hasShape } from './lesson.ts'

/** The kinds of lesson, gathered by what a player would have to do differently. */
export type Habit =
  | ClueHabit
  | 'family'
  | 'unlikely-answer'
  | 'risk'
  | 'idle-tile'
  | 'untested-letter'
  | 'coarse-split'
  | 'opener'

export interface Lapse {
  readonly habit: Habit
  readonly row: number
  readonly guessesLost: number
  /** How many words were left before the row. */
  readonly among: number
}

/** What trends and habits need of a review: small enough to cache by the thousand. */
export interface Summary {
  readonly skill: number
  readonly luck: number
  /** The guesses that the round's opener needs on average, with the coach playing on. */
  readonly expectedGuesses: number
  readonly lapses: readonly Lapse[]
}

const BY_FAULT: Record<Exclude<Fault['kind'], 'ignored-clue' | 'look-alikes'>, Habit> = {
  'unlikely-answer': 'unlikely-answer',
  'risked-loss': 'risk',
  'repeated-letter': 'idle-tile',
  'rare-letter': 'idle-tile',
  'vowel-heavy': 'untested-letter',
  'telling-letter': 'untested-letter',
  'more-groups': 'coarse-split',
  'easier-groups': 'coarse-split',
}

export function habitOf(fault: Fault, word: Word, row: number): Habit {
  if (row === 0) return 'opener'
  if (fault.kind === 'ignored-clue') return fault.habit
  if (fault.kind !== 'look-alikes') return BY_FAULT[fault.kind]
  return hasShape(word, fault.shape) ? 'family' : 'untested-letter'
}

export function summaryOf(rows: readonly RowReview[]): Summary {
  return {
    // Rounded down, so that only a faultless round reads 100.
    skill: Math.floor(mean(rows.map(({ skill }) => skill))),
    luck: Math.round(mean(rows.flatMap(({ luck }, row) => luck?.score ?? (row === 0 ? 50 : [])))),
    expectedGuesses: rows[0]?.played.guesses ?? 0,
    lapses: rows.flatMap(({ habit, guessesLost, before }, row) =>
      habit ? [{ habit, row, guessesLost, among: before.length }] : [],
    ),
  }
}
