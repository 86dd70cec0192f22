import { type Day, dayAt, type Time } from '../core/days.ts'
import { MAX_GUESSES } from '../core/guess-round.ts'
import type { Game, Mode } from '../core/origin.ts'
import { type Result, resultOf } from '../core/result.ts'
import { type Round, statusOf } from '../core/round.ts'
import { levelsOf, traitsOf, type Variant, variantOf } from '../core/variant.ts'
import { type Baseline, entryTime, type Figures, isWrongTime } from './baseline.ts'
import { wonWhileOpen } from './merge.ts'

/** `distribution` follows the variant's `Bars`. Outside Daily, a streak is wins in a row. */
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

/** How a variant's wins are counted: one bar for each first cost from `least`, the last taking any greater. */
interface Bars {
  readonly least: number
  readonly count: number
  /** Whether the second cost is milliseconds. */
  readonly isTimed: boolean
}

const BARS: Record<Game, (variant: Variant) => Bars> = {
  guess: () => ({ least: 1, count: MAX_GUESSES, isTimed: false }),
  reverse: () => ({ least: 0, count: 5, isTimed: true }),
  // A win takes a guess for each board, and up to five more.
  boards: (variant) => ({ least: traitsOf(variant).boards ?? 1, count: MAX_GUESSES, isTimed: false }),
}

export function barsOf(variant: Variant): Bars {
  return BARS[traitsOf(variant).game](variant)
}

/** The bar of the distribution that a win belongs to. */
export function barOf({ least, count }: Bars, { costs }: Result): number {
  return Math.min(costs[0] - least, count - 1)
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
  const bars = barsOf(variant)
  const finished = rounds.filter((round) => isDue(round, now) && statusOf(round) !== 'playing')
  const countedDay = imported?.includesEntryDay && dayAt(entryTime(imported, now))
  const uncounted = finished.filter((round) => !countedDay || !isWinOn(countedDay, round))
  const wins = uncounted.map(resultOf).filter(({ status }) => status === 'won')
  const winBars = wins.map((win) => barOf(bars, win))
  const unaided = bars.isTimed ? wins.filter(({ costs }) => costs[0] === 0) : []
  const times = unaided.map(({ costs }) => costs[1]).sort((a, b) => a - b)
  const { current, best } =
    mode === 'daily' ? countStreak(finished, imported, now) : winsInARow(inOrderPlayed(finished, now))
  return {
    played: uncounted.length + (imported?.played ?? 0),
    won: wins.length + (imported?.won ?? 0),
    streak: current,
    bestStreak: best,
    distribution: Array.from(
      { length: bars.count },
      (_, bar) => winBars.filter((won) => won === bar).length + (imported?.distribution[bar] ?? 0),
    ),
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

export interface Streak {
  readonly current: number
  readonly best: number
  /** Yesterday, when its Daily is still to be won and a run of wins leads up to it. */
  readonly hangsOn: Day | undefined
}

/**
 * A streak is a run of consecutive dates whose Daily was won while it was open. A baseline's streak is a run
 * that ends on the date it was entered: that date's Daily adds one if it is won here and the figures do not include
 * it, and ends the run only if it is lost afterwards. A Reverse date is won at any level, and lost only at all three.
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

  /** The length of the run that ends on each date. */
  const runs = new Map<Day, number>()
  const enteredAt = baseline ? entryTime(baseline, now) : 0
  const entered = baseline && baseline.streak > 0 ? dayAt(enteredAt) : Number.POSITIVE_INFINITY
  const isLostSince = (losses.get(entered) ?? Number.NEGATIVE_INFINITY) > enteredAt
  const dates = new Set(entered <= today && !isLostSince ? [...wins, entered] : wins)
  let best = baseline?.bestStreak ?? 0
  for (const day of [...dates].sort((a, b) => a - b)) {
    const win = wins.has(day) ? 1 : 0
    const brought = day === entered && baseline ? baseline.streak + (baseline.includesEntryDay ? 0 : win) : 0
    const run = Math.max((runs.get(day - 1) ?? 0) + win, brought)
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
