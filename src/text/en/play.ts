import type { Game } from '../../core/origin.ts'

const instructions: Record<Game, string> = {
  guess: 'Find the secret word. Each guess is read back with its clues.',
  boards:
    'Each guess is played on every board, and what it finds is read back. The Up and Down arrows read one board at a time.',
  reverse:
    'Find a word that earns each row of clues. The Up and Down arrows pick a row, and it is read back with its clues.',
}

const spelt = (letters: string) => [...letters.toUpperCase()].join(' ')

export const play = {
  /** For screen readers: the field that types on the board, and what it echoes. */
  typing: {
    field: 'Type a word, then press Enter',
    instructions,
    typed: spelt,
    deleted: (letters: string) => `${spelt(letters)} deleted`,
  },
}
