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
