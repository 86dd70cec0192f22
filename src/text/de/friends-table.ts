import { startOf } from '../../core/days.ts'
import type { Text } from '../text.ts'
import { dates } from './dates.ts'
import { score, spokenScore, tableName, unitOf } from './friends-games.ts'
import { and, counted, number, numberWord } from './grammar.ts'

const format = (options: Intl.DateTimeFormatOptions) =>
  new Intl.DateTimeFormat('de', { ...options, timeZone: 'UTC' })

const periods = { week: 'Woche', month: 'Monat', all: 'Gesamt' }

/** More names than this are counted, not listed. */
const MOST_NAMES = 3
const people = (count: number) => counted(count, 'Person', 'Personen')
const players = (names: readonly string[]) => (names.length > MOST_NAMES ? people(names.length) : and(names))
const onDays = (count: number) => `an ${counted(count, 'Tag', 'Tagen')}`
const dayWins = (count: number) => counted(count, 'Tagessieg', 'Tagessiege')

export const table = {
  period: 'Zeitraum',
  periods,
  spanName({ period, first, after }, today) {
    if (period === 'all') return periods.all
    if (period === 'month') return dates.monthAndYear(first)
    const isOneMonth = dates.monthAndYear(first) === dates.monthAndYear(after - 1)
    const isOld = today - first > 300
    return format({
      day: 'numeric',
      month: isOneMonth && !isOld ? 'long' : 'short',
      ...(isOld && { year: 'numeric' }),
    }).formatRange(startOf(first), startOf(after - 1))
  },
  subtitle: (game) => `${tableName(game)} · ${unitOf(game).other} im Schnitt`,
  earlier: (period) => (period === 'week' ? 'Vorige Woche' : 'Voriger Monat'),
  later: (period) => (period === 'week' ? 'Nächste Woche' : 'Nächster Monat'),
  dayInitial: (day) => format({ weekday: 'narrow' }).format(startOf(day)),
  columns: { played: 'Spiele', daysWon: 'Siege', mean: 'Ø' },
  empty: 'Noch keine Ergebnisse in diesem Spiel.',
  nothingNew: (period) => `${period === 'week' ? 'Diese Woche' : 'Diesen Monat'} noch keine Ergebnisse.`,
  missingDays: (days, period) =>
    days.length > MOST_NAMES
      ? `An ${number(days.length)} dieser Tage hat niemand ein Ergebnis. Fehlt ein Teil des Chats?`
      : `Am ${and(days.map((day) => (period === 'week' ? dates.weekday(day) : dates.short(day))))} hat niemand ein Ergebnis. Fehlt ein Teil des Chats?`,
  missedAsFour: 'Ein verpasster Tag zählt als 4.',
  missedAsLoss: 'Ein verpasster Tag zählt als Niederlage.',
  outOfSix: 'Wordle, seine Verwandten und Fivefold zusammen. Bei mehreren an einem Tag zählt der Schnitt.',
  waiting: (results) =>
    results === 1
      ? '1 Ergebnis liegt über einen Tag in der Zukunft und wartet auf sein Datum.'
      : `${number(results)} Ergebnisse liegen über einen Tag in der Zukunft und warten auf ihr Datum.`,
  unranked: 'Zu wenige Spiele für einen Platz',
  isYou: '(du)',
  played: (count) => `${number(count)} gespielt`,
  daysWon: (count) => counted(count, 'Sieg', 'Siege'),
  streak: (days) => `Serie ${number(days)}`,
  mean: 'Schnitt',
  spokenDay: (game, day, result, isBest) =>
    `${dates.weekday(day)}, ${spokenScore(game, result)}${isBest ? ', Tagessieg' : ''}.`,
} satisfies Text['friends']['table']

const WON = { week: 'die Woche', month: 'den Monat', all: 'die Gesamtwertung' }
const LED = { week: 'diese Woche', month: 'diesen Monat', all: 'insgesamt' }

/** A name can be "Du", so it always stands in the nominative. Chats are read back, so no sentence has a colon. */
export const recap = {
  won: (names, period, isYou) =>
    `${players(names)} ${names.length > 1 ? 'gewinnen' : isYou ? 'gewinnst' : 'gewinnt'} ${WON[period]}.`,
  leads: (names, period, isYou) =>
    `${players(names)} ${names.length > 1 ? 'führen' : isYou ? 'führst' : 'führt'} ${LED[period]}.`,
  winsRunning: (count, period) =>
    `Das sind ${numberWord(count)} ${period === 'week' ? 'Wochen' : 'Monate'} in Folge.`,
  wins: (count) => (count === 1 ? 'Der erste Sieg!' : `Das sind schon ${numberWord(count)} Siege.`),
  personalBest: (name, game, result) => `Persönlicher Rekord – ${name} mit ${score(game, result)}.`,
  passed: (name, other) => `Plätze getauscht – jetzt erst ${name}, dann ${other}.`,
  daysRunning: (name, days) => `${dayWins(days)} in Folge – ${name}.`,
  daysWon: (name, days) => `Die meisten Tagessiege – ${name} mit ${number(days)}.`,
  played: (count, days) => `${people(count)} ${count === 1 ? 'hat' : 'haben'} ${onDays(days)} mitgespielt.`,
} satisfies Text['friends']['recap']

export const todayLine = {
  stillToPlay: (names) => `Noch nicht gespielt: ${players(names)}.`,
  allPlayed: 'Alle haben heute gespielt.',
  nonePlayed: 'Heute noch keine Ergebnisse.',
} satisfies Text['friends']['todayLine']

export const champions = {
  title: 'Champions',
  names: players,
  showEarlier: 'Frühere zeigen',
  records: 'Rekorde',
  record: {
    bestWeek: 'Bester Wochenschnitt',
    weeksWon: 'Meiste Wochensiege',
    daysRunning: 'Meiste Tagessiege in Folge',
    streak: 'Längste Serie',
  },
} satisfies Text['friends']['champions']

export const profile = {
  rivalry: 'Im Duell',
  against: 'Gegen',
  nothingInCommon: 'Kein gemeinsames Rätsel.',
  ties: (count) => `${number(count)} remis`,
  spoken: (first, second, wins, losses, ties) =>
    `${first}: ${onDays(wins)} besser. ${second}: ${onDays(losses)} besser. Unentschieden: ${number(ties)}.`,
  run: (name, count) => (count === 1 ? `Zuletzt vorn: ${name}.` : `Zuletzt ${count}-mal vorn: ${name}.`),
  games: 'Spiele',
  summary: (played, bestStreak) => `${number(played)} gespielt · beste Serie ${number(bestStreak)}`,
  spread: (game, bars) =>
    `${unitOf(game).other} und wie oft. ${bars.map(({ label, count }) => `${label === 'X' ? 'nicht gelöst' : label}: ${number(count)}`).join(', ')}.`,
  lately: 'Zuletzt (oben ist gut)',
  recent: (game, results) =>
    `Letzte Ergebnisse, das älteste zuerst: ${results.map((result) => spokenScore(game, result)).join('; ')}.`,
  guessTheirs: 'Versuche erraten',
  play: 'Spielen',
  won: (count, period) =>
    period === 'week'
      ? counted(count, 'Wochensieg', 'Wochensiege')
      : counted(count, 'Monatssieg', 'Monatssiege'),
} satisfies Text['friends']['profile']

export const sharing = {
  shareTable: 'Tabelle teilen',
  share: 'Teilen',
  copyPicture: 'Bild kopieren',
  savePicture: 'Bild sichern',
  copyLink: 'Link kopieren',
  copyText: 'Text kopieren',
  picture: 'Die Tabelle als Bild',
  link: 'Wer den Link hat, sieht Namen und Ergebnisse.',
  pictureCopied: 'Bild kopiert. Füge es im Chat ein und kopiere dann den Link.',
  pictureSaved: 'Suche das Bild in deinen Downloads.',
  noPicture: 'Dieser Browser konnte das Bild nicht erstellen. Kopiere den Link oder den Text.',
  copied: 'Kopiert.',
  byHand: 'Der Browser erlaubt das Kopieren nicht. Markiere den Text und kopiere ihn selbst.',
  textToCopy: 'Text zum Kopieren',
} satisfies Text['friends']['sharing']

export const options = {
  otherGames: 'Spiele, die nur eine Person spielt',
  missedDay: 'Ein verpasster Tag zählt',
  missedDays: { '': 'Nicht', four: 'Als 4', loss: 'Verloren' },
  missedDayDetail: 'In Spielen mit sechs Versuchen, sobald der Tag vorbei ist.',
} satisfies Text['friends']['options']
