import type { PlayedFor } from '../../worker/guess-jobs.ts'
import type { Text } from '../text.ts'
import { review } from './coach-review.tsx'
import { caps, counted, number, ordinal } from './grammar.ts'

const fit = (count: number) => `${count === 1 ? 'encaja' : 'encajan'} ${counted(count, 'palabra')}`
const fitTitle = (count: number) => counted(count, 'palabra encaja', 'palabras encajan')

function pool({ kind, count }: PlayedFor): string {
  if (kind === 'any') return counted(count, 'palabra que encaja', 'palabras que encajan')
  return kind === 'likely'
    ? counted(count, 'respuesta probable', 'respuestas probables')
    : counted(count, 'palabra común', 'palabras comunes')
}

const tile = (row: number, position: number, letter: string) => (
  <>
    Fila {row}, {ordinal(position)} casilla: la <b>{caps(letter)}</b>
  </>
)

export const solver = {
  title: 'Buscador de Adivina',
  board: 'Tus intentos',
  row: (row) => `Fila ${row}`,
  rule: 'Modo',
  letters: 'Letras',
  clear: 'Vaciar',
  undo: 'Deshacer',
  reload: 'Recarga la página para intentarlo de nuevo; tus filas se conservan.',

  guidance: {
    type: 'Escribe un intento de cualquier juego.',
    tap: 'Toca cada casilla hasta dar con su pista.',
    full: 'Ya están las seis filas. Toca una casilla para cambiar su pista.',
    unlisted: (word) => `${caps(word)} no está en la lista, pero sus pistas cuentan.`,
    solved: 'Resuelto.',
  },

  gist: {
    fits: (count) => `${fitTitle(count)}.`,
    try: (word) => `Prueba ${caps(word)}.`,
    mayOffend: 'El mejor intento puede ofender: mira abajo.',
    nothingFits: 'No encaja nada de la lista: mira abajo.',
    awaitingClues: 'Aún no encaja nada. ¿Están todas las pistas?',
    awaitingCluesHeard: 'De momento no encaja nada: marca las pistas.',
    confirmClues: 'Las pistas están bien',
  },

  toReview: {
    won: 'Analizar esta partida',
    perhapsWon: (word) => `¿Ganó ${caps(word)}? Analiza la partida`,
    lost: '¿Perdiste? Añade la respuesta y analízala',
  },

  clash: {
    title: 'No encaja ninguna palabra de la lista',
    explanation: (tiles) =>
      `Puede que la palabra no esté en nuestra lista. Si está, ${tiles > 1 ? 'estas casillas no pueden estar todas bien:' : 'esta casilla no puede estar bien:'}`,
    is: (row, position, letter, clue) => (
      <>
        {tile(row, position, letter)} tiene {clue}
      </>
    ),
    slip: (fits) => `El despiste más probable, sin el cual ${fit(fits)}:`,
    shouldBe: (row, position, letter, clue) => (
      <>
        {tile(row, position, letter)} debería tener {clue}
      </>
    ),
    fix: 'Corregirlo',
  },

  suggestions: {
    title: 'Los mejores intentos',
    searching: 'Buscando…',
    playingFor: (playedFor) => `Se busca entre ${pool(playedFor)}. Toca un intento para ponerlo.`,
    show: 'Ver',
    mayOffend: 'puede ofender',
    rare: 'palabra rara',
    claim(suggestion, playedFor, fits): [string, string] {
      const { standing, mostLeft } = suggestion
      if (standing === 'certain') return ['la única que encaja', 'en nuestra lista']
      if (standing === 'favourite')
        return ['la más probable', `${fits === 2 ? 'encaja' : 'encajan'} ${number(fits - 1)} más`]
      const leaves = `deja como mucho ${number(mostLeft)} de ${number(playedFor.count)}`
      return [
        review.detail.outlook(suggestion),
        `${standing === 'fits' ? 'puede ganar' : 'prueba letras'} · ${leaves}`,
      ]
    },
  },

  words: {
    title: fitTitle,
    likely: (count) => counted(count, 'respuesta probable', 'respuestas probables'),
    likelyList: 'Respuestas probables',
    others: (count) => counted(count, 'palabra menos probable', 'palabras menos probables'),
    othersList: 'Palabras menos probables',
  },

  whyHint({ standing, mostLeft }, playedFor) {
    if (standing === 'certain') return 'Ninguna otra palabra de nuestra lista encaja con tus pistas.'
    if (standing === 'favourite')
      return 'Es la más probable de las que encajan con tus pistas, aunque no la única.'
    const leaves = `Dé las pistas que dé, dejará como mucho ${number(mostLeft)} de ${pool(playedFor)}.`
    return `${leaves} ${standing === 'fits' ? 'Además, encaja con tus pistas.' : 'No puede ganar, pero prueba letras.'}`
  },
} satisfies Text['solver']
