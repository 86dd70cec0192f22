import type { Day } from '../../core/days.ts'
import { traitsOf } from '../../core/variant.ts'
import type { Text } from '../text.ts'
import { dates } from './dates.ts'
import { atTime, counted, sentence, withStop } from './grammar.ts'
import { names } from './names.ts'

/** Further off than this, a weekday would not say which day is meant. */
const isNear = (day: Day, today: Day) => Math.abs(today - day) < 7

export const today = {
  title: (day) => sentence(dates.weekday(day)),
  clock: (day) => `Según este dispositivo es ${dates.long(day)}, antes del primer reto.`,
  progress: (done, games) =>
    done > 0 ? `Llevas ${done} de ${games}` : `${counted(games, 'juego')} por jugar`,
  motto: 'Encuentra la palabra. Luego, los intentos.',
  newPuzzles: (at, now) => `Retos nuevos en ${dates.timeLeft(at - now)}, ${withStop(atTime(dates.time(at)))}`,
  myGames: 'Mis juegos',
  moreGames: 'Más juegos',
  otherLanguages: 'Adivina en otro idioma',
  moreWays: 'Más formas de jugar',
  game: 'Juego',

  gameName: (variant) =>
    traitsOf(variant).level === 'free' ? names.variant(variant) : names.fullVariant(variant),
  shortName: (variant) => (traitsOf(variant).base === 'guess' ? '5 letras' : names.shortVariant(variant)),

  pitch: {
    guess: 'Seis intentos, una palabra',
    reverse: 'Busca los intentos',
    boards: 'Varias a la vez',
    lengths: 'Más cortas o más largas',
  },

  play: 'Jugar',
  goOn: 'Seguir',
  state: {
    playing: 'A medias',
    wonInGuesses: (guesses) => `Resuelto en ${guesses}`,
    wonInTime: (clock) => `Resuelto en ${clock}`,
    lost: 'Otra vez será',
  },
  streak: (days) => `Racha de ${counted(days, 'día')}`,
  puzzleOf: (day, now) => (isNear(day, now) ? `El reto del ${dates.weekday(day)}` : dates.inList(day, now)),
  friendsPuzzle: (maker) => (maker ? `El reto de ${maker}` : 'Un reto que te enviaron'),

  done: 'Ya está todo por hoy.',
  shareDay: 'Compartir mi día',

  atStake: {
    open: (game, day) => `El reto de ${game} del ${dates.weekday(day)} sigue abierto.`,
    keep: (streak, closes, daysAway) =>
      `Cierra ${daysAway > 0 ? 'mañana ' : ''}${withStop(atTime(dates.time(closes)))} Gánalo y salva tu racha de ${counted(streak, 'día')}.`,
    others: (games) => `También te ${games === 1 ? 'espera' : 'esperan'} ${counted(games, 'juego')} más.`,
  },
  missed: (game, day, now, streak) =>
    `Te faltó el reto de ${game} del ${isNear(day, now) ? dates.weekday(day) : dates.short(day)}, y se acabó tu racha de ${counted(streak, 'día')}.`,

  pins: {
    title: 'Elegir mis juegos',
    about: 'Los juegos fijados se quedan en Hoy. Cualquier otro al que juegues se suma durante una semana.',
    save: 'Fijar estos juegos',
  },

  ways: {
    practice: { name: 'Práctica', about: 'Todas las partidas que quieras.' },
    archive: { name: 'Archivo', about: 'El reto de cualquier día anterior.' },
    maker: { name: 'Crear', about: 'Crea un reto y envíaselo a alguien.' },
    solver: { name: 'Buscar', about: 'Para una partida de cualquier juego.' },
  },

  midnight: {
    offer: (local) => `¿Aún es ${dates.weekday(local)}? Empieza cada día a tu medianoche.`,
    accept: 'Activar',
    setting: 'Mi propia medianoche',
    detail: (outAt) =>
      `Para ti, los retos nuevos salen ${withStop(atTime(dates.time(outAt)))} Quédate en tu fecha hasta medianoche, con el nuevo a un toque.`,
  },
} satisfies Text['today']
