import { computed, signal } from '@preact/signals'
import { type Language, languageTraits, parseLanguage } from '../core/language/language.ts'
import { text, textLanguage } from '../text/text.ts'
import { kept } from './kept.ts'

/** The language that the page's route or round names, if it names one. */
export const pageLanguage = signal<Language>()

/** The language in which the player plays, whatever page they are on. */
export const playersLanguage = computed(
  (): Language => parseLanguage(kept('words-language')) ?? parseLanguage(textLanguage) ?? 'en',
)

/** The language of the words on this page and in its links: the page's own, or else the player's. */
export const wordsLanguage = computed((): Language => pageLanguage.value ?? playersLanguage.value)

/** The name of this page's language of words, if it is not the player's. A friend's link may give no other sign of it. */
export const otherLanguageName = computed((): string | undefined =>
  wordsLanguage.value === playersLanguage.value ? undefined : languageTraits(wordsLanguage.value).name,
)

export function withOtherLanguage(title: string): string {
  return otherLanguageName.value ? text.language.inLanguage(title, otherLanguageName.value) : title
}
