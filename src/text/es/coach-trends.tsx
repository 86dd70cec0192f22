import type { Text } from '../text.ts'
import { counted, number, numberWord } from './grammar.ts'

const byHabit = {
  'ruled-out-place': {
    fault: 'Pones una letra en un sitio ya descartado',
    cure: 'Mueve cada vez la letra ↔ a un sitio nuevo: donde estaba, no puede ir.',
  },
  'found-letter': {
    fault: 'Ignoras una letra que ya habías encontrado',
    cure: 'Conserva tus letras ✓ y ↔, salvo que queden varias palabras que solo cambian en una.',
  },
  'used-up-letter': {
    fault: 'Repites una letra después de su ×',
    cure: 'Mira el teclado antes de enviar: una letra gastada desperdicia su casilla.',
  },
  family: {
    fault: 'Pruebas una a una palabras casi iguales',
    cure: 'Con palabras como PLA_A, gasta una fila en otra que pruebe varias de las letras que faltan.',
  },
  'unlikely-answer': {
    fault: 'Pruebas palabras que encajan, pero rara vez son la respuesta',
    cure: 'Deja las palabras y las formas poco usadas para cuando no encaje nada más.',
  },
  risk: {
    fault: 'Te arriesgas a quedarte sin filas',
    cure: 'Antes de probar una, compara cuántas palabras encajan con las filas que te quedan.',
  },
  'idle-tile': {
    fault: 'Gastas casillas en letras raras o repetidas',
    cure: 'Mientras queden muchas palabras, juega letras comunes, una vez cada una.',
  },
  'untested-letter': {
    fault: 'Dejas sin probar una letra reveladora',
    cure: 'Piensa en varias palabras que encajen, y prueba las letras en las que se diferencian.',
  },
  'coarse-split': {
    fault: 'Tus intentos dejan demasiadas palabras juntas',
    cure: 'De las palabras que se te ocurran, juega la que comparta letras con más de las otras.',
  },
  opener: {
    fault: 'Tu primer intento descubre muy poco',
    cure: 'Empieza con letras comunes y distintas, y más consonantes que vocales.',
  },
}

function roughly(guesses: number): string {
  const whole = Math.round(guesses)
  if (guesses < 0.75) return 'cerca de medio intento'
  return whole === 1 ? 'cerca de un intento' : `unos ${numberWord(whole)} intentos`
}

const SCORES = { skill: 'Tu habilidad', luck: 'Tu suerte' }
const rounds = (count: number) => counted(count, 'partida')

export const trends = {
  label: 'Evolución',
  title: (score) => SCORES[score],
  tooFew: (needed) => `Pocas partidas para ver una evolución: hacen falta ${needed}.`,
  usualLuck: 'Lo normal es 50.',
  form: ({ rounds: count, recent, before, direction }) =>
    `Últimas ${count} partidas: ${direction === 'steady' ? 'estable' : `${direction === 'up' ? 'sube' : 'baja'} ${Math.abs(recent - before)}`}. Antes: ${before}.`,
  chart: (score, count, least, most) => `${SCORES[score]} en ${rounds(count)}, entre ${least} y ${most}`,
  emptyChart: (score) => `${SCORES[score]}: aún no hay partidas analizadas`,
  progress: 'Partidas analizadas',
  reviewing: (done, total) => `Analizadas: ${number(done)} de ${number(total)}`,
  reviewed: (count) =>
    `Según ${rounds(count)} de Adivina. No cuentan los retos a medida ni las partidas con ayuda.`,
  failed: 'Algunas partidas no se han podido analizar. Recarga la página para intentarlo de nuevo.',

  habits: {
    title: 'Lo que más te cuesta',
    byHabit,
    costliest: (habit, times, count, guesses) => (
      <>
        <b>{byHabit[habit].fault}:</b> {counted(times, 'vez', 'veces')} en tus últimas {rounds(count)}. En
        total te costó {roughly(guesses)}.
      </>
    ),
    cost: roughly,
    thisRow: '← aquí',
    example: 'De una de tus partidas',
    looking: 'Repasando tus partidas…',
    none: (count) => `No destaca ninguna costumbre en tus últimas ${rounds(count)}.`,
    tooFew: (needed, count) =>
      `Pocas partidas para saberlo: hacen falta ${needed}, y llevas ${count}. Desde cualquier análisis puedes repetir una posición.`,
  },

  openers: {
    title: 'Tus primeras palabras',
    rounds,
    expected: (guesses) => `previsto: ${number(guesses, 1)}`,
    legend:
      'La barra es tu media de intentos, y una derrota cuenta como siete. La marca es lo que necesitaría el entrenador tras esa palabra.',
  },

  games: {
    title: 'Guardadas de otros juegos',
    skill: (score) => <>habilidad {score}</>,
    older: 'Ver más antiguas',
  },
} satisfies Text['coach']['trends']
