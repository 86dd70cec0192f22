import type { Text } from '../text.ts'
import { dates } from './dates.ts'
import { caps, counted } from './grammar.ts'

export const screenshot = {
  field: 'Captura',
  about: 'Se lee en este dispositivo, y nunca se guarda ni se envía. O escribe las palabras:',
  reading: 'Leyendo tu captura…',
  tooManyBytes: (limit) => `Esa imagen pasa del límite de ${limit} MB. Recórtala, o escribe tus intentos.`,
  tooManyPixels: (limit) =>
    `Esa imagen pasa del límite de ${limit} megapíxeles. Recórtala, o escribe tus intentos.`,
  undecodable:
    'Este navegador no puede abrir ese archivo como imagen. Prueba con un PNG o un JPEG, o escribe tus intentos.',
  failed: 'Ahora no se ha podido leer esa imagen. Vuelve a intentarlo, o escribe tus intentos.',
  refusals: {
    'no-board': 'En esa imagen no hay ningún tablero con letras. Prueba con otra, o escribe tus intentos.',
    'covered-board': 'Algo tapa ese tablero. Ciérralo y haz otra captura, o escribe tus intentos.',
    'several-boards': 'Esa imagen tiene más de un tablero. Recórtala para dejar uno, o escribe tus intentos.',
    'too-many-rows':
      'Ese tablero tiene más de seis filas, y el entrenador analiza partidas de seis como mucho.',
  },

  title: '¿Es esta tu partida?',
  board: 'El tablero, tal como se ha leído',
  tapToCorrect: 'Toca una casilla para corregirla.',
  doubtfulRow: (row, hasChoices) => `La fila ${row} se leía mal.${hasChoices ? ' ¿Qué palabra es?' : ''}`,
  otherWord: 'Otra',
  correctRow: 'Corregirla',
  doubts: {
    'rows-above': 'Puede haber filas ocultas encima de estas. Si falta alguna, escribe la partida.',
    'rows-below': 'Puede haber filas ocultas debajo de estas. Si falta alguna, escribe la partida.',
    colours: 'Costaba distinguir los colores. Revisa las pistas.',
    'clues-clash': 'Ninguna palabra de la lista encaja con todas estas pistas. Revisa cada fila.',
    'unknown-words': 'La mayoría de estas palabras no están en la lista. Revisa las letras y el idioma.',
  },
  lost: 'Estos seis intentos no dieron con la palabra. ¿Cuál era?',
  unfinished: 'Esta partida no ha terminado. El buscador puede mostrar qué encaja todavía.',
  toSolver: 'Abrir en el buscador',
  misfit: (row, answer) =>
    `Las pistas de la fila ${row} no cuadran con la respuesta ${caps(answer)}. Toca una casilla marcada para corregirla.`,
  typeInstead: 'Mejor la escribo',
  language: 'Idioma de las palabras',

  row: {
    title: (row) => `Fila ${row}`,
    word: 'Palabra',
    clues: 'Pistas',
    tapForClue: 'Toca una casilla para cambiar su pista.',
    done: 'Listo',
  },
} satisfies Text['coach']['screenshot']

export const sharedGrid = {
  board: 'La cuadrícula que has pegado',
  ask: 'Un resultado compartido no lleva palabras. Escribe la respuesta y tus intentos, y cada uno se comprueba con su fila.',
  opener: (word) => `Empezar con ${caps(word)}`,
  remove: 'Quitar cuadrícula',
  misfit: (word, row, answer) => `${caps(word)} no da las pistas de la fila ${row} con ${caps(answer)}.`,
  wrongCount: (rows, guesses) =>
    `La cuadrícula tiene ${counted(rows, 'fila')}, y has escrito ${counted(guesses, 'palabra')}.`,
  faults: {
    'no-grid': 'Ese resultado no trae la cuadrícula de una partida entera. Escribe tus intentos.',
    several: 'Ahí hay más de un resultado. Pega solo el tuyo, o escribe tus intentos.',
  },
} satisfies Text['coach']['sharedGrid']

export const wordleDay = {
  today: 'El Wordle de hoy',
  clear: 'Sin día',
  anotherDay: 'Otro día',
  date: 'Fecha',
  outOfRange: (first) => `Elige un día entre el ${dates.long(first)} y hoy.`,
  unchosen: '¿Era Wordle? Elige su día y contará en tus grupos.',
  chosen: (puzzle, day) => `${puzzle}, ${dates.weekday(day)} ${dates.short(day)}. Cuenta en tus grupos.`,
  conflict: {
    title: (day) => `¿Era el Wordle del ${dates.weekday(day)} ${dates.short(day)}?`,
    keptGame: (answer) =>
      `Ya guardaste otra partida de ese día, con la respuesta ${caps(answer)}. Esta ocuparía su día.`,
    groupAnswer: (group, answer) => `En ${group}, la respuesta de ese día es ${caps(answer)}.`,
    groupResult: (group) => `En ${group}, ya tienes otro resultado ese día.`,
    thisDay: 'Sí, ese día',
    noDay: 'Guardarla sin día',
  },
} satisfies Text['coach']['wordleDay']
