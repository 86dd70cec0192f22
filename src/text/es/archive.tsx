import type { Text } from '../text.ts'
import { dates } from './dates.ts'
import { sentence } from './grammar.ts'

export const archive = {
  title: 'Archivo',
  wrongClockTitle: 'Revisa tu reloj',
  wrongClock: (today) => `Según este dispositivo es ${dates.long(today)}, antes del primer reto.`,
  streaks: (statsHref) => (
    <>
      Un reto cuenta para tu racha durante dos días desde que sale. Los más antiguos tienen sus propias{' '}
      <a href={statsHref}>estadísticas</a>.
    </>
  ),
  calendar: {
    month: 'Mes',
    previous: 'Mes anterior',
    next: 'Mes siguiente',
    weekday: (day) => sentence(dates.weekday(day).slice(0, 2)),
    day: (day, puzzle, result = 'sin jugar') => `${dates.long(day)}, reto ${puzzle}, ${result}`,
  },
} satisfies Text['archive']
