import { type Day, startOf } from '../../core/days.ts'
import type { Text } from '../text.ts'
import { sentence } from './grammar.ts'

/** A puzzle's date is the same in every time zone. French says "1er mai", which Intl does not. */
function written(day: Day, options: Intl.DateTimeFormatOptions): string {
  return new Date(startOf(day))
    .toLocaleDateString('fr', { ...options, timeZone: 'UTC' })
    .replace(/\b1(?=\s)/, '1er')
}

const year = (day: Day) => written(day, { year: 'numeric' })
const short = (day: Day) => written(day, { day: 'numeric', month: 'short' })

export const dates = {
  short,
  inList: (day, today) => (year(day) === year(today) ? short(day) : written(day, { dateStyle: 'medium' })),
  long: (day) => written(day, { dateStyle: 'long' }),
  weekday: (day) => written(day, { weekday: 'long' }),
  withWeekday: (day) => sentence(written(day, { weekday: 'long', day: 'numeric', month: 'long' })),
  monthAndYear: (day) => sentence(written(day, { month: 'long', year: 'numeric' })),
  // "1 h" or "5h30", where Intl gives "1:00" and "5:30".
  time(at) {
    const local = new Date(at)
    const minutes = local.getMinutes()
    return `${local.getHours()}${minutes ? `h${String(minutes).padStart(2, '0')}` : ' h'}`
  },
  timeLeft(milliseconds) {
    const all = Math.ceil(milliseconds / 60_000)
    const [hours, minutes] = [Math.floor(all / 60), all % 60]
    return [hours && `${hours} h`, minutes && `${minutes} min`].filter(Boolean).join(' ')
  },
} satisfies Text['dates']
