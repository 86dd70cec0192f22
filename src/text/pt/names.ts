import { traitsOf, type Variant } from '../../core/variant.ts'
import type { Text } from '../text.ts'

const game = { guess: 'Adivinhe', reverse: 'Reverso', boards: 'Quadros' }

/** Each is the same in both genders, so it follows "regra" and "nível" alike. */
const rule = { free: 'Livre', hard: 'Difícil', strict: 'Radical' }

const BOARD_COUNTS = { 2: 'Dois', 4: 'Quatro', 8: 'Oito' }
const LENGTHS = { 4: 'Quatro letras', 6: 'Seis letras', 7: 'Sete letras' }

function variantName(variant: Variant): string {
  const traits = traitsOf(variant)
  if (traits.boards) return `${BOARD_COUNTS[traits.boards]} quadros`
  return traits.length === 5 ? game[traits.game] : LENGTHS[traits.length]
}

export const names = {
  game,
  mode: { daily: 'Diário', archive: 'Arquivo', practice: 'Treino', custom: 'Avulso' },
  rule,
  clue: { correct: 'Lugar certo', present: 'Outro lugar', absent: 'Não tem, ou esgotou' },
  family: { ...game, lengths: 'Tamanhos' },
  variant: variantName,
  shortVariant(variant) {
    const traits = traitsOf(variant)
    if (traits.level) return rule[traits.level]
    if (traits.boards) return BOARD_COUNTS[traits.boards]
    return traits.length === 5 ? game[traits.game] : `${traits.length} letras`
  },
  fullVariant(variant) {
    const { level } = traitsOf(variant)
    return level ? `${variantName(variant)} ${rule[level]}` : variantName(variant)
  },
} satisfies Text['names']
