import { computed } from '@preact/signals'
import { type Language, parseLanguage } from '../core/language/language.ts'
import { kept } from '../platform/kept.ts'

/** The language of the player's own words, for pages that no round or route gives one: makers, solvers and Today. */
export const wordsLanguage = computed((): Language => parseLanguage(kept('words-language')) ?? 'en')
