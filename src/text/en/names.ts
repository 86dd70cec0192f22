import type { Game, Mode } from '../../core/origin.ts'
import type { Rule } from '../../core/rules.ts'
import type { Clue } from '../../core/score.ts'
import { traitsOf, type Variant } from '../../core/variant.ts'

const game: Record<Game, string> = { guess: 'Guess', reverse: 'Reverse', boards: 'Boards' }

const mode: Record<Mode, string> = {
  daily: 'Daily',
  archive: 'Archive',
  practice: 'Practice',
  custom: 'Custom',
}

const rule: Record<Rule, string> = { free: 'Free', hard: 'Hard', strict: 'Strict' }

const clue: Record<Clue, string> = {
  correct: 'Right place',
  present: 'Different place',
  absent: 'No unused copy',
}

const BOARDS = { 2: 'Two boards', 4: 'Four boards', 8: 'Eight boards' }
const LENGTHS = { 4: 'Four letters', 6: 'Six letters', 7: 'Seven letters' }

const BOARD_COUNTS = { 2: 'Two', 4: 'Four', 8: 'Eight' }

export const names = {
  game,
  mode,
  rule,
  clue,
  /** The cards of Today. */
  family: { ...game, lengths: 'Lengths' },
  variant(variant: Variant): string {
    const traits = traitsOf(variant)
    if (traits.boards) return BOARDS[traits.boards]
    return traits.length === 5 ? game[traits.game] : LENGTHS[traits.length]
  },
  /** "Hard", "Two", "6 letters": enough under its family's name. */
  shortVariant(variant: Variant): string {
    const traits = traitsOf(variant)
    if (traits.level) return rule[traits.level]
    if (traits.boards) return BOARD_COUNTS[traits.boards]
    return traits.length === 5 ? game[traits.game] : `${traits.length} letters`
  },
  /** "Hard Reverse", "Six letters": enough alone. */
  fullVariant(variant: Variant): string {
    const { level } = traitsOf(variant)
    return level ? `${rule[level]} ${names.variant(variant)}` : names.variant(variant)
  },
}
