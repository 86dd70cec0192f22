import type { Text } from '../text.ts'
import { dates } from './dates.ts'
import { sentence } from './grammar.ts'

export const archive = {
  title: 'Archives',
  wrongClockTitle: 'Vérifie la date',
  wrongClock: (today) => `D’après cet appareil, nous sommes le ${dates.long(today)}, avant le premier défi.`,
  streaks: (statsHref) => (
    <>
      Un défi compte pour ta série pendant deux jours après sa sortie. Les plus anciens ont leurs propres{' '}
      <a href={statsHref}>stats</a>.
    </>
  ),
  calendar: {
    month: 'Mois',
    previous: 'Mois précédent',
    next: 'Mois suivant',
    weekday: (day) => sentence(dates.weekday(day).slice(0, 2)),
    // The name must hold the number as the calendar shows it.
    day: (day, puzzle, result = 'pas joué') =>
      `${dates.long(day).replace('1er', '1')}, défi ${puzzle}, ${result}`,
  },
} satisfies Text['archive']
