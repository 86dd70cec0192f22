import type { PlayedRound } from '../../core/played-round.ts'
import type { Habit, Lapse } from '../../worker/guess-jobs.ts'
import { FEWEST_ROUNDS, type Reviewed } from './trends.ts'

/** A habit that has been cured drops out of sight. */
export const ROUNDS_WATCHED = 100

/** Once is no habit, and less than this is not worth a player's attention. */
const FEWEST_TIMES = 2
const LEAST_GUESSES_LOST = 0.5

export interface HabitCost {
  readonly habit: Habit
  readonly times: number
  readonly guessesLost: number
  /** A row of the player's own that shows it. */
  readonly example: { readonly round: PlayedRound; readonly lapse: Lapse }
}

/** The costliest first. `reviewed` is oldest first. None with too few rounds to tell. */
export function habitsOf(reviewed: readonly Reviewed[]): HabitCost[] | undefined {
  if (reviewed.length < FEWEST_ROUNDS) return undefined
  const byHabit = new Map<Habit, HabitCost>()
  for (const { round, summary } of reviewed.slice(-ROUNDS_WATCHED)) {
    for (const lapse of summary.lapses) {
      const known = byHabit.get(lapse.habit)
      byHabit.set(lapse.habit, {
        habit: lapse.habit,
        times: (known?.times ?? 0) + 1,
        guessesLost: (known?.guessesLost ?? 0) + lapse.guessesLost,
        example: known && worthOf(known.example.lapse) > worthOf(lapse) ? known.example : { round, lapse },
      })
    }
  }
  return [...byHabit.values()]
    .filter(({ times, guessesLost }) => times >= FEWEST_TIMES && guessesLost >= LEAST_GUESSES_LOST)
    .sort((a, b) => b.guessesLost - a.guessesLost)
}

/** The best example cost much, in a position with answers enough to be worth playing again. */
function worthOf({ guessesLost, among }: Lapse): number {
  return Math.min(among, 4) + Math.min(guessesLost, 0.5)
}

export const HABIT_TEXTS: Record<Habit, { readonly fault: string; readonly cure: string }> = {
  'ruled-out-place': {
    fault: 'You play a letter in a place already ruled out',
    cure: 'Move a ↔ letter to a new place each time: where it was, it cannot be right.',
  },
  'found-letter': {
    fault: 'You ignore a letter that you had found',
    cure: 'Keep your ✓ and ↔ letters, unless several words are left that differ in one place.',
  },
  'used-up-letter': {
    fault: 'You play a letter again after its ×',
    cure: 'Glance at the keyboard before you enter: a used-up letter wastes its tile.',
  },
  family: {
    fault: 'You guess through a family of look-alikes, one by one',
    cure: 'With words like _IGHT, spend a row on a word that tests several of the missing letters.',
  },
  'unlikely-answer': {
    fault: 'You try words that fit but are seldom answers',
    cure: 'Leave plain plurals, past forms and rare words until nothing else fits.',
  },
  risk: {
    fault: 'You risk running out of rows',
    cure: 'Count the words that fit against the rows left before you try one.',
  },
  'idle-tile': {
    fault: 'You spend tiles on rare or doubled letters',
    cure: 'While many words are left, play common letters, each once.',
  },
  'untested-letter': {
    fault: 'You leave a telling letter untested',
    cure: 'Think of a few words that fit, and test the letters in which they differ.',
  },
  'coarse-split': {
    fault: 'Your guesses leave too many words together',
    cure: 'Of the words that come to mind, play the one that shares letters with most of the others.',
  },
  opener: {
    fault: 'Your first guess finds out too little',
    cure: 'Open with different, common letters, and more consonants than vowels.',
  },
}
