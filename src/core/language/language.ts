import type { Rule } from '../rules.ts'
import type { Length } from '../word.ts'
import type { Alphabet } from './alphabet.ts'
import { LANGUAGE_TABLE } from './table.ts'

/** The words of one of Reverse's warm-ups. Its answer must be a teaching word, so that it is never a Daily's. */
export interface WarmUpWords {
  readonly answer: string
  /**
   * A word for each row. Free's earn five ×, one ↔ and four ✓. In the others the middle word is there from the start:
   * Hard's finds one letter, and Strict's spends the one letter that `refusedBelow` has and the answer lacks.
   */
  readonly rows: readonly [top: string, middle: string, bottom: string]
  /** Words that earn the clues of the top and the bottom row, but clash with the middle one. */
  readonly refusedAbove?: string
  readonly refusedBelow?: string
}

export interface LanguageTraits {
  /** In the language itself. */
  readonly name: string
  /** Those that have a word pack. Five is always among them. */
  readonly lengths: readonly Length[]
  readonly alphabet: Alphabet
  /** Every letter, starting with those that words can least do without. It only speeds up Reverse's solver. */
  readonly lettersByNeed: string
  /** For each level of Reverse, the band of effort below which a puzzle is trivial, and above which unfair. */
  readonly reverseEfforts: Readonly<Record<Rule, readonly [least: number, most: number]>>
  /** What the given letters of a Reverse row must not spell, with spaces between. */
  readonly rudeFragments: string
  readonly warmUps: Readonly<Record<Rule, WarmUpWords>>
}

/** The language of the words in play, which need not be the interface's. */
export type Language = keyof typeof LANGUAGE_TABLE

export const LANGUAGES = Object.keys(LANGUAGE_TABLE) as Language[]

export function languageTraits(language: Language): LanguageTraits {
  return LANGUAGE_TABLE[language]
}

export function alphabetOf(language: Language): Alphabet {
  return languageTraits(language).alphabet
}

export function parseLanguage(code: unknown): Language | undefined {
  return LANGUAGES.find((language) => language === code)
}

/** A puzzle or a game. English ones name no language, since they were stored and shared before there was another. */
export interface InLanguage {
  readonly language?: Language
}

export function languageOf({ language = 'en' }: InLanguage): Language {
  return language
}

/** The inverse of `languageOf`, to spread into a puzzle. */
export function inLanguage(language: Language): InLanguage {
  return language === 'en' ? {} : { language }
}

/** What starts the names of its variants and the codes of its games: "es-", and nothing for English. */
export function languagePrefix(language: Language): string {
  return language === 'en' ? '' : `${language}-`
}

/** The letters of every language, English's first. */
export const LETTERS = [...new Set(LANGUAGES.flatMap((language) => [...alphabetOf(language).letters]))]
