import { ALL_VARIANTS, traitsOf, type Variant, variantIn } from '../../core/variant.ts'
import { playersLanguage } from '../../platform/words-language.ts'
import { archiveHref, dailyHref, practiceHref } from '../../routing/routes.ts'

/** Help leads to a game in the player's own words, where their language has it. */
function inPlayersWords(variant: Variant): Variant {
  const own = variantIn(playersLanguage.value, traitsOf(variant).base)
  return ALL_VARIANTS.includes(own) ? own : variant
}

export const ownDailyHref = (variant: Variant): string => dailyHref(inPlayersWords(variant))
export const ownArchiveHref = (variant: Variant): string => archiveHref(inPlayersWords(variant))
export const ownPracticeHref = (variant: Variant): string => practiceHref(inPlayersWords(variant))
