import { formatsFor } from '../formats.ts'

export const formats = formatsFor('de')

export const { number, percent, and, or, plural } = formats

const NUMBER_WORDS = ['null', 'eins', 'zwei', 'drei', 'vier', 'fünf', 'sechs', 'sieben', 'acht', 'neun']

/** One is "eins", which cannot stand before a noun. */
export function numberWord(count: number): string {
  return NUMBER_WORDS[count] ?? number(count)
}

/** "an 1. Stelle" for position 0. */
export function atPlace(position: number): string {
  return `an ${position + 1}. Stelle`
}

/** "1 Tipp", "2.315 Wörter". Both forms come in the case that the sentence needs. */
export function counted(count: number, one: string, other: string): string {
  return `${number(count)} ${plural(count, { one, other })}`
}

/** "kein E", "ein E", "zwei E". */
export function copies(count: number, letter: string): string {
  return `${['kein', 'ein'][count] ?? numberWord(count)} ${letter.toUpperCase()}`
}

/** For words as tiles hold them, which have no ß. */
export const caps = (word: string) => word.toUpperCase()

// The commonest counts, in the nominative and accusative.
export const rounds = (count: number) => counted(count, 'Runde', 'Runden')
export const words = (count: number) => counted(count, 'Wort', 'Wörter')
export const guesses = (count: number) => counted(count, 'Versuch', 'Versuche')
export const hints = (count: number) => counted(count, 'Tipp', 'Tipps')
export const results = (count: number) => counted(count, 'Ergebnis', 'Ergebnisse')
export const games = (count: number) => counted(count, 'Spiel', 'Spiele')
export const groups = (count: number) => counted(count, 'Gruppe', 'Gruppen')
