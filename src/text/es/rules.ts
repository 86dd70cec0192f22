import type { Text } from '../text.ts'
import { and, caps, copies, numberWord, ordinal } from './grammar.ts'
import { names } from './names.ts'

function notALetter(character: string): string {
  if (/\s/.test(character)) return 'Una palabra no lleva espacios.'
  return /\p{L}/u.test(character)
    ? `Las palabras de este juego no llevan «${character === 'ß' ? character : caps(character)}».`
    : `Usa solo letras, no «${character}».`
}

export const rules = {
  symbol: { correct: 'en su sitio', present: 'en otro sitio', absent: 'tachada' },

  refusal(refusal, length): string {
    if (refusal.kind === 'incomplete') return `La palabra necesita ${numberWord(length)} letras.`
    if (refusal.kind === 'not-accepted') return `${caps(refusal.word)} no está en la lista.`
    const row = refusal.row + 1
    if (refusal.kind === 'repeated-word') return `${caps(refusal.word)} ya está en la fila ${row}.`
    const letter = caps(refusal.letter)
    switch (refusal.kind) {
      case 'moved-letter':
        return `La ${letter} es la ${ordinal(refusal.position)}: lo dice la fila ${row}.`
      case 'ruled-out-place':
        return `La ${letter} no es la ${ordinal(refusal.position)}: lo dice la fila ${row}.`
      case 'too-few-copies':
        return refusal.copies > 1
          ? `La fila ${row} mostró ${copies(refusal.copies, letter)}: úsalas.`
          : `La fila ${row} mostró que hay una ${letter}: úsala.`
      case 'too-many-copies':
        return `La fila ${row} mostró que ${refusal.copies > 0 ? 'solo' : 'no'} hay ${copies(refusal.copies, letter)}.`
    }
  },

  reason(reason): string {
    const letter = caps(reason.letter)
    switch (reason.kind) {
      case 'right-place':
        return `La ${ordinal(reason.position)} letra es la ${letter}.`
      case 'not-in-answer':
        return `La palabra no tiene ${letter}.`
      case 'different-place':
        return reason.others.length > 0
          ? `Hay al menos ${copies(reason.others.length + 1, letter)}, pero ninguna es la ${ordinal(reason.position)}.`
          : `La ${letter} está, pero no es la ${ordinal(reason.position)}.`
      case 'copies-used': {
        const takers = and(reason.others.map(ordinal))
        return reason.others.length > 1
          ? `Las letras ${takers} se llevan las ${copies(reason.others.length, letter)} que hay.`
          : `La ${takers} letra se lleva la única ${letter}.`
      }
    }
  },

  spokenRow({ word, clues }, index) {
    const tiles = clues.map(
      (clue, position) => `${caps(word.charAt(position))}, ${names.clue[clue].toLowerCase()}`,
    )
    return `Fila ${index + 1}, ${caps(word)}. ${tiles.join('. ')}.`
  },

  wordFault(fault, lengths) {
    if (fault.kind === 'wrong-length') {
      const range = lengths.filter((_, place) => place === 0 || place === lengths.length - 1)
      return `La palabra necesita ${range.length > 1 ? 'de ' : ''}${range.map(numberWord).join(' a ')} letras, y esta tiene ${fault.length}.`
    }
    return notALetter(fault.character)
  },

  notALetter,

  codeFault(fault): string {
    switch (fault.kind) {
      case 'not-a-code':
        return 'Eso no es un enlace ni un código de Fivefold.'
      case 'damaged-code':
        return 'Este enlace se ha cortado o ha cambiado por el camino. Pídelo otra vez y cópialo entero.'
      case 'newer-code':
        return 'Este enlace es de un Fivefold más nuevo. Conéctate, actualiza la app y ábrelo de nuevo.'
      case 'other-game':
        return `Este código es de un reto de ${names.game[fault.game]}. Ábrelo con Pegar, en Hoy.`
    }
  },
} satisfies Text['rules']
