import { traitsOf, type Variant } from '../../core/variant.ts'
import type { Text } from '../text.ts'

const game = { guess: 'Adivina', reverse: 'Al revés', boards: 'Tableros' }
const rule = { free: 'Libre', hard: 'Difícil', strict: 'Estricto' }

const BOARD_COUNTS = { 2: 'Dos', 4: 'Cuatro', 8: 'Ocho' }
const LENGTHS = { 4: 'Cuatro letras', 6: 'Seis letras', 7: 'Siete letras' }

function variant(named: Variant): string {
  const traits = traitsOf(named)
  if (traits.boards) return `${BOARD_COUNTS[traits.boards]} tableros`
  return traits.length === 5 ? game[traits.game] : LENGTHS[traits.length]
}

export const names = {
  game,
  mode: { daily: 'Diario', archive: 'Archivo', practice: 'Práctica', custom: 'A medida' },
  rule,
  clue: { correct: 'En su sitio', present: 'En otro sitio', absent: 'No queda ninguna' },
  family: { ...game, lengths: 'Longitudes' },
  variant,
  shortVariant(named) {
    const traits = traitsOf(named)
    if (traits.level) return rule[traits.level]
    if (traits.boards) return BOARD_COUNTS[traits.boards]
    return traits.length === 5 ? game[traits.game] : `${traits.length} letras`
  },
  fullVariant(named) {
    const { level } = traitsOf(named)
    return level ? `${variant(named)} ${rule[level].toLowerCase()}` : variant(named)
  },
} satisfies Text['names']
