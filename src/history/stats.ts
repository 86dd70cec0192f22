import { dayAt, type Time } from '../core/days.ts'
import { guessesOf, MAX_GUESSES } from '../core/guess-round.ts'
import type { Game, Mode } from '../core/origin.ts'
import { hintCount, timeSpent } from '../core/reverse-round.ts'
import { type Round, statusOf } from '../core/round.ts'
import type { Baseline, Figures } from './baseline.ts'
import { countStreak } from './streak-count.ts'

/** Reverse wins with this many hints or more share the last bar. */
export const MANY_HINTS = 4

/** In Reverse, `distribution` counts wins by hints taken, from none. Outside Daily, a streak is wins in a row. */
export interface Stats extends Figures {
  /** The middle time of the Reverse wins, in milliseconds. */
  readonly usualTime: number | undefined
}

export function lastPlayedAt(round: Round): Time {
  return round.moves.at(-1)?.at ?? round.startedAt
}

/** A record dated after today comes from a wrong clock. It is kept, and ignored until its date. */
export function isDue({ origin }: Round, now: Time): boolean {
  return !('day' in origin) || origin.day <= dayAt(now)
}

/** The bar of the distribution that a won round belongs to. */
export function barOf(round: Round): number {
  return round.game === 'guess' ? guessesOf(round).length - 1 : Math.min(hintCount(round), MANY_HINTS)
}

/** The figures for the `rounds` of one game and mode. Only finished rounds count as played. */
export function statsOf(
  game: Game,
  mode: Mode,
  rounds: readonly Round[],
  now: Time,
  baseline?: Baseline,
): Stats {
  const imported = game === 'guess' && mode === 'daily' ? baseline : undefined
  const finished = rounds.filter((round) => isDue(round, now) && statusOf(round) !== 'playing')
  const wins = finished.filter((round) => statusOf(round) === 'won')
  const distribution = Array.from(
    { length: game === 'guess' ? MAX_GUESSES : MANY_HINTS + 1 },
    (_, bar) => imported?.distribution[bar] ?? 0,
  )
  for (const bar of wins.map(barOf)) distribution[bar] = (distribution[bar] ?? 0) + 1
  const times = wins
    .filter((round) => round.game === 'reverse')
    .map(timeSpent)
    .sort((a, b) => a - b)
  const { current, best } =
    mode === 'daily' ? countStreak(finished, imported, now) : winsInARow(finished, wins)
  return {
    played: finished.length + (imported?.played ?? 0),
    won: wins.length + (imported?.won ?? 0),
    streak: current,
    bestStreak: best,
    distribution,
    usualTime: times[Math.floor((times.length - 1) / 2)],
  }
}

function winsInARow(finished: readonly Round[], wins: readonly Round[]): { current: number; best: number } {
  const won = new Set(wins)
  let current = 0
  let best = 0
  for (const round of [...finished].sort((a, b) => lastPlayedAt(a) - lastPlayedAt(b))) {
    current = won.has(round) ? current + 1 : 0
    best = Math.max(best, current)
  }
  return { current, best }
}

/** Streaks at which a backup is suggested: 7, 30, and every hundred. */
export function isMilestone(streak: number): boolean {
  return streak === 7 || streak === 30 || (streak > 0 && streak % 100 === 0)
}
