import type { Text } from '../text.ts'
import { dates } from './dates.ts'
import { counted, number, percent } from './grammar.ts'

const marked = (mark: 'this' | 'latest' | undefined) =>
  mark ? `, con ${mark === 'this' ? 'esta partida' : 'la última'}` : ''

export const stats = {
  title: 'Tus cifras',
  mode: 'Tipo',
  inLanguage: (name, language) => `${name} · ${language}`,
  counting: 'Contando tus partidas…',
  notRead:
    'Ahora no se puede leer tu historial, así que no hay cifras que mostrar. No se ha sobrescrito nada, y Fivefold sigue intentándolo.',
  invitation: {
    daily: 'Jugar el reto de hoy',
    archive: 'Elegir un reto pasado',
    practice: 'Empezar una práctica',
    custom: 'Crear un reto',
  },
  includesImported: (played, streak, day) =>
    `Incluye ${counted(played, 'partida')} y una racha de ${streak}, importadas de otro juego el ${dates.long(day)}.`,
  notCounted(unreadable, newer, early) {
    const reasons = [
      unreadable > 0 && counted(unreadable, 'partida ilegible', 'partidas ilegibles'),
      newer > 0 && `${counted(newer, 'partida')} de una versión más nueva de Fivefold`,
      early > 0 && `${counted(early, 'partida')} con fecha posterior a hoy`,
    ]
    return `Se conservan, pero no cuentan: ${reasons.filter(Boolean).join('; ')}.`
  },
  onlyHere: (settingsHref) => (
    <>
      Tu historial solo está en este dispositivo. Haz una copia, trasládalo o trae las estadísticas de otro
      juego en <a href={settingsHref}>Ajustes</a>.
    </>
  ),

  figures: {
    name: 'Cifras',
    played: 'Jugadas',
    won: 'Ganadas',
    wonShare: (fraction) => `Ganadas · ${percent(fraction)}`,
    dayStreak: 'Días de racha',
    bestStreak: 'Mejor racha',
    winsInARow: 'Ganadas seguidas',
    bestRun: 'Mejor serie',
    guesses: 'Intentos',
    hints: 'Ayudas usadas',
    usualTime: (time) => `Tiempo normal: ${time}`,
    guessesPerWin: (mean) => `${number(mean, 2)} por victoria`,
    notShown: (wins, losses) =>
      `No se muestran: ${counted(wins, 'victoria importada', 'victorias importadas')} sin número de intentos${losses > 0 ? `, y ${counted(losses, 'derrota')}` : ''}.`,
  },

  distribution: {
    toCome: 'Aquí crecerá la gráfica de tus resultados.',
    allAlike: (rounds) => `El mismo resultado ${number(rounds)} veces de ${number(rounds)}.`,
    guesses: {
      name: 'Tus partidas por intentos',
      won: (guesses, rounds, mark) => `Ganadas en ${guesses}: ${rounds}${marked(mark)}`,
      lost: (rounds, mark) => `Perdidas: ${rounds}${marked(mark)}`,
    },
    hints: {
      name: 'Tus partidas por ayudas usadas',
      won: (hints, rounds, mark, orMore) =>
        `Resueltas con ${counted(hints, 'ayuda')}${orMore ? ' o más' : ''}: ${rounds}${marked(mark)}`,
      lost: (rounds, mark) => `Abandonadas: ${rounds}${marked(mark)}`,
    },
  },

  calendar: {
    title: 'Calendario',
    since: (day) => `Partidas ganadas, de las terminadas cada día desde el ${dates.short(day)}.`,
    spokenDay: (day, won, played) =>
      `${dates.long(day)}: ${played > 0 ? `${counted(won, 'ganada')} de ${played}` : 'ninguna'}`,
  },

  pastRounds: {
    title: 'Partidas anteriores',
    showEarlier: 'Ver más antiguas',
    unfinished: 'Sin terminar',
    coach: 'Análisis',
    coachFor: (answer) => `Análisis de ${answer}`,
  },
} satisfies Text['stats']
