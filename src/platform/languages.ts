import { type Language, parseLanguage } from '../core/language/language.ts'
import { textLanguage } from '../text/text.ts'
import { forgetKept, keep, kept } from './kept.ts'

// index.html reads `language` and `words-language` before the first paint, and writes `language-offer`.

/** The browser's language, at the one start where a player who began in English is asked about it. */
export const offeredLanguage = textLanguage === 'en' ? parseLanguage(kept('language-offer')) : undefined

export function forgetLanguageOffer(): void {
  keep('language-offer', '')
}

/** With no language kept, the next start would take whoever played on for an English player, by their history. */
export function forgetAllButLanguage(): void {
  const language = kept('language')
  forgetKept()
  keep('language', language)
}

export function chooseWords(language: Language): boolean {
  return keep('words-language', language)
}

/** Reloads, since the interface's text is loaded once. Does nothing, and says so, if the choice cannot be stored. */
export function chooseLanguage(language: Language, words: Language): boolean {
  const isStored = keep('language', language) && chooseWords(words)
  if (isStored) location.reload()
  return isStored
}
