import type { Clue } from '../../core/score.ts'
import type { Text } from '../text.ts'
import { names } from './names.ts'
import { rules } from './rules.ts'

const spelt = (letters: string) => [...letters.toUpperCase()].join(' ')

const heard = (clue: Clue) => names.clue[clue].toLowerCase()

export const play = {
  board: {
    name: 'Grille',
    row: (row) => `Ligne ${row}`,
    playedRow: (row, word) => `Ligne ${row}, ${word}`,
    removeRow: (row) => `Supprimer la ligne ${row}`,
    tile(letter, clue, needed) {
      const name = letter || (needed ? `Vide, il faut un ${needed}` : 'Vide')
      return clue ? `${name}, ${heard(clue)}` : name
    },
    clues: (clues) => `${clues.map(heard).join(', ')}.`,
  },

  keyboard: {
    name: 'Clavier',
    enter: 'Entrée',
    backspace: 'Effacer',
    withClue: (letter, clue) => `${letter}, ${heard(clue)}`,
    ruledOut: (letter) => `${letter}, exclue ici`,
    withDetail: (letter, detail) => `${letter}, ${detail}`,
  },

  note: {
    refusal: (refusal, length, rule) =>
      ('letter' in refusal ? `Mode ${names.rule[rule]}. ` : '') + rules.refusal(refusal, length),
    clue: (clue) => `${names.clue[clue]}.`,
    reportWord: 'Signaler',
    reportScoring: 'Signaler un indice faux',
  },

  typing: {
    field: 'Tape un mot, puis appuie sur Entrée',
    instructions: {
      guess: 'Trouve le mot secret. Chaque essai est lu avec ses indices.',
      boards:
        'Chaque essai compte sur toutes les grilles, et ce qu’il trouve est annoncé. Les flèches haut et bas lisent une grille à la fois.',
      reverse:
        'Pour chaque ligne, trouve un mot qui donne ses indices. Les flèches haut et bas choisissent une ligne, qui est lue avec ses indices.',
    },
    typed: spelt,
    deleted: (letters) => `${spelt(letters)} effacé`,
  },
} satisfies Text['play']
