import type { Text } from '../text.ts'
import { dates } from './dates.ts'
import { atTime, counted } from './grammar.ts'
import { names } from './names.ts'

const ROUNDS = {
  daily: 'del reto diario',
  archive: 'del Archivo',
  practice: 'de Práctica',
  custom: 'a medida',
}

export const result = {
  praise: {
    byGuesses: ['Increíble.', 'Brillante.', 'Qué ojo.', 'Muy bien.', 'Buen pulso.', 'Por un pelo.'],
    byHints: ['Impecable.', 'Bien pensado.'],
    helped: 'Logrado.',
    gaveUp: 'Era difícil.',
    close: 'Por poco.',
    lost: 'Otra vez será.',
  },
  streak: (days) => <>{days} de racha</>,
  reportMeaning: 'Avisar de este significado',
  record: (won, played, mode) => `Has ganado ${won} de ${counted(played, 'partida')} ${ROUNDS[mode]}`,
  isOut: (day) => (
    <>
      Ya está el <b>reto del {dates.weekday(day)}</b>
    </>
  ),
  nextPuzzle: (at, now) => (
    <>
      Otro reto en <b>{dates.timeLeft(at - now)}</b>, {atTime(dates.time(at))}
    </>
  ),

  next: {
    makeOneBack: 'Devolver el reto',
    another: 'Jugar otra',
    anotherDay: 'Elegir otro día',
    friendsPuzzle: 'El reto que te enviaron',
    level: (level) => `Prueba ${names.shortVariant(level)}`,
    game: (game) => `Sigue: ${game}`,
    todays: (game) => `${game} de hoy`,
    keepStreak: (game, day) => `Salva tu racha: ${game} del ${dates.weekday(day)}`,
    shareDay: 'Listo: comparte tu día',
    done: 'Listo por hoy',
  },

  offers: {
    newPuzzle: (day) => `Ya está el reto del ${dates.weekday(day)}. Termina este, o juega el nuevo`,
    newer: (day) => `Jugar ya el reto del ${dates.weekday(day)}`,
    finish: (day) => `Termina el reto del ${dates.weekday(day)}, que empezaste`,
    keepStreak: (day, isBegun, closes, daysAway) =>
      `${isBegun ? 'Termina' : 'Juega'} el del ${dates.weekday(day)} y salva tu racha: cierra ${daysAway > 0 ? 'mañana ' : ''}${atTime(dates.time(closes))}`,
    copyToApp: '¿Tienes la app? Copia este reto',
    copied: 'Copiado. En la app: Hoy, y luego Pegar',
    notCopied: 'Copia la dirección a mano',
  },

  share: {
    share: 'Compartir',
    copy: 'Copiar',
    copied: 'Copiado. Pégalo donde quieras.',
    byHandTitle: 'Cópialo a mano',
    byHand: 'Este navegador no deja que Fivefold comparta ni copie. Selecciona el texto y cópialo.',
    field: 'Texto para copiar',
    link: 'Tu enlace',
    tryIt: 'Probarlo',
    qr: 'Código QR',
    qrTitle: 'Escanea para jugar',
    qrPicture: 'Código QR del enlace',
    qrHow: 'Apunta con la cámara de un teléfono.',
  },

  past: {
    won: (guesses) => `ganada en ${guesses}`,
    lost: 'perdida',
    solved: (clock) => `resuelta en ${clock}`,
    gaveUp: 'abandonada',
    unfinished: 'sin terminar',
    number: (number) => `N.º ${number}`,
    withHelp: 'con ayuda',
    hints: (hints) => counted(hints, 'ayuda'),
    late: 'terminada tarde',
  },
} satisfies Text['result']
