import type { Text } from '../text.ts'
import { caps } from './grammar.ts'
import { clueInSentence, names } from './names.ts'
import { rules } from './rules.ts'

const spelt = (letters: string) => [...caps(letters)].join(' ')

export const play = {
  board: {
    name: 'Brett',
    row: (row) => `Zeile ${row}`,
    playedRow: (row, word) => `Zeile ${row}, ${word}`,
    removeRow: (row) => `Zeile ${row} entfernen`,
    tile(letter, clue, needed) {
      const name = letter || (needed ? `Leer, braucht ${needed}` : 'Leer')
      return clue ? `${name}, ${clueInSentence(clue)}` : name
    },
    clues: (clues) => `${clues.map(clueInSentence).join(', ')}.`,
  },

  keyboard: {
    name: 'Tastatur',
    enter: 'Enter',
    backspace: 'Löschen',
    withClue: (letter, clue) => `${letter}, ${clueInSentence(clue)}`,
    ruledOut: (letter) => `${letter}, hier ausgeschlossen`,
    withDetail: (letter, detail) => `${letter}, ${detail}`,
  },

  note: {
    refusal: (refusal, length, rule) =>
      ('letter' in refusal ? `${names.rule[rule]}: ` : '') + rules.refusal(refusal, length),
    clue: (clue) => `${names.clue[clue]}.`,
    reportWord: 'Melden',
    reportScoring: 'Falschen Hinweis melden',
  },

  typing: {
    field: 'Gib ein Wort ein und drücke Enter',
    instructions: {
      guess: 'Finde das Zielwort. Jeder Versuch wird mit seinen Hinweisen vorgelesen.',
      boards:
        'Jeder Versuch gilt für alle Bretter, und was er findet, wird vorgelesen. Pfeil auf und ab lesen je ein Brett vor.',
      reverse:
        'Finde zu jeder Zeile ein Wort, das ihre Hinweise ergibt. Pfeil auf und ab wählen eine Zeile, die dann mit ihren Hinweisen vorgelesen wird.',
    },
    typed: spelt,
    deleted: (letters) => `${spelt(letters)} gelöscht`,
  },
} satisfies Text['play']
