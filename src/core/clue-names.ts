import type { Clue } from './score.ts'

export const CLUE_NAMES: Record<Clue, string> = {
  correct: 'Right place',
  present: 'Different place',
  absent: 'No unused copy',
}

export const CLUE_SYMBOLS: Record<Clue, string> = { correct: '✓', present: '↔', absent: '×' }
