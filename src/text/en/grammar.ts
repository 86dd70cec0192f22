// For the English messages alone: no other folder builds a sentence.
import { formatsFor } from '../formats.ts'

export const formats = formatsFor('en-GB')

export const { number, percent, and, or, plural } = formats

const NUMBER_WORDS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine']
const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh']

export function numberWord(count: number): string {
  return NUMBER_WORDS[count] ?? number(count)
}

/** "first" for position 0. */
export function ordinal(position: number): string {
  return ORDINALS[position] ?? `no. ${position + 1}`
}

/** "1 hint", "2,315 words". */
export function counted(count: number, one: string, other = `${one}s`): string {
  return `${number(count)} ${plural(count, { one, other })}`
}

/** "no E", "one E", "two Es". */
export function copies(count: number, letter: string): string {
  return `${numberWord(count)} ${letter.toUpperCase()}${count > 1 ? 's' : ''}`
}
