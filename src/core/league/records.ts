import { streaksOf } from './form.ts'
import { isChampion, type Season } from './periods.ts'
import type { Player } from './players.ts'
import { dayWinning, type Entrant } from './table.ts'

export interface GroupRecord {
  readonly kind: 'bestWeek' | 'weeksWon' | 'daysRunning' | 'streak'
  readonly figure: number
  readonly holders: readonly Player[]
}

/** The most puzzles that follow each other, of `numbers` in order. */
export function longestRun(numbers: readonly number[]): number {
  let [longest, run] = [0, 0]
  numbers.forEach((number, place) => {
    run = numbers[place - 1] === number - 1 ? run + 1 : 1
    longest = Math.max(longest, run)
  })
  return longest
}

/** A week of one lucky day is no record. */
const DAYS_FOR_BEST_WEEK = 5

export function recordsOf({ league, tables, since }: Season): GroupRecord[] {
  if (since !== undefined) return []
  const weeks = tables('week').filter(({ isOver }) => isOver)
  const winsTheDay = dayWinning(league)
  const most = (kind: GroupRecord['kind'], figureOf: (entrant: Entrant) => number): GroupRecord[] => {
    const figures = league.entrants.map(figureOf)
    const figure = Math.max(...figures)
    const holders = league.entrants
      .filter((_, place) => figures[place] === figure)
      .map(({ player }) => player)
    return figure > 1 ? [{ kind, figure, holders }] : []
  }
  const full = weeks
    .flatMap(({ standings }) => standings)
    .filter(({ entries }) => entries.length >= DAYS_FOR_BEST_WEEK)
  const best = full.reduce((least, { mean }) => Math.min(least, mean), Number.POSITIVE_INFINITY)
  const holders = [...new Set(full.filter(({ mean }) => mean === best).map(({ player }) => player))]
  return [
    ...(holders.length > 0 ? [{ kind: 'bestWeek', figure: best, holders } as const] : []),
    ...most('weeksWon', ({ player }) => weeks.filter((week) => isChampion(player, week)).length),
    ...most('daysRunning', ({ entries }) =>
      longestRun(entries.filter(winsTheDay).map(({ number }) => number)),
    ),
    ...most('streak', ({ entries }) => streaksOf(league.game, entries, 0).best),
  ]
}
