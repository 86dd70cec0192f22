import type { FigureName, Figures } from '../../history/history.ts'
import type { Text } from '../text.ts'
import { importing } from './backup-import.tsx'
import { dates } from './dates.ts'
import { counted, number } from './grammar.ts'

const FIGURES = {
  played: 'partidas jugadas',
  won: 'partidas ganadas',
  lost: 'partidas perdidas',
  streak: 'racha actual',
  bestStreak: 'mejor racha',
  winPercent: '% de victorias',
  winsInBars: 'victorias en las barras',
  winsByPercent: 'victorias según el porcentaje',
}

const nameOf = (figure: FigureName) =>
  typeof figure === 'number' ? `victorias en ${figure}` : FIGURES[figure]

const listOf = ({ played, won, streak, bestStreak }: Figures) =>
  `${counted(played, 'partida')}, ${counted(won, 'victoria')}, racha de ${streak} y mejor racha de ${bestStreak}`

export const otherGame = {
  title: 'Trae tus estadísticas',
  about: (settingsHref, onFollow) => (
    <>
      Las estadísticas de otro juego de palabras se suman a las del Adivina diario en inglés, y su racha sigue
      desde hoy. ¿Has jugado a Fivefold en otro dispositivo?{' '}
      <a href={settingsHref} onClick={onFollow}>
        Importa su copia
      </a>
      : si escribes aquí sus totales, las partidas contarán dos veces.
    </>
  ),
  how: 'Cómo',
  ways: { typed: 'Escribir las cifras', json: 'Pegar JSON' },
  json: 'Las estadísticas del otro juego, en JSON',
  jsonPlaceholder: '{"currentStreak": …}',
  fields: { played: 'Jugadas', winPercent: '% ganadas', streak: 'Racha actual', bestStreak: 'Mejor racha' },
  wins: 'Victorias por número de intentos, si las tienes',
  winsIn: (guesses) => `En ${guesses}`,

  whichStreak: 'Traen dos rachas. ¿Cuál muestra ese juego?',
  streakOption: ({ streak, bestStreak }) => `Racha de ${streak}, mejor ${bestStreak}`,
  includesToday: {
    question: 'Hoy también has ganado aquí. ¿Incluyen estas cifras el día de hoy?',
    no: 'No, sumar esta victoria',
    yes: 'Sí, contar hoy una vez',
  },
  includesThatDay: {
    question: 'Ese día también ganaste aquí. ¿Lo incluyen estas cifras?',
    no: 'No, sumar esta victoria',
    yes: 'Sí, contar ese día una vez',
  },
  adds: (figures) => `Esto añade ${listOf(figures)}.`,
  replaces: (played, day) =>
    `Sustituyen a lo que importaste el ${dates.long(day)}: ${counted(played, 'partida')}.`,
  streakFalls: (from, to) => `Tu racha pasaría de ${number(from)} a ${number(to)}.`,
  confirm: 'Importar',
  imported: (figures) => `Has importado ${listOf(figures)}.`,

  brought: (figures, day) => `El ${dates.long(day)} trajiste ${listOf(figures)}.`,
  correct: {
    action: 'Corregirlas',
    title: 'Corrige tus estadísticas',
    about: (day) => `Escríbelas tal como estaban el ${dates.long(day)}. Conservan esa fecha.`,
    confirm: 'Guardar',
    done: (figures) => `Ahora son ${listOf(figures)}.`,
  },
  remove: {
    action: 'Quitarlas',
    title: '¿Quitar las estadísticas importadas?',
    about: (figures) => `Son ${listOf(figures)}. Las partidas que jugaste aquí se quedan.`,
    cancel: 'Conservarlas',
    confirm: 'Quitar',
    done: 'Se han quitado las estadísticas importadas.',
  },

  noStreakChosen: 'Elige una racha.',
  noGames: 'Indica cuántas partidas has jugado.',
  fault(fault): string {
    switch (fault.kind) {
      case 'no-stats':
        return 'Ahí no hay estadísticas. Pega un texto como {"currentStreak": …}, o escribe las cifras de la pantalla de estadísticas.'
      case 'encoded':
        return 'Fivefold no puede leer ese código. Si son estadísticas de otro juego, escribe las cifras de su pantalla. Un código de Fivefold empieza por fivefold-1-.'
      case 'cut-stats':
        return 'Esas estadísticas están cortadas o dañadas. Cópialas enteras, de { a }.'
      case 'not-a-count':
        return `La cifra de ${nameOf(fault.figure)}, «${fault.value}», no es un número entero entre 0 y ${number(fault.most)}.`
      case 'over-100-percent':
        return 'El porcentaje de victorias no puede pasar de 100.'
      case 'wins-unknown':
        return 'Indica el porcentaje de victorias, o las victorias por número de intentos.'
      case 'more-than':
        return `La cifra de ${nameOf(fault.figure)} (${number(fault.value)}) no puede superar la de ${nameOf(fault.limit)} (${number(fault.limitValue)}).`
      default:
        return importing.fault(fault)
    }
  },
} satisfies Text['otherGame']
