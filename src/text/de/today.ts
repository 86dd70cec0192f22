import type { Day } from '../../core/days.ts'
import { traitsOf } from '../../core/variant.ts'
import type { Text } from '../text.ts'
import { dates } from './dates.ts'
import { counted, games } from './grammar.ts'
import { names } from './names.ts'

/** Further off than this, a weekday would not say which day is meant. */
const isNear = (day: Day, today: Day) => Math.abs(today - day) < 7

const streakOf = (days: number) => `Serie von ${counted(days, 'Tag', 'Tagen')}`

export const today = {
  title: dates.weekday,
  clock: (today) => `Laut diesem Gerät ist heute der ${dates.long(today)}. Das liegt vor dem ersten Rätsel.`,
  progress: (done, all) => (done > 0 ? `${done} von ${all} fertig` : `${games(all)} offen`),
  motto: 'Finde das Wort. Dann finde die Versuche.',
  newPuzzles: (at, now) => `Neue Rätsel in ${dates.timeLeft(at - now)}, um ${dates.time(at)}.`,
  myGames: 'Meine Spiele',
  moreGames: 'Mehr Spiele',
  otherLanguages: 'In anderer Sprache raten',
  moreWays: 'Noch mehr',
  game: 'Spiel',

  gameName: (variant) =>
    traitsOf(variant).level === 'free' ? names.variant(variant) : names.fullVariant(variant),
  shortName(variant) {
    const { level, boards, length } = traitsOf(variant)
    // "Buchstaben" is too long for the button.
    return level || boards ? names.shortVariant(variant) : `${length} Felder`
  },

  pitch: {
    guess: 'Ein Wort, sechs Versuche',
    reverse: 'Finde die Versuche',
    boards: 'Mehrere Wörter zugleich',
    lengths: 'Raten, kürzer oder länger',
  },

  play: 'Los',
  goOn: 'Weiter',
  state: {
    playing: 'Angefangen',
    wonInGuesses: (guesses) => `Im ${guesses}. Versuch`,
    wonInTime: (clock) => `Gelöst in ${clock}`,
    lost: 'Diesmal nicht',
  },
  streak: (days) => `Serie ${days}`,
  puzzleOf: (day, today) => (isNear(day, today) ? `Von ${dates.weekday(day)}` : dates.inList(day, today)),
  friendsPuzzle: (maker) => (maker ? `Rätsel von ${maker}` : 'Freundesrätsel'),

  done: 'Für heute bist du fertig.',
  shareDay: 'Tag teilen',

  atStake: {
    open: (game, day) => `Noch offen: ${game} von ${dates.weekday(day)}.`,
    keep: (streak, closes, daysAway) =>
      `Gewinne bis ${daysAway > 0 ? 'morgen, ' : ''}${dates.time(closes)}, dann hält deine ${streakOf(streak)}.`,
    others: (count) => `${counted(count, 'weiteres Spiel wartet', 'weitere Spiele warten')} auch.`,
  },
  missed: (game, day, today, streak) =>
    `Du hast ${game} am ${isNear(day, today) ? dates.weekday(day) : dates.short(day)} verpasst. Deine ${streakOf(streak)} ist vorbei.`,

  pins: {
    title: 'Meine Spiele wählen',
    about:
      'Angeheftete Spiele bleiben unter „Heute“. Jedes andere, das du spielst, kommt für eine Woche dazu.',
    save: 'Anheften',
  },

  ways: {
    practice: { name: 'Übung', about: 'So viele Runden, wie du magst.' },
    archive: { name: 'Archiv', about: 'Das Rätsel jedes früheren Tages.' },
    maker: { name: 'Eigene', about: 'Erstelle ein Rätsel und verschicke es.' },
    solver: { name: 'Löser', about: 'Für Spiele von anderswo.' },
  },

  midnight: {
    offer: (local) => `Noch ${dates.weekday(local)}? Wechsle den Tag erst um Mitternacht.`,
    accept: 'Ja',
    setting: 'Meine Mitternacht',
    detail: (outAt) =>
      `Neue Rätsel erscheinen bei dir um ${dates.time(outAt)}. Bleib bis Mitternacht bei deinem Datum; das neuere Rätsel ist nur einen Fingertipp entfernt.`,
  },
} satisfies Text['today']
