import type { Text } from '../text.ts'
import { results } from './grammar.ts'

export const open = {
  paste: 'Einfügen',
  title: 'Einfügen',
  lead: 'Ergebnisse, Chat, Link, Screenshot oder Backup-Code: Alles landet, wo es hingehört.',
  field: 'Ergebnisse, Link oder Code',
  open: 'Öffnen',
  pasteAndOpen: 'Einfügen und öffnen',
  pasteRefused: 'Der Browser lässt Fivefold die Zwischenablage nicht lesen. Füge den Text ins Feld ein.',
  nothingToPaste: 'Es gibt nichts einzufügen. Kopiere zuerst die Nachrichten, den Link oder das Bild.',
  nothingKnown: 'Das ist kein Link oder Code von Fivefold und enthält kein Ergebnis.',
  shareLost: 'Was du geteilt hast, kam nicht an. Teile es noch einmal oder füge es hier ein.',

  chooseBelow: 'Wähle unten, was damit passieren soll.',
  oneLinkFails: ({ kind }) =>
    kind === 'newer-code'
      ? 'Ein Link darin stammt aus einem neueren Fivefold. Geh online und aktualisiere die App.'
      : 'Ein Link darin wurde unterwegs gekürzt oder verändert und fehlt deshalb hier.',
  forTable: 'Für die Tabelle',
  results,
  addToFriends: 'Zu den Freunden',
  toReview: 'Zur Analyse',
  askCoach: 'Coach fragen',
  toPlay: 'Zum Spielen',
  lastLinks: (shown, all) => `die letzten ${shown} von ${all}`,
  toReverse: 'Für Retour',

  link: {
    archive: (game) => `${game}: Archiv`,
    date: (game, puzzle) => `${game}: Rätsel ${puzzle}`,
    custom: (game, place) => `${game}: eigenes Rätsel${place ? ` ${place}` : ''}`,
    practice: (game) => `${game}: Übung`,
    today: (game) => `${game}: heute`,
  },
} satisfies Text['open']
