// For the French messages alone: no other folder builds a sentence.
// Messages have a no-break space before : ; ! ? and %, and inside guillemets.
import { formatsFor } from '../formats.ts'

export const formats = formatsFor('fr')

export const { number, percent, and, or, plural } = formats

const NUMBER_WORDS = ['zéro', 'un', 'deux', 'trois', 'quatre', 'cinq', 'six', 'sept', 'huit', 'neuf']
const ORDINALS = ['première', 'deuxième', 'troisième', 'quatrième', 'cinquième', 'sixième', 'septième']

export const caps = (word: string) => word.toUpperCase()

/** One is masculine. */
export function numberWord(count: number): string {
  return NUMBER_WORDS[count] ?? number(count)
}

/** "première" for position 0. It agrees with "lettre" and "case". */
export function ordinal(position: number): string {
  return ORDINALS[position] ?? `${position + 1}e`
}

/** "en case 1" for position 0. */
export function inTile(position: number): string {
  return `en case ${position + 1}`
}

/** "0 joker", "2 315 mots". Unless `other` is given, every word takes an S: "3 mots courants". */
export function counted(count: number, one: string, other = one.replace(/\S+/g, '$&s')): string {
  return `${number(count)} ${plural(count, { one, other })}`
}

/** "aucun E", "un E", "deux E". */
export function copies(count: number, letter: string): string {
  return `${count === 0 ? 'aucun' : numberWord(count)} ${caps(letter)}`
}

export function sentence(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1)
}

/** "de Paul", "d’Anne". Only the word tells whether its H is mute, so H is left alone. */
export function de(name: string): string {
  return /^[aeiouœæ]/i.test(name.normalize('NFD')) ? `d’${name}` : `de ${name}`
}
