import { MAX_PASTE_BYTES } from '../../core/pasted-grids.ts'
import { MAX_REVERSE_ROWS } from '../../core/reverse-round.ts'
import { WORD_LENGTH } from '../../core/word.ts'
import type { Text } from '../text.ts'
import { and, caps, counted, number, numberWord, ordinal } from './grammar.ts'
import { names } from './names.ts'
import { reverse, rowList } from './reverse.tsx'
import { rules } from './rules.ts'

const CLASH_CAUSES = {
  free: 'muy pocas dan esas pistas, y ninguna puede repetirse',
  hard: 'todas las opciones repiten palabra, o pierden una letra hallada más arriba',
  strict:
    'todas las opciones pierden una letra hallada más arriba, o prueban una letra o un sitio ya descartados',
}

export const reverseEditor = {
  answer: 'Respuesta',
  rareAnswer: (answer) => `${caps(answer)} es una palabra rara. ¿Está bien escrita?`,
  unlistedAnswer: (answer) => `${caps(answer)} no está en la lista. ¿Está bien escrita?`,
  useWord: (word) => `Usar ${caps(word)}`,
  needsAnswer: 'Pon una respuesta de cinco letras.',
  rule: 'Modo',
  grid: 'Cuadrícula',
  gridPlaceholder: 'Pega un resultado, o un chat entero',
  pickOne: (count) => `Ahí hay ${counted(count, 'resultado')}. Elige uno.`,
  unnamedResult: (index) => `Resultado ${index + 1}`,
  earlier: 'Anteriores',
  later: 'Siguientes',
  words: 'O escribe palabras',
  wordsPlaceholder: 'Una palabra por fila',
  wordFault: (index, fault) => `Palabra ${index + 1}. ${rules.wordFault(fault, [WORD_LENGTH])}`,
  tooManyWords: `Puede haber ${numberWord(MAX_REVERSE_ROWS)} palabras como mucho antes de la respuesta.`,
  paintRows: 'O pinta las filas',
  rows: 'Filas',
  tapTile: 'Toca una casilla para cambiar su pista.',
  board: 'Filas de pistas',
  row: (row) => `Fila ${row + 1}`,
  addRow: 'Añadir fila',
  seeWhy: 'Sin solución: ver por qué',

  pasteFault(fault): string {
    switch (fault.kind) {
      case 'too-long':
        return `Eso pasa del límite de ${MAX_PASTE_BYTES / 2 ** 20} MB. Pega solo la parte con la cuadrícula.`
      case 'no-grid':
        return 'No hay ninguna cuadrícula. Pega un resultado con sus filas de cuadros, o escribe filas como -GY-Y (G es verde; Y, amarillo).'
      case 'row-length':
        return `La fila ${fault.row + 1} tiene ${counted(fault.length, 'casilla')}, y hacen falta ${WORD_LENGTH}.`
      case 'other-colour':
        return `La fila ${fault.row + 1} tiene un color que no es una pista de este juego.`
      case 'impossible-row':
        return `La fila ${fault.row + 1} es imposible: ninguna palabra da cuatro ✓ y una ↔\uFE0E, porque esa letra no tiene adónde ir.`
      case 'several-boards':
        return `Eso es un juego de ${numberWord(fault.boards)} tableros. Un reto se hace con la cuadrícula de uno solo.`
      case 'other-game':
        return `Eso es un resultado de ${fault.name}, cuyos cuadros no son pistas de una palabra.`
      case 'too-many-rows':
        return `Esa cuadrícula tiene ${fault.rows} filas, y el límite es de ${numberWord(MAX_REVERSE_ROWS)} antes de la respuesta.`
    }
  },

  obstacle(obstacle, answer, rule, pins): string {
    const name = names.rule[rule]
    switch (obstacle.kind) {
      case 'solved-early':
        return `La fila ${obstacle.row + 1} es la propia respuesta, así que no puede seguirla otra.`
      case 'impossible-clues':
        return `La fila ${obstacle.row + 1} es imposible con ${caps(answer)}: sus letras no se pueden mover de forma que den esas pistas.`
      case 'no-word':
        return `Ninguna palabra de la lista da las pistas de la fila ${obstacle.row + 1} con ${caps(answer)}.`
      case 'lost-place':
        return `La fila ${obstacle.later + 1} pierde la ${ordinal(obstacle.position)} letra, que la fila ${obstacle.row + 1} tenía en su sitio. El modo ${name} no lo permite.`
      case 'lost-letter':
        return `La fila ${obstacle.later + 1} halla menos letras que la fila ${obstacle.row + 1}. El modo ${name} no lo permite.`
      case 'pins-clash':
        return `Tus palabras fijadas chocan en modo ${name}: ${reverse.clash(obstacle.clash, pins)}`
      case 'dead-pins': {
        const { rows, stranded } = obstacle
        const words = and(rows.map((row) => caps(pins[row] ?? '')))
        const result =
          stranded === undefined
            ? 'no se pueden llenar las demás filas'
            : `nada encaja en la fila ${stranded + 1}`
        return `Lo que has fijado no tiene salida: con ${words} en ${rowList(rows)}, ${result}.`
      }
      case 'rows-clash':
        return `No hay palabras que casen en ${rowList(obstacle.rows)}: ${CLASH_CAUSES[rule]}.`
      case 'never-suggested':
        return 'Todas las soluciones necesitan una palabra ofensiva, y Fivefold nunca las sugiere.'
    }
  },
} satisfies Text['reverseEditor']

export const reverseMaker = {
  title: 'Crea un reto de Al revés',
  lead: 'Quien lo abra ve la respuesta y las pistas, y busca palabras que las den.',
  seeLink: 'Ver enlace',
  checking: 'Comprobando…',
  needsRow: 'Pon al menos una fila que no sea la respuesta.',
  tooManyRows: (rows) =>
    `Un reto admite ${MAX_REVERSE_ROWS} filas como mucho, y este tiene ${rows}. Quita una.`,
  unsolvable: 'No tiene solución.',
  grade: {
    trivial: 'Muy fácil: más suave que cualquier reto diario.',
    free: 'Fácil: como un diario Libre.',
    hard: 'Medio: como un diario Difícil.',
    strict: 'Duro: como un diario Estricto.',
    fiendish: 'Endiablado: más duro que cualquier reto diario.',
  },
  everyday: (row, words) =>
    `Se puede resolver con palabras comunes. La fila más justa es la ${row + 1}, que admite ${number(words)}.`,
  deadEnds: 'Es fácil quedarse sin salida.',
  fiendish: 'Endiablado.',
  onlyRare: (rows) => `Se puede resolver, pero solo con palabras raras: mira ${rowList(rows)}.`,
} satisfies Text['reverseMaker']

export const reverseSolver = {
  title: 'Buscador de Al revés',
  lead: 'Pon una respuesta y filas de pistas, y verás todas las palabras que las dan.',
  help: 'Cómo funciona',
  seeWords: 'Ver palabras',
  needsRow: 'Pon al menos una fila.',
  searching: 'Buscando…',
  nothingFits: 'No encaja nada.',
  solvable: (rule) => `Se puede resolver en modo ${names.rule[rule]}.`,
  onlyRare: (rule, isPinned) =>
    `Se puede resolver en modo ${names.rule[rule]}, pero ${isPinned ? 'con lo que has fijado, ' : ''}solo con palabras raras.`,
  tapToPin: 'Toca una palabra para fijarla.',
  hideDeadEnds: 'Ocultar las que no tienen salida',
  whatDeadEndsAre: 'Palabras que no están en ninguna solución completa',
  solutions: 'Soluciones completas',
  pinnedSolutions: 'Soluciones completas, con lo que has fijado',
  unpinAll: 'Soltar todas',

  words: (count) => counted(count, 'palabra'),
  leftWithPins: (count) => `${number(count)} con lo que has fijado.`,
  everyday: (count, hasRarer) =>
    `${counted(count, 'común', 'comunes')}${hasRarer ? ', y luego las raras en cursiva' : ''}.`,
  deadEnds: (count, areHidden) => `Sin salida: ${counted(count, areHidden ? 'oculta' : 'tachada')}.`,
  offensive: (count) => `${counted(count, 'palabra ofensiva', 'palabras ofensivas')} sin mostrar.`,
  pinned: (word) => `Has fijado ${caps(word)}.`,
  wordsFor: (row) => `Palabras para la fila ${row + 1}`,
  deadEnd: (word) => `${word}, sin salida`,
  showAll: (count) => `Ver las ${number(count)}`,
} satisfies Text['reverseSolver']
