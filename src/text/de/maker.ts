import type { Text } from '../text.ts'
import { number, numberWord } from './grammar.ts'

const NOUNS = { clue: 'Ein Tipp', maker: 'Ein Name', message: 'Eine Nachricht' }

export const maker = {
  title: 'Eigenes Rätsel',
  lead: (shortest, longest) =>
    `Wähle ein Wort mit ${shortest < longest ? `${numberWord(shortest)} bis ` : ''}${numberWord(longest)} Buchstaben zum Erraten. Der Link verrät es nicht.`,
  secretWord: 'Zielwort',
  extras: 'Tipp, Name oder Nachricht dazu',
  labels: { clue: 'Tipp (optional)', maker: 'Dein Name (optional)', message: 'Nachricht (optional)' },
  shownAtStart: 'Von Anfang an zu sehen.',
  shownAtEnd: 'Am Ende der Runde zu sehen.',
  charactersLeft: (left) => `Noch ${number(left)} Zeichen.`,
  tooLong: (field, limit, length) =>
    `${NOUNS[field]} darf höchstens ${limit} Zeichen haben, hier sind es ${length}.`,
  noLinkYet: 'Hier erscheint dein Link, zum Teilen oder als QR-Code.',
  listed: (word) => `Dein Link gilt für ${word}: ${numberWord(word.length)} Buchstaben, sechs Versuche.`,
  unlisted: (word) =>
    `${word} steht nicht in der Wortliste. In diesem Rätsel gilt es trotzdem, und wer rät, erfährt das vorher.`,
  clueHoldsWord: 'Der Tipp enthält das Wort selbst.',
  bringBack: 'Letztes Rätsel zurückholen',
  bringBackEarlier: 'Ein früheres zurückholen',
} satisfies Text['maker']
