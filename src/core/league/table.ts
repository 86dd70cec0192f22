import { type Day, isoDate, weekday } from '../days.ts'
import { mean } from '../mean.ts'
import { compareScores, costOf, type Entry, isWin } from './entry.ts'
import {
  ALL_LEAGUE_GAMES,
  gamesOf,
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

/** Whether two or more of the players have a result in it. */
export function isContested(players: readonly Player[], table: Table): boolean {
  const games = gamesOf(table)
  const plays = ({ isRemoved, sheets }: Player): boolean =>
    !isRemoved && sheets.some(({ game }) => games.includes(game))
  return players.filter(plays).length > 1
}

/** The table that was last looked at, else the most played game, of those that two or more play if there is one. */
export function openingTable(players: readonly Player[], last: string): Table {
  const tables = tablesPlayed(players)
  const games = tables.filter((table) => table !== OUT_OF_SIX)
  return (
    tables.find((table) => table === last) ??
    [...games, ...tables].find((table) => isContested(players, table)) ??
    games[0] ??
    'wordle'
  )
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

/** One week, from Monday, one month, or all time, which has no ends. */
export interface Span {
  readonly period: Period
  readonly first: Day
  /** The first day after it. */
  readonly after: Day
}

export function spanAt(period: Period, day: Day): Span {
  if (period === 'all') return { period, first: Number.NEGATIVE_INFINITY, after: Number.POSITIVE_INFINITY }
  const monthStart = (day: Day): Day => day - Number(isoDate(day).slice(-2)) + 1
  const first = period === 'week' ? day - weekday(day) : monthStart(day)
  return { period, first, after: period === 'week' ? first + 7 : monthStart(first + 31) }
}

/** The league in the period that holds `today`. A result's date is its puzzle's. */
export function during(league: League, period: Period, today: Day): League {
  if (period === 'all') return league
  const span = spanAt(period, today)
  const [first, after] = [puzzleOfDay(league.game, span.first), puzzleOfDay(league.game, span.after)]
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

/** Tells whether a result of the league is the best of its puzzle. Ties share the day, and a loss wins nothing. */
export function dayWinning({ game, entrants }: League): (entry: Entry) => boolean {
  const best = new Map<number, Entry>()
  for (const { entries } of entrants) {
    for (const entry of entries) {
      const other = best.get(entry.number)
      if (isWin(game, entry) && (!other || compareScores(entry, other) < 0)) best.set(entry.number, entry)
    }
  }
  return (entry) => {
    const winner = best.get(entry.number)
    return winner !== undefined && compareScores(entry, winner) === 0
  }
}

/** The ranking, best first, and below it those who have played too few. */
export function standingsOf(
  league: League,
  missedCosts: (entries: readonly Entry[]) => readonly number[] = () => [],
): Standing[] {
  const { entrants } = league
  const winsTheDay = dayWinning(league)
  const keenest = entrants.reduce((most, { entries }) => Math.max(most, entries.length), 0)
  const rows = entrants.map(({ player, entries }) => ({
    player,
    entries,
    mean: mean([...entries.map(costOf), ...missedCosts(entries)]),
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
