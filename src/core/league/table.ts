import { type Day, isoDate, weekday } from '../days.ts'
import { mean } from '../mean.ts'
import { compareScores, costOf, type Entry, isWin } from './entry.ts'
import {
  ALL_LEAGUE_GAMES,
  isForeign,
  isOutOfSix,
  type LeagueGame,
  OUT_OF_SIX,
  puzzleOfDay,
  type Table,
} from './games.ts'
import { OWN_SENDER } from './group.ts'
import { outOfSixEntries } from './out-of-six.ts'
import { entriesOf, type Player } from './players.ts'

export const PERIODS = ['week', 'month', 'all'] as const

export type Period = (typeof PERIODS)[number]

/** A player with their results in one game, in the puzzles' order. */
export interface Entrant {
  readonly player: Player
  readonly entries: readonly Entry[]
}

/** A group's results in one table. */
export interface League {
  readonly game: Table
  readonly entrants: readonly Entrant[]
}

/** Those that the chats hold come first, the most played at the front; then those that only the player plays. */
export function gamesPlayed(players: readonly Player[]): LeagueGame[] {
  const sheets = players.flatMap((player) => (player.isRemoved ? [] : player.sheets))
  const countOf = (game: LeagueGame): number =>
    sheets.reduce(
      (count, sheet) =>
        count + (sheet.game === game && sheet.sender !== OWN_SENDER ? sheet.entries.length : 0),
      0,
    )
  return ALL_LEAGUE_GAMES.filter((game) => sheets.some((sheet) => sheet.game === game)).sort(
    (a, b) => countOf(b) - countOf(a),
  )
}

/** The games played, after Out of six where two of its games are among them. */
export function tablesPlayed(players: readonly Player[]): Table[] {
  const games = gamesPlayed(players)
  return games.filter(isOutOfSix).length > 1 ? [OUT_OF_SIX, ...games] : games
}

/** Today's date on the player's own calendar, and that of the app's Dailies. */
export type Todays = Readonly<Record<'local' | 'app', Day>>

/** Other games change at the player's own midnight. */
export function todayOf(table: Table, todays: Todays): Day {
  return isForeign(table) ? todays.local : todays.app
}

export function leagueOf(players: readonly Player[], game: Table): League {
  const entrants = players
    .filter((player) => !player.isRemoved)
    .map((player) => ({
      player,
      entries: game === OUT_OF_SIX ? outOfSixEntries(player) : entriesOf(player, game),
    }))
  return { game, entrants: entrants.filter(({ entries }) => entries.length > 0) }
}

/** The first day of the week, from Monday, or the month that holds `today`, and the first day after it. */
function spanOf(period: Period, today: Day): [Day, Day] {
  if (period === 'all') return [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY]
  const monthStart = (day: Day): Day => day - Number(isoDate(day).slice(-2)) + 1
  const start = period === 'week' ? today - weekday(today) : monthStart(today)
  return [start, period === 'week' ? start + 7 : monthStart(start + 31)]
}

export function isDuring(period: Period, today: Day, day: Day): boolean {
  const [first, after] = spanOf(period, today)
  return first <= day && day < after
}

/** The league in the period that holds `today`. A result's date is its puzzle's. */
export function during(league: League, period: Period, today: Day): League {
  if (period === 'all') return league
  const [first = 0, after = 0] = spanOf(period, today).map((day) => puzzleOfDay(league.game, day))
  return withPuzzles(league, (number) => number >= first && number < after)
}

/** Without the results that are more than a day ahead, which wait for their date. */
export function soFar(league: League, today: Day): League {
  return withPuzzles(league, (number) => isOut(league.game, number, today))
}

function withPuzzles(league: League, isWanted: (number: number) => boolean): League {
  const entrants = league.entrants.map(({ player, entries }) => ({
    player,
    entries: entries.filter(({ number }) => isWanted(number)),
  }))
  return { game: league.game, entrants: entrants.filter(({ entries }) => entries.length > 0) }
}

export interface Standing extends Entrant {
  /** Equal averages share one. None for whoever played under half as many as the keenest. */
  readonly rank: number | undefined
  /** Of what the game counts: in Reverse, hints. */
  readonly mean: number
  /** Of the Reverse puzzles that were solved. */
  readonly meanSeconds: number | undefined
  readonly daysWon: number
}

/** The ranking, best first, and below it those who have played too few. */
export function standingsOf({ game, entrants }: League): Standing[] {
  const best = new Map<number, Entry>()
  for (const { entries } of entrants) {
    for (const entry of entries) {
      const other = best.get(entry.number)
      if (isWin(game, entry) && (!other || compareScores(entry, other) < 0)) best.set(entry.number, entry)
    }
  }
  const winsTheDay = (entry: Entry): boolean => {
    const winner = best.get(entry.number)
    return winner !== undefined && compareScores(entry, winner) === 0
  }
  const keenest = entrants.reduce((most, { entries }) => Math.max(most, entries.length), 0)
  const rows = entrants.map(({ player, entries }) => ({
    player,
    entries,
    mean: mean(entries.map(costOf)),
    meanSeconds: meanSecondsOf(entries),
    daysWon: entries.filter(winsTheDay).length,
  }))
  type Row = (typeof rows)[number]
  const isRanked = (row: Row): boolean => row.entries.length * 2 >= keenest
  const compare = (a: Row, b: Row): number =>
    Number(isRanked(b)) - Number(isRanked(a)) ||
    a.mean - b.mean ||
    (a.meanSeconds ?? Number.MAX_VALUE) - (b.meanSeconds ?? Number.MAX_VALUE)
  rows.sort((a, b) => compare(a, b) || b.daysWon - a.daysWon || b.entries.length - a.entries.length)
  let rank = 0
  return rows.map((row, place) => {
    const above = rows[place - 1]
    if (!above || compare(above, row) !== 0) rank = place + 1
    return { ...row, rank: isRanked(row) ? rank : undefined }
  })
}

function meanSecondsOf(entries: readonly Entry[]): number | undefined {
  const times: number[] = []
  for (const entry of entries) if ('seconds' in entry && !entry.gaveUp) times.push(entry.seconds)
  return times.length > 0 ? mean(times) : undefined
}

/** The puzzles that anybody has played, in order. */
export function puzzlesPlayed({ entrants }: League): number[] {
  const numbers = new Set<number>()
  for (const { entries } of entrants) for (const { number } of entries) numbers.add(number)
  return [...numbers].sort((a, b) => a - b)
}

/** Wordle changes at local midnight, so a friend in the east can be a day ahead. A later number is a slip. */
export function isOut(game: Table, number: number, today: Day): boolean {
  return number <= puzzleOfDay(game, today + 1)
}

export interface DayResult {
  readonly player: Player
  readonly entry: Entry
  readonly winsTheDay: boolean
}

/** Everybody's result for one puzzle, best first. */
export function resultsOfPuzzle({ game, entrants }: League, number: number): DayResult[] {
  const results = entrants
    .flatMap(({ player, entries }) => {
      const entry = entries.findLast((other) => other.number === number)
      return entry ? { player, entry } : []
    })
    .sort((a, b) => compareScores(a.entry, b.entry))
  return results.map(({ player, entry }) => ({
    player,
    entry,
    winsTheDay: isWin(game, entry) && compareScores(entry, results[0]?.entry ?? entry) === 0,
  }))
}
