import type { Text } from '../text.ts'
import { names } from './names.ts'

export const report = {
  contact: 'Kontakt',
  clueTitle: 'Hinweis melden',
  wordTitle: (word) => `${word} melden`,
  surprises: (helpHref) => (
    <>
      Meist liegt es an <a href={helpHref}>doppelten Buchstaben</a>. Sieht es trotzdem falsch aus, sag uns
      bitte Bescheid.
    </>
  ),
  listed: 'Es steht in der Wortliste. Was stimmt nicht?',
  complaints: { 'unwanted-word': 'Gehört raus', 'wrong-meaning': 'Bedeutung' },
  unlisted:
    'Es steht nicht in der Wortliste, der manche regionalen und seltenen Wörter fehlen. Gut möglich, dass du es richtig geschrieben hast.',
  about: 'Worum geht es?',
  topics: { word: 'Wort', clue: 'Hinweis', other: 'Anderes' },
  word: 'Wort',
  guess: 'Versuch',
  answer: 'Zielwort',
  needsWord: 'Gib das Wort ein, dann erscheint hier die Meldung.',
  needsPair: 'Gib zwei gleich lange Wörter ein, dann erscheint hier die Meldung.',
  message: 'Deine Nachricht',
  remark: 'Anmerkung (optional)',
  preview: 'Das steht in der Meldung',

  send: {
    noAddress:
      'Dieses Fivefold hat keine Kontaktadresse. Teile oder kopiere die Meldung und schick sie der Person, von der du das Spiel hast.',
    toPage: (host) =>
      `Meldungen gehen an eine Seite auf ${host}. Füge deine dort ein. Dafür musst du online sein.`,
    openPage: 'Kopieren, Seite öffnen',
    toEmail: (address) => `Sie geht an ${address}, aus deiner eigenen Mail-App.`,
    tooLong: 'Sie ist lang, also füge sie dort ein.',
    write: 'E-Mail schreiben',
    copyAndWrite: 'Kopieren, E-Mail schreiben',
    copy: 'Kopieren',
    copied: 'Kopiert. Füge es in deine Nachricht ein.',
    notCopied: 'Der Browser erlaubt das Kopieren nicht. Markiere die Meldung oben und kopiere sie selbst.',
  },

  subjects: {
    'missing-word': 'Fivefold: Ein Wort fehlt',
    'unwanted-word': 'Fivefold: Ein Wort gehört nicht hinein',
    'wrong-meaning': 'Fivefold: Eine falsche Bedeutung',
    scoring: 'Fivefold: Ein falscher Hinweis',
    pair: 'Fivefold: Ein falscher Hinweis',
    contact: 'Fivefold: Eine Nachricht',
  },

  lines: {
    version: (version) => `Version: ${version}`,
    word: (word) => `Wort: ${word}`,
    language: (language) => `Sprache: ${language}`,
    isListed: (isListed) => `In der Wortliste: ${isListed ? 'ja' : 'nein'}`,
    answer: (word) => `Zielwort: ${word}`,
    guess: (wordAndClues) => `Versuch: ${wordAndClues}`,
    puzzle: (variant, mode, dated) =>
      `Rätsel: ${names.variant(variant)}, ${names.mode[mode]}${dated ? ` ${dated.number} (${dated.date})` : ''}`,
    rule: (rule) => `Regel: ${names.rule[rule]}`,
    board: (board) => `Brett ${board}`,
    row: (row, word, clues) => `Zeile ${row}: ${word ?? '(leer)'} ${clues}`,
    inQuestion: (row, board, refused) =>
      `Es geht um: ${board ? `Brett ${board}, ` : ''}Zeile ${row}${refused ? `, die ${refused} ablehnte` : ''}`,
    link: (link) => `Link: ${link}`,
  },
} satisfies Text['report']
