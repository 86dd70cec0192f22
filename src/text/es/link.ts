import type { Text } from '../text.ts'
import { dates } from './dates.ts'
import { and, counted, number } from './grammar.ts'

export const link = {
  unnamed: (place) => `Persona ${place}`,
  ownName: 'Tu nombre, como lo verán los demás',

  faultTitle: 'Esta tabla no se abre',
  faults: {
    cut: 'El enlace se ha cortado por el camino. Pídelo otra vez y cópialo entero.',
    changed: 'El enlace ha cambiado por el camino. Pídelo otra vez.',
    newer: 'El enlace es de un Fivefold más nuevo. Conéctate y actualiza la app para abrirlo.',
  },

  holds: (game, first, last, today) =>
    first === last
      ? `${game}: los resultados del ${dates.inList(first, today)}`
      : `${game}: resultados del ${dates.inList(first, today)} al ${dates.inList(last, today)}`,
  playGuess: 'Jugar el Adivina de hoy',

  keep: {
    title: 'Toma el relevo',
    asNew: (results, players) =>
      `Guarda en este dispositivo ${counted(results, 'resultado')} de ${counted(players, 'persona')}. Luego podrás añadir más desde el chat, y compartir la tabla de vuelta.`,
    news: (results, group) => `Este enlace trae ${counted(results, 'resultado')} que añadir a ${group}.`,
    newcomers: (names) => `Caras nuevas en el grupo: ${and(names)}.`,
    nothingNew: (group) => `Todo lo de este enlace ya está en ${group}.`,
    action: 'Guardar este grupo',
  },

  same: {
    title: '¿Una sola persona?',
    question: (name, other) => `¿${and([name, other])} son la misma persona?`,
    why: (results) => `Tienen ${number(results)} resultados en común, y ninguno distinto.`,
    yes: 'La misma',
    no: 'Son dos',
    merged: (name, into) => `${name} pasa a ser ${into}.`,
    next: 'Siguiente pregunta',
    keptApart: (name, other) => `${and([name, other])} siguen siendo dos.`,
  },

  grid: {
    title: (name, day, isRecent) => `El ${isRecent ? dates.weekday(day) : dates.short(day)} de ${name}`,
    ask: (name) => `Preguntar a ${name}`,
    noAnswer: 'La respuesta no va, pero estas palabras pueden desvelarla a quien aún no haya jugado.',
    message: (name, puzzle, words) =>
      `${name}, he jugado al revés tu cuadrícula de ${puzzle}. ¿Probaste ${and(words)}?`,
    askUnnamed: 'Preguntar si acerté',
    messageUnnamed: (puzzle, words) =>
      `He jugado al revés tu cuadrícula de ${puzzle}. ¿Probaste ${and(words)}?`,
  },
} satisfies Text['link']
