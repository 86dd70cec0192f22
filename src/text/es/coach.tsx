import type { Text } from '../text.ts'
import { review } from './coach-review.tsx'
import { screenshot, sharedGrid, wordleDay } from './coach-screenshot.ts'
import { trends } from './coach-trends.tsx'
import { caps, counted, number, numberWord, ordinal, remaining } from './grammar.ts'
import { names } from './names.ts'

export const coach = {
  review,
  trends,
  screenshot,
  sharedGrid,
  wordleDay,

  home: {
    title: 'Análisis',
    stuck: '¿Te atascas?',
    guessSolver: 'Buscador de Adivina',
    reverseSolver: 'Buscador de Al revés',
    unreadable: 'Ahora no se puede leer tu historial, así que solo se ven las partidas de esta visita.',
    empty: 'Aún no hay partidas de las que aprender',
    welcome: (rounds) =>
      `Termina una partida de Adivina, o analiza una de otro juego. Tras ${rounds} partidas, el entrenador señala la costumbre que más te cuesta y te ayuda a corregirla. Todo se queda en este dispositivo.`,
    play: 'Jugar el Adivina de hoy',
    help: 'Cómo valora',
  },

  form: {
    title: '¿Has jugado en otro sitio?',
    another: '¿Otra partida?',
    guesses: 'Intentos',
    guessesHint: 'La ganadora, al final',
    answer: 'Respuesta',
    answerHint: 'Si perdiste',
    rule: 'Modo',
    submit: 'Analizar',
    empty: 'Escribe tus intentos, con la palabra ganadora al final.',
    tooLong: 'Eso es demasiado largo para una partida. Escribe solo las palabras.',
    wrongLength: (word, length, shortest, longest) =>
      `${caps(word)} tiene ${counted(length, 'letra')}. Escribe palabras de ${shortest < longest ? `${numberWord(shortest)} a ` : ''}${numberWord(longest)} letras, separadas por espacios.`,
    mixedLengths: (first, odd) =>
      `${caps(first)} tiene ${counted(first.length, 'letra')}, pero ${caps(odd)} tiene ${odd.length}.`,
    severalAnswers: 'La respuesta es una sola palabra.',
    tooMany: (guesses, hasAnswer) =>
      `Son ${guesses} intentos, y una partida tiene seis como mucho.${hasAnswer ? '' : ' Si perdiste, pon la palabra en Respuesta.'}`,
    needsAnswer: 'Escribe la respuesta: estos seis intentos no dieron con ella.',
    wonEarlier: (answer, row) => `${caps(answer)} ganó en la fila ${row}, pero le siguen más intentos.`,
    tooFew: (guesses, answer) =>
      `Una partida perdida tiene seis intentos, y esta tiene ${numberWord(guesses)}. Si diste con ${caps(answer)}, añádela como último intento.`,
  },

  elsewhere: {
    badLink: { title: 'Nada que analizar', detail: 'Este enlace no trae una partida terminada.' },
    won: (answer, guesses) => `${caps(answer)}, a la ${ordinal(guesses - 1)}`,
    lost: (answer) => `${caps(answer)}, sin encontrar`,
    edit: 'Editar',
    breaksRule: (row, rule) => `La fila ${row} no respeta el modo ${names.rule[rule]}.`,
    judgedInstead: (rule) => `Por eso esta partida se valora en modo ${names.rule[rule]}.`,
    keep: 'Guardar partida',
    kept: 'Guardada',
    remove: 'Quitar partida',
    ifKept: 'Una partida guardada cuenta en tu evolución y va en tus copias, pero no suma a ninguna racha.',
    isKept: 'Guardada. Cuenta en tu evolución y va en tus copias, pero no suma a ninguna racha.',
    undo: 'Deshacer',
  },

  drill: {
    start: 'Repetir esa posición',
    badLink: { title: 'Nada que jugar', detail: 'Este enlace no trae una posición de una partida.' },
    name: (rule) => `Ejercicio · ${names.rule[rule]}`,
    result: 'Resultado',
    comparing: 'Comparando…',
    failed: 'El entrenador no ha podido comparar',
    verdicts: {
      'same-guess': 'El mismo intento',
      'same-habit': 'La misma costumbre',
      better: 'Mejor esta vez',
      'as-good': 'Igual que la otra vez',
      worse: 'Esta vez no mejora',
    },
    sameGuess: (word) => `La otra vez también jugaste ${caps(word)}.`,
    skills: (word, skill, oldWord, oldSkill) =>
      `${caps(word)} tiene una habilidad de ${skill}, y ${caps(oldWord)} tenía ${oldSkill}.`,
    losses: (word, guesses, oldWord, oldGuesses) =>
      `${caps(word)} regala ${number(guesses, 2)} intentos, y ${caps(oldWord)} regalaba ${number(oldGuesses, 2)}.`,
    before: 'Antes',
    now: 'Ahora',
    won: (guesses, hadHelp) => `Resuelto en ${guesses}${hadHelp ? ', con ayuda' : ''}.`,
    lost: (answer) => `Era ${caps(answer)}.`,
    notCounted: 'Los ejercicios no cuentan en tus cifras.',
    done: 'Listo',
  },

  practice: {
    wordsLeft: 'Posibles',
    left: (count) => remaining(count, 'palabra'),
    aboutWordsLeft:
      'Las respuestas probables que encajan con tus pistas, de más a menos común. También pueden encajar otras más raras.',
    hint: 'Ayuda',
    try: (word) => `Prueba ${caps(word)}`,
    why: (word) => `¿Por qué ${caps(word)}?`,
    thinking: 'Pensando…',
    unavailable: 'No disponible',
  },
} satisfies Text['coach']
