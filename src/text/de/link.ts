import type { Text } from '../text.ts'
import { dates } from './dates.ts'
import { and, counted, results } from './grammar.ts'

export const link = {
  unnamed: (place) => `Person ${place}`,
  ownName: 'Dein Name, wie ihn die anderen sehen',

  faultTitle: 'Tabelle nicht lesbar',
  faults: {
    cut: 'Der Link wurde unterwegs gekürzt. Lass ihn dir noch einmal schicken und kopiere ihn ganz.',
    changed: 'Der Link wurde unterwegs verändert. Lass ihn dir noch einmal schicken.',
    newer: 'Der Link stammt aus einem neueren Fivefold. Geh online und aktualisiere die App.',
  },

  holds: (game, first, last, today) =>
    first === last
      ? `${game}: Ergebnisse vom ${dates.inList(first, today)}`
      : `${game}: Ergebnisse vom ${dates.inList(first, today)} bis ${dates.inList(last, today)}`,
  playGuess: 'Zum heutigen Rätsel',

  keep: {
    title: 'Weiterführen',
    asNew: (count, players) =>
      `Speichere ${results(count)} von ${counted(players, 'Person', 'Personen')} auf diesem Gerät. Dann kannst du neue aus dem Chat ergänzen und die Tabelle zurückschicken.`,
    news: (count, group) => `Dieser Link bringt ${results(count)} für ${group}.`,
    newcomers: (names) => `Neu in der Gruppe: ${and(names)}.`,
    nothingNew: (group) => `Alles aus diesem Link steht schon in ${group}.`,
    action: 'Gruppe behalten',
  },

  same: {
    title: 'Eine Person?',
    question: (name, other) => `Sind ${name} und ${other} dieselbe Person?`,
    why: (count) => `${counted(count, 'gemeinsames Ergebnis', 'gemeinsame Ergebnisse')}, keine Abweichung.`,
    yes: 'Eine Person',
    no: 'Zwei Personen',
    merged: (name, into) => `Vereint: ${name} und ${into}.`,
    next: 'Nächste Frage',
    keptApart: (name, other) => `${name} und ${other} bleiben zwei Personen.`,
  },

  grid: {
    title: (name, day, isRecent) => `${name}, ${isRecent ? dates.weekday(day) : dates.short(day)}`,
    ask: (name) => `${name} fragen`,
    noAnswer: 'Das Zielwort fehlt, aber diese Wörter können es allen verraten, die noch spielen wollen.',
    message: (name, puzzle, words) =>
      `${name}, ich habe dein Raster zu ${puzzle} zurückverfolgt. Hast du ${and(words)} geraten?`,
    askUnnamed: 'Nachfragen',
    messageUnnamed: (puzzle, words) =>
      `Ich habe dein Raster zu ${puzzle} zurückverfolgt. Hast du ${and(words)} geraten?`,
  },
} satisfies Text['link']
