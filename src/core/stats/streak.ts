import { closingTime } from '../days.ts'
import { type Round, statusOf } from '../round.ts'

/** Whether the round is a Daily that was won before it closed. A later win is a win, but is in no streak. */
export function wonWhileOpen(round: Round): boolean {
  const { origin, moves } = round
  return (
    origin.mode === 'daily' && statusOf(round) === 'won' && (moves.at(-1)?.at ?? 0) < closingTime(origin.day)
  )
}

/** A player's days. They may be dates or puzzle numbers: anything that counts up by one each day. */
export interface DaysPlayed {
  readonly won: ReadonlySet<number>
  /** Those that can no longer be won. */
  readonly lost: Pick<ReadonlySet<number>, 'has'>
  readonly today: number
  /** Whether yesterday's puzzle can still be won today, as Fivefold's can. */
  readonly isYesterdayOpen: boolean
  /** A run that was played in another game, and the day on which it ends. */
  readonly brought?: { readonly day: number; readonly run: number } | undefined
}

export interface Streak {
  readonly current: number
  readonly best: number
  /** Yesterday, when it is still to be won and a run of wins leads up to it. */
  readonly hangsOn: number | undefined
}

/** A streak is a run of days won one after another. It stands for as long as the next day can still be won. */
export function streakOf({ won, lost, today, isYesterdayOpen, brought }: DaysPlayed): Streak {
  /** The length of the run that ends on each day. */
  const runs = new Map<number, number>()
  let best = 0
  for (const day of [...new Set(brought ? [...won, brought.day] : won)].sort((a, b) => a - b)) {
    const played = (runs.get(day - 1) ?? 0) + Number(won.has(day))
    const run = Math.max(played, day === brought?.day ? brought.run : 0)
    runs.set(day, run)
    best = Math.max(best, run)
  }

  const yesterday = today - 1
  const isUndecided = (day: number): boolean => !runs.has(day) && !lost.has(day)
  const latest = runs.get(today) ?? (isUndecided(today) ? (runs.get(yesterday) ?? 0) : 0)
  // While yesterday is still open, the run before it stands; today's win joins it once yesterday is won.
  const isWaiting = isYesterdayOpen && isUndecided(yesterday) && !lost.has(today)
  const waiting = isWaiting ? (runs.get(yesterday - 1) ?? 0) : 0
  const isOvertaken = brought?.day === today && brought.run > waiting + Number(won.has(today))
  return {
    current: Math.max(latest, waiting),
    best,
    hangsOn: waiting > 0 && !isOvertaken ? yesterday : undefined,
  }
}
