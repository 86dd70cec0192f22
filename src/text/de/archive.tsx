import type { Text } from '../text.ts'
import { dates } from './dates.ts'

export const archive = {
  title: 'Archiv',
  wrongClockTitle: 'Prüfe deine Uhr',
  wrongClock: (today) =>
    `Laut diesem Gerät ist heute der ${dates.long(today)}. Das liegt vor dem ersten Rätsel.`,
  streaks: (statsHref) => (
    <>
      Ein Rätsel zählt ab Erscheinen zwei Tage lang für deine Serie. Ältere haben eine eigene{' '}
      <a href={statsHref}>Bilanz</a>.
    </>
  ),
  calendar: {
    month: 'Monat',
    previous: 'Voriger Monat',
    next: 'Nächster Monat',
    weekday: (day) => dates.weekday(day).slice(0, 2),
    day: (day, puzzle, result = 'nicht gespielt') => `${dates.long(day)}, Rätsel ${puzzle}, ${result}`,
  },
} satisfies Text['archive']
