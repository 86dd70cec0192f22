import type { Clue } from '../../core/score.ts'
import type { Text } from '../text.ts'
import { caps } from './grammar.ts'
import { names } from './names.ts'
import { rules } from './rules.ts'

const spelt = (letters: string) => [...caps(letters)].join(' ')

const heard = (clue: Clue) => names.clue[clue].toLowerCase()

export const play = {
  board: {
    name: 'Quadro',
    row: (row) => `Linha ${row}`,
    playedRow: (row, word) => `Linha ${row}, ${word}`,
    removeRow: (row) => `Remover a linha ${row}`,
    tile(letter, clue, needed) {
      const name = letter || (needed ? `Vazia, pede ${needed}` : 'Vazia')
      return clue ? `${name}, ${heard(clue)}` : name
    },
    clues: (clues) => `${clues.map(heard).join('; ')}.`,
  },

  keyboard: {
    name: 'Teclado',
    enter: 'Enter',
    backspace: 'Apagar',
    withClue: (letter, clue) => `${letter}, ${heard(clue)}`,
    ruledOut: (letter) => `${letter}, descartada aqui`,
    withDetail: (letter, detail) => `${letter}, ${detail}`,
  },

  note: {
    refusal: (refusal, length, rule) =>
      ('letter' in refusal ? `Regra ${names.rule[rule]}. ` : '') + rules.refusal(refusal, length),
    clue: (clue) => `${names.clue[clue]}.`,
    reportWord: 'Avisar',
    reportScoring: 'Avisar de erro na pista',
  },

  typing: {
    field: 'Digite uma palavra e aperte Enter',
    instructions: {
      guess: 'Ache a palavra secreta. Cada palpite é lido com suas pistas.',
      boards:
        'Cada palpite vale em todos os quadros, e o que ele acha é lido. As setas para cima e para baixo leem um quadro por vez.',
      reverse:
        'Ache uma palavra para cada linha de pistas. As setas para cima e para baixo escolhem uma linha, que é lida com suas pistas.',
    },
    typed: spelt,
    deleted: (letters) => `Apagou ${spelt(letters)}`,
  },
} satisfies Text['play']
