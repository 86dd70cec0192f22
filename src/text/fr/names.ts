import { traitsOf, type Variant } from '../../core/variant.ts'
import type { Text } from '../text.ts'

const game = { guess: 'Devine', reverse: 'À l’envers', boards: 'Grilles' }
const rule = { free: 'Libre', hard: 'Difficile', strict: 'Strict' }

const BOARD_COUNTS = { 2: 'Deux', 4: 'Quatre', 8: 'Huit' }
const LENGTHS = { 4: 'Quatre lettres', 6: 'Six lettres', 7: 'Sept lettres' }

function variant(named: Variant): string {
  const traits = traitsOf(named)
  if (traits.boards) return `${BOARD_COUNTS[traits.boards]} grilles`
  return traits.length === 5 ? game[traits.game] : LENGTHS[traits.length]
}

export const names = {
  game,
  mode: { daily: 'Du jour', archive: 'Archives', practice: 'Illimité', custom: 'Perso' },
  rule,
  clue: { correct: 'Bien placée', present: 'Mal placée', absent: 'Absente ou épuisée' },
  family: { ...game, lengths: 'Longueurs' },
  variant,
  shortVariant(named) {
    const traits = traitsOf(named)
    if (traits.level) return rule[traits.level]
    if (traits.boards) return BOARD_COUNTS[traits.boards]
    return traits.length === 5 ? game[traits.game] : `${traits.length} lettres`
  },
  fullVariant(named) {
    const { level } = traitsOf(named)
    return level ? `${variant(named)} ${rule[level].toLowerCase()}` : variant(named)
  },
} satisfies Text['names']
