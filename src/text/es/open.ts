import type { Text } from '../text.ts'
import { counted } from './grammar.ts'

export const open = {
  paste: 'Pegar',
  title: 'Pegar',
  lead: 'Resultados, un chat, un enlace, una captura o el código de una copia: cada cosa va a su sitio.',
  field: 'Resultados, enlace o código',
  open: 'Abrir',
  pasteAndOpen: 'Pegar y abrir',
  pasteRefused: 'El navegador no ha dejado a Fivefold leer el portapapeles. Pega en el campo.',
  nothingToPaste: 'No hay nada que pegar. Copia antes los mensajes, el enlace o la imagen.',
  nothingKnown: 'Eso no es un enlace ni un código de Fivefold, y no trae ningún resultado.',
  shareLost: 'Lo que compartiste no ha llegado. Compártelo otra vez, o pégalo aquí.',

  chooseBelow: 'Elige abajo qué hacer con ello.',
  oneLinkFails: ({ kind }): string =>
    kind === 'newer-code'
      ? 'Uno de los enlaces es de un Fivefold más nuevo. Conéctate y actualiza la app para abrirlo.'
      : 'Uno de los enlaces se ha cortado o ha cambiado por el camino, y no se ofrece.',
  forTable: 'Para la tabla',
  results: (count) => counted(count, 'resultado'),
  addToFriends: 'Añadir a Amigos',
  toReview: 'Para analizar',
  askCoach: 'Preguntar al entrenador',
  toPlay: 'Para jugar',
  lastLinks: (shown, all) => `los últimos ${shown} de ${all}`,
  toReverse: 'Para jugar al revés',

  link: {
    archive: (game) => `${game}: Archivo`,
    date: (game, puzzle) => `${game}: Diario ${puzzle}`,
    custom: (game, place) => `${game}: reto a medida${place ? ` ${place}` : ''}`,
    practice: (game) => `${game}: Práctica`,
    today: (game) => `${game}: hoy`,
  },
} satisfies Text['open']
