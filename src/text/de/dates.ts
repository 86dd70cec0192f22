import { type Day, startOf } from '../../core/days.ts'
import type { Text } from '../text.ts'

/** A puzzle's date is the same in every time zone. */
function written(day: Day, options: Intl.DateTimeFormatOptions): string {
  return new Date(startOf(day)).toLocaleDateString('de', { ...options, timeZone: 'UTC' })
}

const year = (day: Day) => written(day, { year: 'numeric' })
// A month that stands alone is abbreviated with no full stop, so a sentence can end on it.
const short = (day: Day) =>
  `${written(day, { day: 'numeric' }).replace('.', '')}. ${written(day, { month: 'short' })}`

export const dates = {
  short,
  inList: (day, today) => (year(day) === year(today) ? short(day) : `${short(day)} ${year(day)}`),
  long: (day) => written(day, { dateStyle: 'long' }),
  weekday: (day) => written(day, { weekday: 'long' }),
  withWeekday: (day) => written(day, { weekday: 'long', day: 'numeric', month: 'long' }),
  monthAndYear: (day) => written(day, { month: 'long', year: 'numeric' }),
  time: (at) => `${new Date(at).toLocaleTimeString('de', { hour: 'numeric', minute: '2-digit' })}\u00A0Uhr`,
  timeLeft(milliseconds) {
    const all = Math.ceil(milliseconds / 60_000)
    const [hours, minutes] = [Math.floor(all / 60), all % 60]
    return [hours && `${hours} h`, minutes && `${minutes} min`].filter(Boolean).join(' ')
  },
} satisfies Text['dates']
