import type { Text } from '../text.ts'
import { dates } from './dates.ts'
import { counted, games, number, percent, rounds } from './grammar.ts'

const marked = (mark: 'this' | 'latest' | undefined) =>
  mark ? `, darunter ${mark === 'this' ? 'diese' : 'die letzte'} Runde` : ''

export const stats = {
  title: 'Bilanz',
  mode: 'Modus',
  inLanguage: (name, language) => `${name} · ${language}`,
  counting: 'Runden werden gezählt …',
  notRead:
    'Dein Verlauf lässt sich gerade nicht lesen, daher gibt es keine Zahlen. Nichts wurde überschrieben, und Fivefold versucht es weiter.',
  invitation: {
    daily: 'Zum heutigen Rätsel',
    archive: 'Früheres Rätsel wählen',
    practice: 'Übung starten',
    custom: 'Rätsel erstellen',
  },
  includesImported: (played, streak, day) =>
    `Enthält ${games(played)} und eine Serie von ${streak}, am ${dates.long(day)} aus einem anderen Spiel importiert.`,
  notCounted(unreadable, newer, early) {
    const reasons = [
      unreadable > 0 && counted(unreadable, 'unlesbare Runde', 'unlesbare Runden'),
      newer > 0 && `${rounds(newer)} aus einer neueren Version von Fivefold`,
      early > 0 && `${rounds(early)} mit Datum in der Zukunft`,
    ]
    return `Aufbewahrt, aber nicht gezählt: ${reasons.filter(Boolean).join('; ')}.`
  },
  onlyHere: (settingsHref) => (
    <>
      Dein Verlauf liegt nur auf diesem Gerät. In den <a href={settingsHref}>Optionen</a> kannst du ihn
      sichern, mitnehmen oder um die Statistik eines anderen Spiels ergänzen.
    </>
  ),

  figures: {
    name: 'Zahlen',
    played: 'Spiele',
    won: 'Siege',
    wonShare: (fraction) => `Siege · ${percent(fraction)}`,
    dayStreak: 'Serie',
    bestStreak: 'Beste Serie',
    winsInARow: 'Siege in Folge',
    bestRun: 'Rekord',
    guesses: 'Versuche',
    hints: 'Tipps',
    usualTime: (time) => `Übliche Zeit ${time}`,
    guessesPerWin: (mean) => `${number(mean, 2)} pro Sieg`,
    notShown: (wins, losses) =>
      `Nicht gezeigt: ${counted(wins, 'importierter Sieg', 'importierte Siege')} ohne Zahl der Versuche${losses > 0 ? ` und ${counted(losses, 'Niederlage', 'Niederlagen')}` : ''}.`,
  },

  distribution: {
    toCome: 'Hier wächst bald dein Diagramm.',
    allAlike: (count) => `${number(count)}-mal gespielt, immer dasselbe Ergebnis.`,
    guesses: {
      name: 'Deine Runden nach Versuchen',
      won: (guesses, count, mark) => `Im ${guesses}. Versuch: ${count}${marked(mark)}`,
      lost: (count, mark) => `Verloren: ${count}${marked(mark)}`,
    },
    hints: {
      name: 'Deine Runden nach Tipps',
      won: (hints, count, mark, orMore) =>
        `Gelöst mit ${counted(hints, 'Tipp', 'Tipps')}${orMore ? ' oder mehr' : ''}: ${count}${marked(mark)}`,
      lost: (count, mark) => `Aufgegeben: ${count}${marked(mark)}`,
    },
  },

  calendar: {
    title: 'Kalender',
    since: (day) => `Gewonnene von allen beendeten Runden, je Tag seit dem ${dates.short(day)}.`,
    spokenDay: (day, won, played) =>
      `${dates.long(day)}: ${played > 0 ? `${won} von ${rounds(played)} gewonnen` : 'keine'}`,
  },

  pastRounds: {
    title: 'Bisherige Runden',
    showEarlier: 'Frühere zeigen',
    unfinished: 'Angefangen',
    coach: 'Coach',
    coachFor: (answer) => `Coach für ${answer}`,
  },
} satisfies Text['stats']
