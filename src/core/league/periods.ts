import type { Day } from '../days.ts'
import type { Entry } from './entry.ts'
import { latestHeard } from './form.ts'
import { dayOfPuzzle, puzzleOfDay } from './games.ts'
import { type MissedDayRule, missedDayCost } from './missed-days.ts'
import type { Player } from './players.ts'
import { pushTo } from './results.ts'
import {
  type League,
  type Period,
  puzzlesPlayed,
  type Span,
  type Standing,
  soFar,
  spanAt,
  standingsOf,
} from './table.ts'

/** One week or month, or all time, with its ranking. */
export interface PeriodTable {
  readonly span: Span
  readonly standings: readonly Standing[]
  readonly isOver: boolean
  /** Those ranked first. Nobody leads a table of one. */
  readonly leaders: readonly Standing[]
  /** The leaders, once the period is over. */
  readonly champions: readonly Standing[]
}

/** Where a link's results stop. More may have been played since it was made. */
export interface LinkEnd {
  readonly lastDay: Day
  /** The last day that was over when the link was made. Somebody may still have been to play a later one. */
  readonly wholeUntil: Day
  /** The sharer's `heardUntil`. */
  readonly heardUntil?: Day | undefined
}

/** A league as it stands today. */
export interface Season {
  /** Without the results that wait for their date. */
  readonly league: League
  readonly today: Day
  readonly missedCost: number | undefined
  /** Set when results before this day were left out, as a link leaves them. */
  readonly since: Day | undefined
  /** The last day that a chat told of. What friends have played since is not known. */
  readonly heardUntil: Day | undefined
  readonly linkEnd: LinkEnd | undefined
  /** The periods that have results, oldest first. */
  readonly tables: (period: Period) => readonly PeriodTable[]
}

export function seasonOf(
  whole: League,
  today: Day,
  missedDay: MissedDayRule = '',
  since?: Day,
  linkEnd?: LinkEnd,
): Season {
  const league = soFar(whole, today)
  const missedCost = missedDayCost(league.game, missedDay)
  const heard = latestHeard(league, today)
  const heardUntil =
    linkEnd?.heardUntil ?? (heard === undefined ? undefined : dayOfPuzzle(league.game, heard))
  // Today can still be played, and a day that no chat has told of yet may have been.
  const lastMissable = puzzleOfDay(league.game, Math.min(today - 1, heardUntil ?? Number.NEGATIVE_INFINITY))

  const lastWhole = linkEnd ? Math.min(linkEnd.lastDay, linkEnd.wholeUntil) : today

  const tableOf = ([span, part]: [Span, League]): PeriodTable => {
    const missable = puzzlesPlayed(part).filter((number) => number <= lastMissable)
    const standings = standingsOf(part, (entries) => {
      if (missedCost === undefined) return []
      const played = new Set(entries.map(({ number }) => number))
      // A newcomer would never make up for the years before they joined.
      const from = span.period === 'all' ? (entries[0]?.number ?? 0) : Number.NEGATIVE_INFINITY
      return missable.filter((number) => number >= from && !played.has(number)).map(() => missedCost)
    })
    const isOver = span.after <= today
    const leaders = standings.length > 1 ? standings.filter(({ rank }) => rank === 1) : []
    const isWhole = (since ?? span.first) <= span.first && lastWhole >= span.after - 1
    return { span, standings, isOver, leaders, champions: isOver && isWhole ? leaders : [] }
  }

  const known: Partial<Record<Period, PeriodTable[]>> = {}
  const tables = (period: Period): PeriodTable[] => {
    known[period] ??= splitBy(period, league).map(tableOf)
    return known[period]
  }
  return { league, today, missedCost, since, heardUntil, linkEnd, tables }
}

function splitBy(period: Period, league: League): [Span, League][] {
  const { game } = league
  const parts: [Span, Map<Player, Entry[]>][] = []
  const partOf = new Map<number, Map<Player, Entry[]>>()
  for (const number of puzzlesPlayed(league)) {
    const day = dayOfPuzzle(game, number)
    let part = parts.at(-1)
    if (!part || day >= part[0].after) {
      part = [spanAt(period, day), new Map()]
      parts.push(part)
    }
    partOf.set(number, part[1])
  }
  for (const { player, entries } of league.entrants)
    for (const entry of entries) pushTo(partOf.get(entry.number) ?? new Map(), player, entry)
  return parts.map(([span, part]) => [
    span,
    { game, entrants: [...part].map(([player, entries]) => ({ player, entries })) },
  ])
}

/** The period that holds `day` or, while that is empty, the last one before it with results. */
export function tableAt(season: Season, period: Period, day = season.today): PeriodTable | undefined {
  const tables = season.tables(period)
  return tables.findLast(({ span }) => span.first <= day) ?? tables[0]
}

export function daysOf({ first, after }: Span): Day[] {
  return Array.from({ length: after - first }, (_, place) => first + place)
}

/** The past days of a week or month on which nobody has a result, since the league began. */
export function missingDays({ league, today, linkEnd }: Season, { span, standings }: PeriodTable): Day[] {
  if (span.period === 'all' || standings.length < 2) return []
  const played = new Set(puzzlesPlayed(league).map((number) => dayOfPuzzle(league.game, number)))
  const [began = today] = played
  return daysOf(span).filter(
    (day) => began < day && day < Math.min(today, linkEnd?.lastDay ?? today) && !played.has(day),
  )
}

/** Those who played in the last seven days, and have no result for today. */
export function stillToPlay({ league, today }: Season): Player[] {
  const todays = puzzleOfDay(league.game, today)
  return league.entrants
    .filter(({ entries }) => entries.some(({ number }) => number >= todays - 7))
    .filter(({ entries }) => !entries.some(({ number }) => number === todays))
    .map(({ player }) => player)
}

export function isChampion(player: Player, { champions }: PeriodTable): boolean {
  return champions.some((champion) => champion.player === player)
}
