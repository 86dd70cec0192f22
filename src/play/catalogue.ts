import { languageOf } from '../core/language/language.ts'
import type { Game } from '../core/origin.ts'
import type { Round } from '../core/round.ts'
import {
  type BaseVariant,
  baseVariant,
  traitsOf,
  VARIANTS,
  type Variant,
  variantIn,
  variantOf,
} from '../core/variant.ts'
import { settings } from '../platform/settings.ts'
import { wordsLanguage } from '../platform/words-language.ts'
import { text } from '../text/text.ts'

// What there is to play, as the player sees it. Today, Stats and every chooser of a game are drawn from this.

/** In the order of Today's cards. */
export const FAMILIES = {
  guess: { name: 'Guess', pitch: 'Find the word in six guesses' },
  reverse: { name: 'Reverse', pitch: 'From the clues, find the guesses' },
  boards: { name: 'Boards', pitch: 'Several words at once' },
  lengths: { name: 'Lengths', pitch: 'Guess, shorter or longer' },
} as const

export type Family = keyof typeof FAMILIES

/** A variant's family, and its name within it. Plain `reverse` only stands for one of the levels. */
const LISTINGS: Record<BaseVariant, readonly [Family, string] | undefined> = {
  guess: ['guess', 'Guess'],
  reverse: undefined,
  'reverse-free': ['reverse', 'Free'],
  'reverse-hard': ['reverse', 'Hard'],
  'reverse-strict': ['reverse', 'Strict'],
  'boards-2': ['boards', 'Two'],
  'boards-4': ['boards', 'Four'],
  'boards-8': ['boards', 'Eight'],
  'guess-4': ['lengths', '4 letters'],
  'guess-6': ['lengths', '6 letters'],
  'guess-7': ['lengths', '7 letters'],
}

/** What a game has besides its puzzles. */
export const TOOLS: Record<Game, readonly ('maker' | 'solver')[]> = {
  guess: ['maker', 'solver'],
  reverse: ['maker', 'solver'],
  boards: [],
}

export const FAMILY_ORDER = Object.keys(FAMILIES) as Family[]

const inEveryLanguage = (family: Family): Variant[] =>
  VARIANTS.filter((variant) => LISTINGS[baseVariant(variant)]?.[0] === family)

/** In the page's language, which may have none of them. */
export function variantsIn(family: Family): Variant[] {
  return inEveryLanguage(family).filter((variant) => traitsOf(variant).language === wordsLanguage.value)
}

/** Where the app's own links to Reverse lead: the level last played, which for a newcomer is Free. */
export const lastLevel = (): Variant =>
  variantIn(wordsLanguage.value, `reverse-${settings.value.reverseLevel}`)

export const LISTED_VARIANTS = FAMILY_ORDER.flatMap(inEveryLanguage)

/** "Hard", "6 letters": enough under the family's name. */
export function shortName(variant: Variant): string {
  return LISTINGS[baseVariant(variant)]?.[1] ?? text.names.variant(variant)
}

/** "Hard Reverse", "Six letters": enough alone. */
export function fullName(variant: Variant): string {
  return traitsOf(variant).level
    ? `${shortName(variant)} ${text.names.variant(variant)}`
    : text.names.variant(variant)
}

/** The variant under which a round is shown, which for Reverse always names the level. */
export function listedVariant(round: Round): Variant {
  return round.game === 'reverse'
    ? variantIn(languageOf(round.puzzle), `reverse-${round.rule}`)
    : variantOf(round)
}
