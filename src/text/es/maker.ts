import type { Text } from '../text.ts'
import { numberWord, remaining } from './grammar.ts'

const NOUNS = { clue: 'La pista', maker: 'El nombre', message: 'El mensaje' }

export const maker = {
  title: 'Crea un reto de Adivina',
  lead: (shortest, longest) =>
    `Elige para alguien una palabra de ${shortest < longest ? `${numberWord(shortest)} a ` : ''}${numberWord(longest)} letras. El enlace no la muestra.`,
  secretWord: 'Palabra secreta',
  extras: 'Añadir pista, nombre o mensaje',
  labels: { clue: 'Pista (opcional)', maker: 'Tu nombre (opcional)', message: 'Mensaje (opcional)' },
  shownAtStart: 'Se ve desde el principio.',
  shownAtEnd: 'Se ve al acabar la partida.',
  charactersLeft: (left) => `${remaining(left, 'carácter', 'caracteres')}.`,
  tooLong: (field, limit, length) =>
    `${NOUNS[field]} admite ${limit} caracteres como mucho, y esto tiene ${length}.`,
  noLinkYet: 'Tu enlace aparecerá aquí, para compartirlo o mostrarlo como código QR.',
  listed: (word) => `Tu enlace es para ${word}: ${numberWord(word.length)} letras, seis intentos.`,
  unlisted: (word) =>
    `${word} no está en la lista. En este reto se aceptará, y quien lo abra recibirá un aviso.`,
  clueHoldsWord: 'La pista contiene la propia palabra.',
  bringBack: 'Recuperar tu último reto',
  bringBackEarlier: 'Recuperar uno anterior',
} satisfies Text['maker']
