import type { Text } from '../text.ts'
import { dates } from './dates.ts'
import { names } from './names.ts'

export const app = {
  title: (page) => `${page} · Fivefold`,
  loading: 'Lädt …',
  notNow: 'Später',

  header: {
    name: 'Fivefold',
    places: 'Bereiche',
    pages: {
      today: 'Heute',
      friends: 'Freunde',
      coach: 'Coach',
      stats: 'Bilanz',
      help: 'Hilfe',
      settings: 'Optionen',
    },
    dated: (mode, number) => `${mode === 'daily' ? 'Rätsel' : names.mode[mode]} ${number}`,
    rule: (rule) => `Regel: ${names.rule[rule]}`,
    update: ['Update', ' bereit: neu laden'],
    readyOffline: 'Offline bereit',
  },

  problems: {
    playToday: 'Zum heutigen Rätsel',
    crashTitle: 'Da ging etwas schief',
    crash: (error) =>
      `In Fivefold ist ein Fehler aufgetreten. Was du gespielt hast, bleibt erhalten. (${error})`,
    noPage: (typed) => `Fivefold hat keine Seite namens „${typed}“.`,
    noDate: (typed) => `„${typed}“ ist kein gültiges Datum. Ein Datum sieht hier so aus: 2026-03-14.`,
    badLinkTitle: 'Der Link geht nicht',
    unreadTitle: 'Nicht geladen',
    unread: 'Diese Runde lässt sich gerade nicht lesen.',
    noRoundTitle: 'Runde nicht gefunden',
    noRound: 'Auf diesem Gerät ist diese Runde nicht gespeichert.',
    clockTitle: 'Prüfe deine Uhr',
    clock: (today, first) =>
      `Laut diesem Gerät ist heute der ${dates.long(today)}. Das erste Rätsel erschien am ${dates.long(first)}. Üben kannst du trotzdem.`,
    tooEarlyTitle: 'Zu weit zurück',
    tooEarly: (day, first) =>
      `Für den ${dates.long(day)} gibt es kein Rätsel. Das erste erschien am ${dates.long(first)}.`,
    notOutTitle: 'Noch nicht da',
    notOut: (day) => `Das Rätsel für den ${dates.long(day)} erscheint an diesem Tag um 0 Uhr UTC.`,
  },
} satisfies Text['app']
