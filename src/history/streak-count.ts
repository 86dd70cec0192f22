import { type Day, dayAt, type Time } from '../core/days.ts'
import { type Round, statusOf } from '../core/round.ts'
import type { Baseline } from './baseline.ts'
import { wonWhileOpen } from './merge.ts'

export interface Streak {
  readonly current: number
  readonly best: number
  /** Yesterday, when its Daily is still to be won and a run of wins leads up to it. */
  readonly hangsOn: Day | undefined
}

/**
 * A streak is a run of consecutive dates whose Daily was won while it was open. A baseline's streak is a run
 * that ends on the date it was entered: that date's Daily adds one if it is won here, and ends the run only if
 * it is lost afterwards.
 */
export function countStreak(dailies: readonly Round[], baseline: Baseline | undefined, now: Time): Streak {
  const today = dayAt(now)
  const wins = new Set<Day>()
  /** When each lost date was lost. */
  const losses = new Map<Day, Time>()
  for (const round of dailies) {
    if (round.origin.mode !== 'daily' || round.origin.day > today) continue
    if (wonWhileOpen(round)) wins.add(round.origin.day)
    else if (statusOf(round) !== 'playing') losses.set(round.origin.day, round.moves.at(-1)?.at ?? 0)
  }

  /** The length of the run that ends on each date. */
  const runs = new Map<Day, number>()
  const entered = baseline && baseline.streak > 0 ? dayAt(baseline.enteredAt) : Number.POSITIVE_INFINITY
  const isLostSince = (losses.get(entered) ?? Number.NEGATIVE_INFINITY) > (baseline?.enteredAt ?? 0)
  const dates = new Set(entered <= today && !isLostSince ? [...wins, entered] : wins)
  let best = baseline?.bestStreak ?? 0
  for (const day of [...dates].sort((a, b) => a - b)) {
    const before = Math.max(runs.get(day - 1) ?? 0, day === entered ? (baseline?.streak ?? 0) : 0)
    const run = before + (wins.has(day) ? 1 : 0)
    runs.set(day, run)
    best = Math.max(best, run)
  }

  const yesterday = today - 1
  const isUndecided = (day: Day): boolean => !runs.has(day) && !losses.has(day)
  const waiting = isUndecided(yesterday) && !losses.has(today) ? (runs.get(yesterday - 1) ?? 0) : 0
  // While yesterday is still open, the run before it stands; today's win joins it once yesterday is won.
  const latest = runs.get(today) ?? (isUndecided(today) ? (runs.get(yesterday) ?? 0) : 0)
  const isOvertaken = entered === today && (baseline?.streak ?? 0) > waiting
  return {
    current: Math.max(latest, waiting),
    best,
    hangsOn: waiting > 0 && !isOvertaken ? yesterday : undefined,
  }
}
