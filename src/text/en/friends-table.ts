import { type Day, startOf } from '../../core/days.ts'
import type { Score } from '../../core/league/entry.ts'
import { leagueTraits, type Table } from '../../core/league/games.ts'
import type { Period, Span } from '../../core/league/table.ts'
import { dates } from './dates.ts'
import { score, spokenScore, tableName } from './friends-games.ts'
import { and, counted, number, numberWord, plural } from './grammar.ts'

const format = (options: Intl.DateTimeFormatOptions) =>
  new Intl.DateTimeFormat('en-GB', { ...options, timeZone: 'UTC' })

const periods: Record<Period, string> = { week: 'Week', month: 'Month', all: 'All time' }

/** "14–20 December", "December 2026" or "All time". */
function spanName({ period, first, after }: Span, today: Day): string {
  if (period === 'all') return periods.all
  if (period === 'month') return dates.monthAndYear(first)
  const isOneMonth = dates.monthAndYear(first) === dates.monthAndYear(after - 1)
  const isOld = today - first > 300
  return format({
    day: 'numeric',
    month: isOneMonth && !isOld ? 'long' : 'short',
    ...(isOld && { year: 'numeric' }),
  }).formatRange(startOf(first), startOf(after - 1))
}

/** More names than this are counted, not listed. */
const MOST_NAMES = 3
const players = (names: readonly string[]) =>
  names.length > MOST_NAMES ? counted(names.length, 'player') : and(names)

export const table = {
  period: 'Period',
  periods,
  spanName,
  /** Under the dates. */
  subtitle: (game: Table) => `${tableName(game)} · average ${leagueTraits(game).counts}`,
  earlier: (period: Period): string => (period === 'week' ? 'Earlier week' : 'Earlier month'),
  later: (period: Period): string => (period === 'week' ? 'Later week' : 'Later month'),
  /** "M", over Monday's column. */
  dayInitial: (day: Day) => format({ weekday: 'narrow' }).format(startOf(day)),
  /** Over columns of the picture, so one short word each. */
  columns: { played: 'Played', daysWon: 'Won', mean: 'Avg' },
  empty: 'No results in this game yet.',
  nothingNew: (period: Period): string =>
    period === 'week' ? 'No results this week yet.' : 'No results this month yet.',
  missingDays: (days: readonly Day[], period: Period) =>
    days.length > MOST_NAMES
      ? `Nobody has a result on ${number(days.length)} of these days. Is part of the chat missing?`
      : `Nobody has a result for ${and(days.map((day) => (period === 'week' ? dates.weekday(day) : dates.short(day))))}. Is part of the chat missing?`,
  missedAsFour: 'A missed day counts as a 4.',
  missedAsLoss: 'A missed day counts as a loss.',
  outOfSix: 'Wordle, its kin and Fivefold together. Several on one date count as their mean.',
  waiting: (results: number) =>
    results === 1
      ? '1 result is dated more than a day ahead, and waits for its date.'
      : `${number(results)} results are dated more than a day ahead, and wait for their dates.`,
  unranked: 'Too few played to rank',
  isYou: '(you)',
  played: (count: number) => `${number(count)} played`,
  daysWon: (count: number) => `${counted(count, 'day')} won`,
  streak: (days: number) => `streak ${number(days)}`,
  /** Spoken before a player's figure. */
  mean: 'average',
  spokenDay: (game: Table, day: Day, result: Score, isBest: boolean) =>
    `${dates.weekday(day)}, ${spokenScore(game, result)}${isBest ? ', best of the day' : ''}.`,
}

const THE: Record<Period, string> = { week: 'the week', month: 'the month', all: 'the table' }

/**
 * A name can be "You", and says nothing of gender, so most sentences keep it away from the verb. They are posted in
 * chats that are read back, so none has a colon. `isYou` is true when the only name is "You".
 */
export const recap = {
  won: (names: readonly string[], period: Period, isYou: boolean) =>
    `${players(names)} ${names.length > 1 ? 'share' : isYou ? 'take' : 'takes'} ${THE[period]}.`,
  leads: (names: readonly string[], period: Period, isYou: boolean) =>
    `${players(names)} ${names.length > 1 || isYou ? 'lead' : 'leads'} ${THE[period]}.`,
  /** These two follow `won`, and are about the champion. */
  winsRunning: (count: number, period: Period) =>
    `That makes ${numberWord(count)} ${period === 'week' ? 'weeks' : 'months'} in a row.`,
  wins: (count: number) => (count === 1 ? 'A first win!' : `That makes ${numberWord(count)} wins.`),
  personalBest: (name: string, game: Table, result: Score) =>
    `A personal best for ${name}, with ${score(game, result)}.`,
  /** They stood the other way round in the week or month before. */
  passed: (name: string, other: string, isYou: boolean) =>
    `${name} ${isYou ? 'climb' : 'climbs'} above ${other}.`,
  daysRunning: (name: string, days: number) => `A run of ${numberWord(days)} days won for ${name}.`,
  daysWon: (name: string, days: number) => `The most days went to ${name}, with ${numberWord(days)}.`,
  played: (count: number, days: number) =>
    `${counted(count, 'player')} took part, over ${counted(days, 'day')}.`,
}

/** The group's line on Today, after who leads. */
export const todayLine = {
  stillToPlay: (names: readonly string[]) => `Still to play: ${players(names)}.`,
  allPlayed: 'Everyone has played today.',
  nonePlayed: 'No results today yet.',
}

export const champions = {
  title: 'Champions',
  names: players,
  showEarlier: 'Show earlier',
  records: 'Records',
  record: {
    bestWeek: 'Best week’s average',
    weeksWon: 'Most weeks won',
    daysRunning: 'Most days won in a row',
    streak: 'Longest streak',
  },
}

/** The dialog that opens on a tap on a player. */
export const profile = {
  rivalry: 'Head to head',
  against: 'Against',
  nothingInCommon: 'They have no puzzle in common.',
  ties: (count: number) => counted(count, 'tie'),
  spoken: (first: string, second: string, wins: number, losses: number, ties: number) =>
    `${first} did better on ${counted(wins, 'day')}, ${second} on ${number(losses)}, with ${counted(ties, 'tie')}.`,
  /** Of the puzzles that both played. */
  run: (name: string, count: number) =>
    count === 1 ? `The last one went to ${name}.` : `The last ${numberWord(count)} went to ${name}.`,
  games: 'Games',
  summary: (played: number, bestStreak: number) =>
    `${number(played)} played · best streak ${number(bestStreak)}`,
  /** The label of a bar is a score, or X for the losses. */
  spread: (game: Table, bars: readonly { label: string; count: number }[]) =>
    `Results by ${leagueTraits(game).counts}. ${bars.map(({ label, count }) => `${label === 'X' ? 'not solved' : label}: ${number(count)}`).join(', ')}.`,
  lately: 'Lately (up is good)',
  recent: (game: Table, results: readonly Score[]) =>
    `Latest results, oldest first: ${results.map((result) => spokenScore(game, result)).join('; ')}.`,
  guessTheirs: 'Guess their guesses',
  play: 'Play',
  won: (count: number, period: Period) =>
    `${number(count)} ${period === 'week' ? plural(count, { one: 'week', other: 'weeks' }) : plural(count, { one: 'month', other: 'months' })} won`,
}

export const sharing = {
  shareTable: 'Share table',
  share: 'Share',
  copyPicture: 'Copy picture',
  savePicture: 'Save picture',
  copyLink: 'Copy link',
  copyText: 'Copy as text',
  picture: 'The table as a picture',
  link: 'Anyone with this link sees the names and results.',
  pictureCopied: 'Picture copied. Paste it in the chat, then copy the link.',
  pictureSaved: 'Look for the picture in your downloads.',
  noPicture: 'This browser could not make the picture. Copy the link or the text instead.',
  copied: 'Copied.',
  byHand: 'This browser does not allow copying. Select the text and copy it.',
  textToCopy: 'Text to copy',
}

/** In the group's dialog. */
export const options = {
  otherGames: 'Games that one player plays',
  missedDay: 'A missed day counts as',
  missedDays: { '': 'Nothing', four: 'A 4', loss: 'A loss' },
  missedDayDetail: 'In games of six guesses, once the day is over.',
}
