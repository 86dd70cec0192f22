import type { Clue } from '../../core/score.ts'
import type { Text } from '../text.ts'
import { names } from './names.ts'
import { rules } from './rules.ts'

const spelt = (letters: string) => [...letters.toUpperCase()].join(' ')

const heard = (clue: Clue) => names.clue[clue].toLowerCase()

export const play = {
  board: {
    name: 'Tablero',
    row: (row) => `Fila ${row}`,
    playedRow: (row, word) => `Fila ${row}, ${word}`,
    removeRow: (row) => `Quitar la fila ${row}`,
    tile(letter, clue, needed) {
      const name = letter || (needed ? `Vacía, pide ${needed}` : 'Vacía')
      return clue ? `${name}, ${heard(clue)}` : name
    },
    clues: (clues) => `${clues.map(heard).join(', ')}.`,
  },

  keyboard: {
    name: 'Teclado',
    enter: 'Enviar',
    backspace: 'Borrar',
    withClue: (letter, clue) => `${letter}, ${heard(clue)}`,
    ruledOut: (letter) => `${letter}, descartada aquí`,
    withDetail: (letter, detail) => `${letter}, ${detail}`,
  },

  note: {
    refusal: (refusal, length, rule) =>
      ('letter' in refusal ? `Modo ${names.rule[rule]}. ` : '') + rules.refusal(refusal, length),
    clue: (clue) => `${names.clue[clue]}.`,
    reportWord: 'Avisar',
    reportScoring: 'Avisar de un error en las pistas',
  },

  typing: {
    field: 'Escribe una palabra y pulsa Enter',
    instructions: {
      guess: 'Encuentra la palabra secreta. Cada intento se lee con sus pistas.',
      boards:
        'Cada intento se juega en todos los tableros, y se lee lo que encuentra. Las flechas arriba y abajo leen los tableros uno a uno.',
      reverse:
        'Busca una palabra que dé las pistas de cada fila. Las flechas arriba y abajo eligen una fila, que se lee con sus pistas.',
    },
    typed: spelt,
    deleted: (letters) => `Has borrado ${spelt(letters)}`,
  },
} satisfies Text['play']
