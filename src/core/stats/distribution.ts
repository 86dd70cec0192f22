import { guessesAllowed } from '../boards-round.ts'
import { traitsOf, type Variant } from '../variant.ts'

/** The scores that a win can have, and how many of them share a bar. */
export interface Scale {
  readonly least: number
  readonly most: number
  readonly barWidth: number
  /** Hints have no limit, so the last bar also takes any more than `most`. */
  readonly isOfHints: boolean
}

export interface Bar {
  /** "3", "4+", "4–10", or "X" for a loss. */
  readonly label: string
  readonly count: number
}

const MANY_HINTS = 4
const MOST_BARS = 6

/** For a game that allows so many `guesses`, or gives points in a `range`, or else is scored by hints. */
export function scaleFor(game: {
  guesses?: number
  boards?: number
  range?: readonly [number, number]
}): Scale {
  const { guesses, boards = 1, range } = game
  const [least, most] = range ?? (guesses ? [boards, guesses] : [0, MANY_HINTS])
  const barWidth = range ? Math.ceil((most - least + 1) / MOST_BARS) : 1
  return { least, most, barWidth, isOfHints: !guesses && !range }
}

export function scaleOf(variant: Variant): Scale {
  const { game, boards = 1 } = traitsOf(variant)
  return scaleFor(game === 'reverse' ? {} : { guesses: guessesAllowed(boards), boards })
}

/** The place of the bar that a win with this score belongs to. */
export function barOf({ least, most, barWidth }: Scale, score: number): number {
  return Math.floor((Math.min(score, most) - least) / barWidth)
}

/** How many of the wins belong to each bar. */
export function countWins(scale: Scale, scores: readonly number[]): number[] {
  const bars = scores.map((score) => barOf(scale, score))
  const length = barOf(scale, scale.most) + 1
  return Array.from({ length }, (_, place) => bars.filter((bar) => bar === place).length)
}

/**
 * The bars of a player's chart, or none where a single bar would stand alone. Imported figures may give wins with
 * no score: while those are most of the wins, the losses would tower over the rest, and are left out as well.
 */
export function chartedBars(
  scale: Scale,
  { played, won, distribution }: { played: number; won: number; distribution: readonly number[] },
): Bar[] {
  const scored = distribution.reduce((total, count) => total + count, 0)
  const all = barsOf(scale, distribution, played - won)
  const bars = scored < won / 2 ? all.slice(0, -1) : all
  return bars.filter(({ count }) => count > 0).length > 1 ? bars : []
}

/** A bar for each count of `countWins`, and a last one for the losses. */
export function barsOf(
  { least, most, barWidth, isOfHints }: Scale,
  wins: readonly number[],
  losses: number,
): Bar[] {
  const labelOf = (from: number): string => {
    const to = Math.min(from + barWidth - 1, most)
    return from < to ? `${from}–${to}` : `${from}${isOfHints && from === most ? '+' : ''}`
  }
  const bars = wins.map((count, place) => ({ label: labelOf(least + place * barWidth), count }))
  return [...bars, { label: 'X', count: losses }]
}
