// For the Portuguese messages alone: no other folder builds a sentence.
import { formatsFor } from '../formats.ts'

export const formats = formatsFor('pt-BR')

export const { number, percent, and, or } = formats

const NUMBER_WORDS = ['zero', 'um', 'dois', 'três', 'quatro', 'cinco', 'seis', 'sete', 'oito', 'nove']
const ORDINALS = ['primeira', 'segunda', 'terceira', 'quarta', 'quinta', 'sexta', 'sétima']

export const caps = (word: string) => word.toUpperCase()

export function numberWord(count: number): string {
  return NUMBER_WORDS[count] ?? number(count)
}

export function feminineNumber(count: number): string {
  return ['zero', 'uma', 'duas'][count] ?? numberWord(count)
}

/** "primeira" for position 0. It agrees with "letra" and "casa". */
export function ordinal(position: number): string {
  return ORDINALS[position] ?? `${position + 1}ª`
}

/** "na 1ª casa" for position 0. */
export const inPlace = (position: number) => `na ${position + 1}ª casa`

/** "1 dica", "2.315 palavras". Intl takes zero for a singular, but Brazilians write "0 dicas". */
export function counted(count: number, one: string, other = `${one}s`): string {
  return `${number(count)} ${count === 1 ? one : other}`
}

/** "Resta 1 palpite", "Restam 3 palpites". */
export function remaining(count: number, one: string, other?: string): string {
  return `${count === 1 ? 'Resta' : 'Restam'} ${counted(count, one, other)}`
}

/** "uma letra E", "duas letras E". */
export function copies(count: number, letter: string): string {
  return `${feminineNumber(count)} ${count === 1 ? 'letra' : 'letras'} ${caps(letter)}`
}

export function sentence(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1)
}

/** "à 1:00", "às 21:00". */
export function atTime(clock: string): string {
  return `${/^0?[01]\D/.test(clock) ? 'à' : 'às'} ${clock}`
}
