import { traitsOf, VARIANTS, type Variant, variantIn } from '../../core/variant.ts'
import { playersLanguage } from '../../platform/words-language.ts'
import * as routes from '../../routing/routes.ts'

/** Help leads to a game in the player's own words, where their language has it. */
function inPlayersWords(variant: Variant): Variant {
  const own = variantIn(playersLanguage.value, traitsOf(variant).base)
  return VARIANTS.includes(own) ? own : variant
}

export const dailyHref = (variant: Variant): string => routes.dailyHref(inPlayersWords(variant))
export const archiveHref = (variant: Variant): string => routes.archiveHref(inPlayersWords(variant))
export const practiceHref = (variant: Variant): string => routes.practiceHref(inPlayersWords(variant))
