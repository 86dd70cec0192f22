// For the Spanish messages alone: no other folder builds a sentence.
import { formatsFor } from '../formats.ts'

export const formats = formatsFor('es')

export const { number, percent, and, or, plural } = formats

const NUMBER_WORDS = ['cero', 'uno', 'dos', 'tres', 'cuatro', 'cinco', 'seis', 'siete', 'ocho', 'nueve']
const ORDINALS = ['primera', 'segunda', 'tercera', 'cuarta', 'quinta', 'sexta', 'séptima']

export const caps = (word: string) => word.toUpperCase()

/** Standing alone. Before a noun, one would need its gender. */
export function numberWord(count: number): string {
  return NUMBER_WORDS[count] ?? number(count)
}

/** "primera" for position 0. It agrees with "letra" and "casilla". */
export function ordinal(position: number): string {
  return ORDINALS[position] ?? `${position + 1}.ª`
}

/** "1 ayuda", "12.315 palabras". */
export function counted(count: number, one: string, other = `${one}s`): string {
  return `${number(count)} ${plural(count, { one, other })}`
}

/** "Queda 1 intento", "Quedan 3 intentos". */
export function remaining(count: number, one: string, other?: string): string {
  return `${count === 1 ? 'Queda' : 'Quedan'} ${counted(count, one, other)}`
}

/** "ninguna E", "una E", "dos E". */
export function copies(count: number, letter: string): string {
  return `${['ninguna', 'una'][count] ?? numberWord(count)} ${caps(letter)}`
}

export function sentence(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1)
}

/** "a la 1:00", "a las 19:00". */
export function atTime(clock: string): string {
  return `${/^0?1\D/.test(clock) ? 'a la' : 'a las'} ${clock}`
}

/** Ends a sentence. "7:00 p.m." has its stop already. */
export function withStop(words: string): string {
  return words.endsWith('.') ? words : `${words}.`
}

/** After "no": "R, S ni T". */
export function nor(items: readonly string[]): string {
  return items.join(', ').replace(/, (?=[^,]*$)/, ' ni ')
}
