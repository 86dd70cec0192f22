import type { Language } from '../core/language/language.ts'
import type { Game } from '../core/origin.ts'
import { ALL_VARIANTS, traitsOf, type Variant, variantIn } from '../core/variant.ts'
import { settings } from '../platform/settings.ts'
import { wordsLanguage } from '../platform/words-language.ts'

// What there is to play, as the player sees it. Today, Stats and every chooser of a game are drawn from this.

/** In the order in which they are listed. */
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
  ALL_VARIANTS.filter((variant) => familyOf(variant) === family)

/** A language may have none of them. */
export function variantsIn(family: Family, language: Language = wordsLanguage.value): Variant[] {
  return inEveryLanguage(family).filter((variant) => traitsOf(variant).language === language)
}

/** Where the app's own links to Reverse lead: the level last played, which for a newcomer is Free. */
export const lastLevel = (): Variant =>
  variantIn(wordsLanguage.value, `reverse-${settings.value.reverseLevel}`)

export const LISTED_VARIANTS = FAMILIES.flatMap(inEveryLanguage)
