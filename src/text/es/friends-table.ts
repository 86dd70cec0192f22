import { startOf } from '../../core/days.ts'
import type { Text } from '../text.ts'
import { dates } from './dates.ts'
import { score, spokenScore, tableName, unitOf } from './friends-games.ts'
import { and, counted, number, numberWord, sentence } from './grammar.ts'

type Friends = Text['friends']

const format = (options: Intl.DateTimeFormatOptions) =>
  new Intl.DateTimeFormat('es', { ...options, timeZone: 'UTC' })

const periods = { week: 'Semana', month: 'Mes', all: 'Siempre' }

/** More names than this are counted, not listed. */
const MOST_NAMES = 3
const players = (names: readonly string[]) =>
  names.length > MOST_NAMES ? counted(names.length, 'persona') : and(names)

export const table = {
  period: 'Periodo',
  periods,
  spanName({ period, first, after }, today) {
    if (period === 'all') return 'Desde siempre'
    if (period === 'month') return dates.monthAndYear(first)
    const year = today - first > 300 ? 'numeric' : undefined
    return format({ day: 'numeric', month: 'short', year }).formatRange(startOf(first), startOf(after - 1))
  },
  subtitle: (game) => `${tableName(game)} · media de ${unitOf(game)}s`,
  earlier: (period): string => (period === 'week' ? 'Semana anterior' : 'Mes anterior'),
  later: (period): string => (period === 'week' ? 'Semana siguiente' : 'Mes siguiente'),
  dayInitial: (day) => format({ weekday: 'narrow' }).format(startOf(day)),
  columns: { played: 'Días', daysWon: 'Gana', mean: 'Media' },
  empty: 'Aún no hay resultados de este juego.',
  nothingNew: (period): string => `Aún no hay resultados ${period === 'week' ? 'esta semana' : 'este mes'}.`,
  missingDays: (days, period) =>
    days.length > MOST_NAMES
      ? `Nadie tiene resultado en ${number(days.length)} de estos días. ¿Falta parte del chat?`
      : `Nadie tiene resultado ${and(days.map((day) => `el ${period === 'week' ? dates.weekday(day) : dates.short(day)}`))}. ¿Falta parte del chat?`,
  missedAsFour: 'Un día sin jugar cuenta como un 4.',
  missedAsLoss: 'Un día sin jugar cuenta como derrota.',
  outOfSix: 'Wordle, sus parientes y Fivefold, juntos. Si hay varios en una fecha, cuenta su media.',
  waiting: (results) =>
    results === 1
      ? 'Un resultado se adelanta más de un día, y espera a su fecha.'
      : `${number(results)} resultados se adelantan más de un día, y esperan a su fecha.`,
  unranked: 'Con pocas partidas para clasificar',
  isYou: '(tú)',
  played: (count) => counted(count, 'jugada'),
  daysWon: (count) => counted(count, 'día ganado', 'días ganados'),
  streak: (days) => `racha de ${number(days)}`,
  mean: 'media',
  spokenDay: (game, day, result, isBest) =>
    `${sentence(dates.weekday(day))}, ${spokenScore(game, result)}${isBest ? ', lo mejor del día' : ''}.`,
} satisfies Friends['table']

const THE = { week: 'la semana', month: 'el mes', all: 'la tabla' }

// A name may be "Tú", which cannot follow a preposition, so each is a subject or stands in brackets. No sentence has
// a colon, since they are posted in chats that are read back.
export const recap = {
  won: (names, period, isYou) =>
    `${players(names)} ${names.length > 1 ? 'se reparten' : isYou ? 'te llevas' : 'se lleva'} ${THE[period]}.`,
  leads: (names, period, isYou) =>
    `${players(names)} ${names.length > 1 ? 'lideran' : isYou ? 'lideras' : 'lidera'} ${THE[period]}.`,
  winsRunning: (count, period) =>
    `Ya son ${numberWord(count)} ${period === 'week' ? 'semanas seguidas' : 'meses seguidos'}.`,
  wins: (count) => (count === 1 ? '¡Primera victoria!' : `Ya van ${numberWord(count)} victorias.`),
  personalBest: (name, game, result) => `Récord personal, con ${score(game, result)} (${name}).`,
  passed: (name, other) => `Cambio de puestos, ${name} por delante y ${other} por detrás.`,
  daysRunning: (name, days) => `Una serie de ${numberWord(days)} días ganados (${name}).`,
  daysWon: (name, days) => `El mayor número de días ganados es ${numberWord(days)} (${name}).`,
  played: (count, days) =>
    `${count === 1 ? 'Ha' : 'Han'} jugado ${counted(count, 'persona')}, durante ${counted(days, 'día')}.`,
} satisfies Friends['recap']

export const todayLine = {
  stillToPlay: (names) => `Por jugar: ${players(names)}.`,
  allPlayed: 'Hoy ya ha jugado todo el mundo.',
  nonePlayed: 'Hoy aún no hay resultados.',
} satisfies Friends['todayLine']

export const champions = {
  title: 'Palmarés',
  names: players,
  showEarlier: 'Ver anteriores',
  records: 'Récords',
  record: {
    bestWeek: 'Mejor media semanal',
    weeksWon: 'Más semanas ganadas',
    daysRunning: 'Más días ganados seguidos',
    streak: 'Racha más larga',
  },
} satisfies Friends['champions']

export const profile = {
  rivalry: 'Cara a cara',
  against: 'Contra',
  nothingInCommon: 'No tienen ningún reto en común.',
  ties: (count) => counted(count, 'empate'),
  spoken: (first, second, wins, losses, ties) =>
    `Días ganados: ${first}, ${number(wins)}; ${second}, ${number(losses)}. ${counted(ties, 'empate')}.`,
  run: (name, count) =>
    count === 1 ? `Última victoria: ${name}.` : `Últimas ${numberWord(count)} victorias: ${name}.`,
  games: 'Juegos',
  summary: (played, bestStreak) => `${counted(played, 'jugada')} · mejor racha, ${number(bestStreak)}`,
  spread: (game, bars) =>
    `Resultados por ${unitOf(game)}s. ${bars.map(({ label, count }) => `${label === 'X' ? 'sin resolver' : label}: ${number(count)}`).join(', ')}.`,
  lately: 'Últimamente (arriba es mejor)',
  recent: (game, results) =>
    `Últimos resultados, del más antiguo al más nuevo: ${results.map((result) => spokenScore(game, result)).join('; ')}.`,
  guessTheirs: 'Adivina sus intentos',
  play: 'Jugar',
  won: (count, period) =>
    period === 'week'
      ? counted(count, 'semana ganada', 'semanas ganadas')
      : counted(count, 'mes ganado', 'meses ganados'),
} satisfies Friends['profile']

export const sharing = {
  shareTable: 'Compartir tabla',
  share: 'Compartir',
  copyPicture: 'Copiar imagen',
  savePicture: 'Guardar imagen',
  copyLink: 'Copiar enlace',
  copyText: 'Copiar texto',
  picture: 'La tabla como imagen',
  link: 'Cualquiera con este enlace ve los nombres y los resultados.',
  pictureCopied: 'Imagen copiada. Pégala en el chat, y luego copia el enlace.',
  pictureSaved: 'Busca la imagen en tus descargas.',
  noPicture: 'Este navegador no ha podido crear la imagen. Copia el enlace o el texto.',
  copied: 'Copiado.',
  byHand: 'Este navegador no deja copiar. Selecciona el texto y cópialo.',
  textToCopy: 'Texto para copiar',
} satisfies Friends['sharing']

export const options = {
  otherGames: 'Juegos de una sola persona',
  missedDay: 'Un día sin jugar cuenta como',
  missedDays: { '': 'Nada', four: 'Un 4', loss: 'Derrota' },
  missedDayDetail: 'En los juegos de seis intentos, cuando el día ha terminado.',
} satisfies Friends['options']
