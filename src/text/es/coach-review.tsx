import type { Text } from '../text.ts'
import { ignoredClue, lesson, nounOf } from './coach-lessons.ts'
import { caps, counted, number, percent } from './grammar.ts'
import { names } from './names.ts'

const optionNames = (found: string) => ({
  yours: 'la tuya',
  yoursAndBest: `la tuya, y la mejor${found}`,
  yoursAndBestEveryday: `la tuya, y la mejor${found} de uso común`,
  bestEveryday: `la mejor${found} de uso común`,
  best: `la mejor${found}`,
  bestAndEveryday: `la mejor${found}, y es de uso común`,
  fitting: 'mejor, y encaja con las pistas',
})

export const review = {
  title: 'El entrenador',
  lead: (variant, puzzle, answer) => `${variant}, ${puzzle}: ${caps(answer)}`,
  unfinished: {
    title: 'Aún no hay nada que analizar',
    detail: 'El entrenador mira las partidas terminadas en este dispositivo.',
  },
  toBoard: 'El tablero',
  failed: 'El entrenador no ha podido ver esta partida. Recarga la página para intentarlo de nuevo.',
  search: 'Búsqueda',
  searching: 'Buscando intentos mejores…',
  judgedUnder: (rule) => `Valorada en modo ${names.rule[rule]}.`,
  how: '¿Cómo?',
  hindsight:
    'Esta palabra no es una respuesta probable, así que el entrenador la suma, a posteriori, a las que cuenta. Sus notas pueden ser duras.',

  rings: {
    skill: 'Habilidad',
    luck: 'Suerte',
    usual: (skill) => `tu media: ${skill}`,
    unavailable: 'no disponible',
    skills: { perfect: 'perfecta', sharp: 'muy alta', good: 'buena', fair: 'regular', costly: 'baja' },
    lucks: {
      veryLucky: 'muy buena',
      lucky: 'buena',
      even: 'normal',
      unlucky: 'mala',
      veryUnlucky: 'muy mala',
    },
  },

  row: {
    list: 'Tus intentos',
    label: (row, word) => `Fila ${row}, ${caps(word)}`,
    solved: 'Resuelto',
    left: (count) => `${count === 1 ? 'Queda' : 'Quedan'} ${number(count)}`,
    from: (count) => `de ${number(count)}`,
    skill: (score) => <>Habilidad {score}</>,
    luck: (score) => <>Suerte {score}</>,
    details: 'Detalles',
    weighing: 'Valorando este intento…',
    gamblePaidOff: 'La apuesta salió bien.',
    lesson,
    ignoredClue,
    better: (word) => `Mejor: ${caps(word)}`,
    betterOnAverage: (word) => `Mejor de media: ${caps(word)}`,
    aShadeBetter: (word) => `Algo mejor: ${caps(word)}`,
    nothingBetter: 'El entrenador no ha encontrado nada mejor.',
  },

  detail: {
    amongRarerWords: 'Su habilidad y su suerte se miden entre las palabras más raras que encajaban.',
    noLuck: (hindsight) =>
      `No intervino la suerte: todas las ${nounOf(hindsight)[1]} le dan las mismas pistas.`,
    luck(average, left, hindsight) {
      const words = Number.isInteger(average)
        ? counted(average, ...nounOf(hindsight))
        : `${number(average, 1)} ${nounOf(hindsight)[1]}`
      return `Este intento deja de media ${words}, y ${left === 0 ? 'ganó' : `dejó ${number(left)}`}.`
    },
    strips:
      'Cada tira se parte en grupos de palabras que dan las mismas pistas, con el de la respuesta en color. Cuanto más fina, mejor.',
    options: optionNames(''),
    optionsFound: optionNames(' hallada'),
    groups: (count, largest) => `${counted(count, 'grupo')}, el mayor de ${number(largest)}`,
    outlook: ({ guesses, winChance }) =>
      `${number(guesses, 2)} intentos para acabar${winChance < 1 ? `, pierde el ${percent(1 - winChance)}` : ''}`,
    before: (count, hindsight) => `${counted(count, ...nounOf(hindsight))} antes de este intento`,
    beforeList: 'Palabras antes de este intento',
    after: (count, hindsight) => `${counted(count, ...nounOf(hindsight))} después`,
    afterList: 'Palabras después de este intento',
    groupSize: (count) => counted(count, 'palabra'),
    groupList: 'Palabras con estas pistas',
    smallerGroups: (count) => `Ver grupos menores (${count})`,
  },

  line: {
    title: 'Cómo habría jugado el entrenador',
    vocabulary: 'Las palabras del entrenador',
    vocabularies: { everyday: 'Comunes', any: 'Todas' },
    board: 'Los intentos del entrenador',
    row: (row, word) => `Fila ${row} del entrenador, ${caps(word)}`,
    hiddenRow: (row) => `Fila ${row} del entrenador, una palabra que no se muestra`,
    playing: 'Jugando…',
    lost: 'Esta palabra habría vencido al entrenador.',
    faster: (rows) => `El entrenador la resuelve en ${rows}.`,
    level: (rows) => `El entrenador la resuelve en ${rows}, igual que tú.`,
    slower: (rows) => `El entrenador la resuelve en ${rows}, así que le has ganado.`,
  },

  wordList: {
    showMore: (count) => `Ver ${count} más`,
    showSomeOf: (count, rest) => `Ver ${count} más de ${number(rest)}`,
    showHidden: (count) => `Ver ${counted(count, 'palabra que puede', 'palabras que pueden')} ofender`,
    hidden: (count) => `Sin mostrar: ${counted(count, 'palabra que puede', 'palabras que pueden')} ofender.`,
  },
} satisfies Text['coach']['review']
