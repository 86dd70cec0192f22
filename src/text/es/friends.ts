import type { Text } from '../text.ts'
import { adding } from './friends-adding.ts'
import { editing } from './friends-editing.ts'
import { puzzle, score, spokenScore, tableName } from './friends-games.ts'
import { champions, options, profile, recap, sharing, table, todayLine } from './friends-table.ts'
import { counted, number } from './grammar.ts'

export const friends = {
  adding,
  editing,
  tableName,
  puzzle,
  score,
  table,
  recap,
  todayLine,
  champions,
  profile,
  sharing,
  options,

  title: 'Amigos',
  numberedGroup: (place) => `Amigos ${place}`,
  lead: 'Pega el chat del grupo, con sus resultados, y tendrás su clasificación.',
  you: 'Tú',
  noName: 'Sin nombre',
  addChat: 'Añadir un chat',
  group: 'Grupo',
  games: 'Juegos',
  undo: 'Deshacer',
  undone: 'Deshecho.',
  notRead: 'Ahora no se pueden leer tus grupos. No se ha perdido ninguno, y Fivefold sigue intentándolo.',
  unread: (groups) =>
    `Esta versión no puede leer ${counted(groups, 'grupo')}. No se pierde nada, pero no se ${groups === 1 ? 'muestra' : 'muestran'}.`,
  noSuchTable: {
    title: 'Aquí no hay nada',
    detail: (name) => `Amigos no tiene ninguna tabla llamada «${name}».`,
  },
  lastAdd: (results, date) => `Lo último añadido: ${counted(results, 'resultado')}, el ${date}.`,
  undid: (results) => `Has retirado ${counted(results, 'resultado')}.`,

  intro: {
    title: 'Nadie tiene que cambiar de juego',
    lead: 'Cada cual sigue jugando a lo suyo, y compartiéndolo donde siempre. No hay cuentas.',
    ways: [
      {
        app: 'WhatsApp en Android',
        how: 'Exportar chat, sin archivos, y compártelo con Fivefold instalado. O guárdalo y elige aquí ese archivo.',
      },
      {
        app: 'WhatsApp en iPhone',
        how: 'Exportar chat, sin archivos, y Guardar en Archivos. Elige aquí ese archivo.',
      },
      { app: 'Telegram', how: 'En la versión de escritorio, exporta el chat como JSON.' },
      { app: 'Discord, Slack y otros', how: 'Selecciona los mensajes, cópialos y pégalos.' },
      { app: 'Una hoja de cálculo', how: 'Copia sus celdas y pégalas, o elige su archivo CSV.' },
    ],
    privacy: 'Solo se guardan nombres, puntuaciones y cuadrículas, en este dispositivo. Los mensajes, no.',
    more: 'Más sobre Amigos',
  },

  day: {
    today: 'Hoy',
    yesterday: 'Ayer',
    earlier: 'Reto anterior',
    later: 'Reto siguiente',
    tapAGrid: 'Toca una cuadrícula y adivina sus intentos',
    spoken: (game, result, isBest, isPlayable) =>
      `, ${spokenScore(game, result)}${isBest ? ', lo mejor del día' : ''}${isPlayable ? '. Jugar esta cuadrícula' : ''}`,
  },

  clash: {
    title: '¿Cuál cuenta?',
    more: (count) => `${number(count)} más por decidir`,
    question: (name, game, puzzleNumber, results) =>
      `${name}: hay ${number(results)} resultados de ${puzzle(game, puzzleNumber)}.`,
    countsNow: 'cuenta por ahora',
    count: 'Contar',
    countLabel: (game, result) => `Contar ${score(game, result)}`,
    counted: (name, game, result) => `Resultado que cuenta (${name}): ${score(game, result)}.`,
    give: 'Ceder',
    giveLabel: (game, result) => `Ceder ${score(game, result)}`,
    giveToNew: 'Cedérselo',
    given: (name, game, result) => `Resultado cedido (${name}): ${score(game, result)}.`,
  },

  who: {
    title: 'Quién es quién',
    whichIsYou: '¿Quién eres tú?',
    why: 'Tus retos diarios de Fivefold contarán con ese nombre.',
    nameFor: (sender) => `Nombre para ${sender}`,
    skip: 'Saltar',
    done: 'Listo',
  },

  theirGrid: {
    title: 'Adivina sus intentos',
    typeAnswer: (game, puzzleNumber) =>
      `${puzzle(game, puzzleNumber)}. Fivefold no conoce su respuesta, así que escríbela aquí.`,
    answer: 'Respuesta',
    play: 'Jugar',
    wrongAnswer: (answer) => `No hay palabras que den esta cuadrícula con ${answer}. ¿Es esa la respuesta?`,
    noPuzzle: 'No hay palabras que den esta cuadrícula con la respuesta de ese día, así que no sale un reto.',
    failed: 'No se ha podido crear el reto. Vuelve a intentarlo.',
  },
} satisfies Text['friends']
