import type { Clue } from '../../core/score.ts'
import { traitsOf, type Variant } from '../../core/variant.ts'
import type { Text } from '../text.ts'

const game = { guess: 'Raten', reverse: 'Retour', boards: 'Bretter' }
const rule = { free: 'Frei', hard: 'Schwer', strict: 'Streng' }

const BOARD_COUNTS = { 2: 'Zwei', 4: 'Vier', 8: 'Acht' }

/** A clue's name inside a sentence, where its noun keeps the capital. */
export const clueInSentence = (clue: Clue): string =>
  ({ correct: 'richtige Stelle', present: 'andere Stelle', absent: 'kein Treffer' })[clue]

function variant(variant: Variant): string {
  const traits = traitsOf(variant)
  if (traits.boards) return `${BOARD_COUNTS[traits.boards]} Bretter`
  return traits.length === 5 ? game[traits.game] : `${traits.length} Buchstaben`
}

export const names = {
  game,
  mode: { daily: 'Täglich', archive: 'Archiv', practice: 'Übung', custom: 'Eigene' },
  rule,
  clue: { correct: 'Richtige Stelle', present: 'Andere Stelle', absent: 'Kein Treffer' },
  family: { ...game, lengths: 'Längen' },
  variant,
  shortVariant(id) {
    const { level, boards } = traitsOf(id)
    if (level) return rule[level]
    return boards ? BOARD_COUNTS[boards] : variant(id)
  },
  fullVariant(id) {
    const { level } = traitsOf(id)
    return level ? `${variant(id)} ${rule[level]}` : variant(id)
  },
} satisfies Text['names']
