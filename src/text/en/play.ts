import type { Game } from '../../core/origin.ts'
import type { Refusal, Rule } from '../../core/rules.ts'
import type { Clue, Clues } from '../../core/score.ts'
import { names } from './names.ts'
import { rules } from './rules.ts'

const instructions: Record<Game, string> = {
  guess: 'Find the secret word. Each guess is read back with its clues.',
  boards:
    'Each guess is played on every board, and what it finds is read back. The Up and Down arrows read one board at a time.',
  reverse:
    'Find a word that earns each row of clues. The Up and Down arrows pick a row, and it is read back with its clues.',
}

const spelt = (letters: string) => [...letters.toUpperCase()].join(' ')

const heard = (clue: Clue) => names.clue[clue].toLowerCase()

export const play = {
  /** What a screen reader calls the parts of a board. Letters and words are in capitals. */
  board: {
    name: 'Board',
    row: (row: number) => `Row ${row}`,
    playedRow: (row: number, word: string) => `Row ${row}, ${word}`,
    removeRow: (row: number) => `Remove row ${row}`,
    tile(letter: string, clue: Clue | undefined, needed: string | undefined): string {
      const name = letter || (needed ? `Empty, needs ${needed}` : 'Empty')
      return clue ? `${name}, ${heard(clue)}` : name
    },
    clues: (clues: Clues) => `${clues.map(heard).join(', ')}.`,
  },

  keyboard: {
    name: 'Keyboard',
    enter: 'Enter',
    backspace: 'Backspace',
    withClue: (letter: string, clue: Clue) => `${letter}, ${heard(clue)}`,
    ruledOut: (letter: string) => `${letter}, ruled out here`,
    /** `detail` is a game's own words about the letter. */
    withDetail: (letter: string, detail: string) => `${letter}, ${detail}`,
  },

  /** The lines under the board. */
  note: {
    refusal: (refusal: Refusal, length: number, rule: Rule) =>
      ('letter' in refusal ? `${names.rule[rule]} rule: ` : '') + rules.refusal(refusal, length),
    /** Stands before the reason for a tile's clue. */
    clue: (clue: Clue) => `${names.clue[clue]}.`,
    reportWord: 'Report it',
    reportScoring: 'Report a scoring error',
  },

  /** For screen readers: the field that types on the board, and what it echoes. */
  typing: {
    field: 'Type a word, then press Enter',
    instructions,
    typed: spelt,
    deleted: (letters: string) => `${spelt(letters)} deleted`,
  },
}
