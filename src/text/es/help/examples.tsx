import type { Text } from '../../text.ts'
import { counted, number, ordinal } from '../grammar.ts'
import { names } from '../names.ts'

export const examples = {
  label: 'Ejemplo, solo para Fivefold',
  answerIs: (answer) => (
    <>
      La respuesta es <b>{answer}</b>
    </>
  ),
  clueInSentence: (clue) => names.clue[clue].toLowerCase(),
  colours: { correct: '(verde)', present: '(amarillo)', absent: '(gris)' },
  contrastColours: { correct: '(naranja)', present: '(azul)', absent: '(gris)' },
  stepper: { back: 'Atrás', next: 'Siguiente', again: 'Otra vez' },

  askWhy: {
    board: 'Intentos de ejemplo',
    prompt: 'Cada intento da cinco pistas. Toca una casilla y verás por qué.',
  },

  anyPair: {
    answer: 'Respuesta',
    guess: 'Intento',
    prompt: 'Pon cinco letras en cada campo. No hace falta que sean palabras.',
    stepThrough: 'Verlo paso a paso',
    report: 'Avisar de un error en las pistas',
  },

  twoPasses: {
    copies: 'Las letras de la respuesta',
    used: ', gastada',
    startTitle: 'Cinco letras que repartir',
    start: 'Cada letra de la respuesta se usa una vez. Toca Siguiente y mira cómo se gastan.',
    passes: { 1: 'Pasada 1: las que están en su sitio', 2: 'Pasada 2: las demás, desde la izquierda' },
    step(position, letter, clue, isInAnswer) {
      const finding = {
        correct: `coincide, y gasta esa ${letter}`,
        present: `encuentra una ${letter} libre, y la gasta`,
        absent: isInAnswer ? `llega tarde: ya no queda ninguna ${letter}` : `no encuentra ninguna ${letter}`,
      }
      return `La ${ordinal(position)} casilla ${finding[clue]}. ${names.clue[clue]}.`
    },
  },

  mistake: { wrong: 'Mal', right: 'Bien', wrongRow: (guess) => `${guess}, con las pistas mal` },

  fitTheRow: {
    wants: 'La fila pide',
    wantedRow: 'Las pistas que pide',
    earns: 'Tu palabra da',
    emptyRow: 'Aún sin palabra',
    choose: 'Prueba una palabra',
    prompt: '¿Cuál encaja? Toca una para probarla.',
    fits: (word) => `¡${word} encaja! Coinciden todas las pistas.`,
    doesNotFit: (word) => `${word} no encaja.`,
  },

  ruleTrial: { board: 'Dos filas', choose: 'Segunda fila', allowed: 'Sirve.' },

  wordsBehind: (count, shown) => (
    <>
      <b>{counted(count, 'palabra')}:</b> {shown.join(', ')}
      {count > shown.length && ` y ${number(count - shown.length)} más`}
    </>
  ),

  worked: { board: 'El reto resuelto', row: (row) => `Fila ${row}`, left: ' posibles' },
} satisfies Text['help']['examples']
