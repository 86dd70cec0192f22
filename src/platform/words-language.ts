import { computed, signal } from '@preact/signals'
import { type Language, parseLanguage } from '../core/language/language.ts'
import { textLanguage } from '../text/text.ts'
import { kept } from './kept.ts'

/** The language that the page's route or round names, if it names one. */
export const pageLanguage = signal<Language>()

/** The language in which the player plays, whatever page they are on. */
export const playersLanguage = computed(
  (): Language => parseLanguage(kept('words-language')) ?? parseLanguage(textLanguage) ?? 'en',
)

/** The language of the words on this page and in its links: the page's own, or else the player's. */
export const wordsLanguage = computed((): Language => pageLanguage.value ?? playersLanguage.value)
