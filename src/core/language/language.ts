import type { Rule } from '../rules.ts'
import type { Length } from '../word.ts'
import type { Alphabet } from './alphabet.ts'
import { LANGUAGE_TABLE } from './table.ts'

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
