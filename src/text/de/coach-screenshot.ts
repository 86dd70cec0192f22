import type { Text } from '../text.ts'
import { dates } from './dates.ts'
import { caps, counted, words } from './grammar.ts'

export const screenshot = {
  field: 'Screenshot',
  about: 'Er wird auf diesem Gerät gelesen, nie gespeichert oder gesendet. Oder gib die Wörter ein:',
  reading: 'Screenshot wird gelesen …',
  tooManyBytes: (limit) =>
    `Das Bild hat mehr als die erlaubten ${limit} MB. Schneide es zu oder gib deine Versuche ein.`,
  tooManyPixels: (limit) =>
    `Das Bild hat mehr als die erlaubten ${limit} Megapixel. Schneide es zu oder gib deine Versuche ein.`,
  undecodable:
    'Dieser Browser kann die Datei nicht als Bild öffnen. Nimm ein PNG oder JPEG oder gib deine Versuche ein.',
  failed: 'Das Bild ließ sich gerade nicht lesen. Versuch es noch einmal oder gib deine Versuche ein.',
  refusals: {
    'no-board':
      'Im Bild wurde kein Brett mit Buchstaben gefunden. Nimm ein anderes oder gib deine Versuche ein.',
    'covered-board':
      'Etwas verdeckt das Brett. Schließe es und mach einen neuen Screenshot, oder gib deine Versuche ein.',
    'several-boards': 'Das Bild zeigt mehrere Bretter. Schneide es auf eines zu oder gib deine Versuche ein.',
    'too-many-rows': 'Das Brett hat mehr als sechs Zeilen. Der Coach analysiert höchstens sechs.',
  },

  title: 'Ist das dein Spiel?',
  board: 'Das Brett, wie es gelesen wurde',
  tapToCorrect: 'Tippe auf ein Feld, um es zu ändern.',
  doubtfulRow: (row, hasChoices) =>
    hasChoices ? `Welches Wort steht in Zeile ${row}?` : `Zeile ${row} war schwer zu lesen.`,
  otherWord: 'Anderes',
  correctRow: 'Ändern',
  doubts: {
    'rows-above': 'Darüber könnten Zeilen verdeckt sein. Fehlt eine, tippe das Spiel lieber ein.',
    'rows-below': 'Darunter könnten Zeilen verdeckt sein. Fehlt eine, tippe das Spiel lieber ein.',
    colours: 'Die Farben waren schwer zu unterscheiden. Prüfe die Hinweise.',
    'clues-clash': 'Kein Wort unserer Liste passt zu all diesen Hinweisen. Prüfe jede Zeile.',
    'unknown-words': 'Die meisten Wörter stehen nicht in unserer Liste. Prüfe Buchstaben und Sprache.',
  },
  lost: 'Diese sechs Versuche haben das Wort nicht gefunden. Wie hieß es?',
  unfinished: 'Das Spiel läuft noch. Der Löser zeigt, was noch passt.',
  toSolver: 'Im Löser öffnen',
  misfit: (row, answer) =>
    `Die Hinweise in Zeile ${row} passen nicht zu ${caps(answer)}. Tippe auf ein markiertes Feld, um es zu ändern.`,
  typeInstead: 'Lieber eintippen',
  language: 'Sprache der Wörter',

  row: {
    title: (row) => `Zeile ${row}`,
    word: 'Wort',
    clues: 'Hinweise',
    tapForClue: 'Tippe auf ein Feld, um den Hinweis zu ändern.',
    done: 'Fertig',
  },
} satisfies Text['coach']['screenshot']

export const sharedGrid = {
  board: 'Dein eingefügtes Raster',
  ask: 'Ein geteiltes Ergebnis enthält keine Wörter. Gib das Zielwort und deine Versuche ein; jeder wird mit seiner Zeile verglichen.',
  opener: (word) => `Mit ${caps(word)} starten`,
  remove: 'Raster entfernen',
  misfit: (word, row, answer) =>
    `${caps(word)} ergibt bei ${caps(answer)} nicht die Hinweise von Zeile ${row}.`,
  wrongCount: (rows, guesses) =>
    `Das Raster hat ${counted(rows, 'Zeile', 'Zeilen')}, aber du hast ${words(guesses)} eingegeben.`,
  faults: {
    'no-grid': 'Dieses Ergebnis enthält kein Raster eines ganzen Spiels. Gib lieber deine Versuche ein.',
    several: 'Das enthält mehrere Ergebnisse. Füge nur deins ein oder gib deine Versuche ein.',
  },
} satisfies Text['coach']['sharedGrid']

export const wordleDay = {
  today: 'Wordle von heute',
  clear: 'Kein Tag',
  anotherDay: 'Anderer Tag',
  date: 'Datum',
  outOfRange: (first) => `Wähle einen Tag vom ${dates.long(first)} bis heute.`,
  unchosen: 'War es Wordle? Wähle den Tag, dann zählt es in deinen Gruppen.',
  chosen: (puzzle, day) => `${puzzle}, ${dates.withWeekday(day)}. Es zählt in deinen Gruppen.`,
  conflict: {
    title: (day) => `War es das Wordle von ${dates.withWeekday(day)}?`,
    keptGame: (answer) =>
      `Für den Tag hast du schon ein Spiel gemerkt, mit dem Zielwort ${caps(answer)}. Dieses würde den Tag übernehmen.`,
    groupAnswer: (group, answer) => `In ${group} ist das Zielwort dieses Tages ${caps(answer)}.`,
    groupResult: (group) => `In ${group} hast du für den Tag schon ein anderes Ergebnis.`,
    thisDay: 'Ja, dieser Tag',
    noDay: 'Ohne Tag merken',
  },
} satisfies Text['coach']['wordleDay']
