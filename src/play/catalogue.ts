import { languageOf } from '../core/language/language.ts'
import type { Game } from '../core/origin.ts'
import type { Round } from '../core/round.ts'
import { traitsOf, VARIANTS, type Variant, variantIn, variantOf } from '../core/variant.ts'
import { settings } from '../platform/settings.ts'
import { wordsLanguage } from '../platform/words-language.ts'

// What there is to play, as the player sees it. Today, Stats and every chooser of a game are drawn from this.

/** In the order of Today's cards. */
export const FAMILIES = ['guess', 'reverse', 'boards', 'lengths'] as const

export type Family = (typeof FAMILIES)[number]

/** Plain `reverse` has none: it only stands for one of the levels. */
function familyOf(variant: Variant): Family | undefined {
  const { game, level, base } = traitsOf(variant)
  if (game === 'guess') return base === 'guess' ? game : 'lengths'
  return game === 'reverse' && !level ? undefined : game
}

/** What a game has besides its puzzles. */
export const TOOLS: Record<Game, readonly ('maker' | 'solver')[]> = {
  guess: ['maker', 'solver'],
  reverse: ['maker', 'solver'],
  boards: [],
}

const inEveryLanguage = (family: Family): Variant[] =>
  VARIANTS.filter((variant) => familyOf(variant) === family)

/** In the page's language, which may have none of them. */
export function variantsIn(family: Family): Variant[] {
  return inEveryLanguage(family).filter((variant) => traitsOf(variant).language === wordsLanguage.value)
}

/** Where the app's own links to Reverse lead: the level last played, which for a newcomer is Free. */
export const lastLevel = (): Variant =>
  variantIn(wordsLanguage.value, `reverse-${settings.value.reverseLevel}`)

export const LISTED_VARIANTS = FAMILIES.flatMap(inEveryLanguage)

/** The variant under which a round is shown, which for Reverse always names the level. */
export function listedVariant(round: Round): Variant {
  return round.game === 'reverse'
    ? variantIn(languageOf(round.puzzle), `reverse-${round.rule}`)
    : variantOf(round)
}
