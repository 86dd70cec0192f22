import type { Text } from '../text.ts'
import { ordinal, remaining } from './grammar.ts'
import { names } from './names.ts'

export const guess = {
  note: {
    absentMeans: '×: no está, o no quedan más.',
    rule: (rule) => `Modo ${names.rule[rule]}.`,
    task: 'Adivina la palabra en seis intentos.',
    askWhy: 'Toca una casilla y verás por qué.',
    unlisted: 'Esta palabra secreta no está en la lista. Puede ser un nombre, o jerga.',
  },

  heard: {
    left: (guesses) => `${remaining(guesses, 'intento')}.`,
    won: (guesses) => `Resuelto en ${guesses}.`,
    lost: (answer) => `No quedan intentos. La palabra era ${answer}.`,
  },

  result: {
    won: (guesses, hadHelp) => `A la ${ordinal(guesses - 1)}${hadHelp ? ', con ayuda' : ''}`,
    lost: (answer) => `Era ${answer}`,
    askCoach: 'Entrenador',
  },

  myGuesses: {
    title: 'Adivina mis intentos',
    about:
      'Quien lo abra ve tus pistas y la respuesta, y busca palabras que encajen. Al final descubre tus intentos de verdad.',
    hidden: 'Mientras este reto diario siga abierto, queda oculto para quien no lo haya terminado.',
  },
} satisfies Text['guess']
