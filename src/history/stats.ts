import { type Day, dayAt, type Time } from '../core/days.ts'
import type { Mode } from '../core/origin.ts'
import { resultOf } from '../core/result.ts'
import { type Round, statusOf } from '../core/round.ts'
import { countWins, scaleOf } from '../core/stats/distribution.ts'
import { type Streak, streakOf, wonWhileOpen } from '../core/stats/streak.ts'
import { levelsOf, type Variant, variantOf } from '../core/variant.ts'
import { type Baseline, entryTime, type Figures, isWrongTime } from './baseline.ts'

export { type Streak, wonWhileOpen }

/** `distribution` follows the variant's `Scale`. Outside Daily, a streak is wins in a row. */
export interface Stats extends Figures {
  /** The middle time of a timed game's wins that took no hint, in milliseconds. */
  readonly usualTime: number | undefined
  /** The shortest of those. */
  readonly bestTime: number | undefined
}

export function lastPlayedAt(round: Round): Time {
  return round.moves.at(-1)?.at ?? round.startedAt
}

/**
 * Oldest first, given `rounds` in the order of their keys. A round that a wrong clock dated follows the Practice
 * round begun before it, since ids never go back; in other modes nothing tells, and it goes first.
 */
export function inOrderPlayed(rounds: readonly Round[], now: Time): Round[] {
  let time = 0
  const timed = rounds.map((round) => {
    if (!isWrongTime(lastPlayedAt(round), now)) time = lastPlayedAt(round)
    else if (round.origin.mode !== 'practice') time = 0
    return { round, time }
  })
  return timed.sort((a, b) => a.time - b.time).map(({ round }) => round)
}

/** To the nearest, but 100 only if every round was won. */
export function winPercent({ played, won }: Figures): number {
  return Math.min(won < played ? 99 : 100, Math.round((100 * won) / played))
}

/** A record dated after today comes from a wrong clock. It is kept, and ignored until its date. */
export function isDue({ origin }: Round, now: Time): boolean {
  return !('day' in origin) || origin.day <= dayAt(now)
}

/** Figures from another game count for these rounds, and no others. */
export function takesBaseline(variant: Variant, mode: Mode): boolean {
  return variant === 'guess' && mode === 'daily'
}

export function isWinOn(day: Day, round: Round): boolean {
  return 'day' in round.origin && round.origin.day === day && wonWhileOpen(round)
}

/** The figures for the `rounds` of one variant and mode. Only finished rounds count as played. */
export function statsOf(
  variant: Variant,
  mode: Mode,
  rounds: readonly Round[],
  now: Time,
  baseline?: Baseline,
): Stats {
  const imported = takesBaseline(variant, mode) ? baseline : undefined
  const scale = scaleOf(variant)
  const finished = rounds.filter((round) => isDue(round, now) && statusOf(round) !== 'playing')
  const countedDay = imported?.includesEntryDay && dayAt(entryTime(imported, now))
  const uncounted = finished.filter((round) => !countedDay || !isWinOn(countedDay, round))
  const wins = uncounted.map(resultOf).filter(({ status }) => status === 'won')
  const unaided = scale.isOfHints ? wins.filter(({ costs }) => costs[0] === 0) : []
  const times = unaided.map(({ costs }) => costs[1]).sort((a, b) => a - b)
  const { current, best } =
    mode === 'daily' ? countStreak(finished, imported, now) : winsInARow(inOrderPlayed(finished, now))
  return {
    played: uncounted.length + (imported?.played ?? 0),
    won: wins.length + (imported?.won ?? 0),
    streak: current,
    bestStreak: best,
    distribution: countWins(
      scale,
      wins.map(({ costs }) => costs[0]),
    ).map((count, bar) => count + (imported?.distribution[bar] ?? 0)),
    usualTime: times[Math.floor((times.length - 1) / 2)],
    bestTime: times[0],
  }
}

function winsInARow(finished: readonly Round[]): { current: number; best: number } {
  let current = 0
  let best = 0
  for (const round of finished) {
    current = statusOf(round) === 'won' ? current + 1 : 0
    best = Math.max(best, current)
  }
  return { current, best }
}

/** Streaks at which a backup is suggested: 7, 30, and every hundred. */
export function isMilestone(streak: number): boolean {
  return streak === 7 || streak === 30 || (streak > 0 && streak % 100 === 0)
}

/**
 * A baseline's streak is a run that ends on the date it was entered. That date's Daily adds one if it is won here
 * and the figures do not include it, and ends the run only if it is lost afterwards.
 * A Reverse date is won at any level, and lost only at all three.
 */
export function countStreak(dailies: readonly Round[], baseline: Baseline | undefined, now: Time): Streak {
  const today = dayAt(now)
  const wins = new Set<Day>()
  /** When each lost date was lost. */
  const losses = new Map<Day, Time>()
  const lostRounds = new Map<Day, number>()
  for (const round of dailies) {
    if (round.origin.mode !== 'daily' || round.origin.day > today) continue
    if (wonWhileOpen(round)) wins.add(round.origin.day)
    else if (statusOf(round) !== 'playing') {
      const { day } = round.origin
      lostRounds.set(day, (lostRounds.get(day) ?? 0) + 1)
      if ((lostRounds.get(day) ?? 0) >= levelsOf(variantOf(round)).length)
        losses.set(day, round.moves.at(-1)?.at ?? 0)
    }
  }

  const enteredAt = baseline ? entryTime(baseline, now) : 0
  const day = dayAt(enteredAt)
  const isLostSince = !wins.has(day) && (losses.get(day) ?? 0) > enteredAt
  const brought =
    baseline && baseline.streak > 0 && day <= today && !isLostSince
      ? { day, run: baseline.streak + Number(wins.has(day) && !baseline.includesEntryDay) }
      : undefined
  const streak = streakOf({ won: wins, lost: losses, today, isYesterdayOpen: true, brought })
  return { ...streak, best: Math.max(streak.best, baseline?.bestStreak ?? 0) }
}
