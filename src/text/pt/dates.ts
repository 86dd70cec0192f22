import { type Day, startOf } from '../../core/days.ts'
import type { Text } from '../text.ts'
import { sentence } from './grammar.ts'

/** A puzzle's date is the same in every time zone. */
function written(day: Day, options: Intl.DateTimeFormatOptions): string {
  return new Date(startOf(day)).toLocaleDateString('pt-BR', { ...options, timeZone: 'UTC' })
}

const year = (day: Day) => written(day, { year: 'numeric' })
/** "sexta", as it is said. */
const weekday = (day: Day) => written(day, { weekday: 'long' }).replace('-feira', '')
/** "25 dez": Intl's "25 de dez." is too wide for a list, and would double a sentence's full stop. */
const short = (day: Day) =>
  `${written(day, { day: 'numeric' })} ${written(day, { month: 'short' }).replace('.', '')}`

export const dates = {
  short,
  inList: (day, today) => (year(day) === year(today) ? short(day) : `${short(day)} ${year(day)}`),
  long: (day) => written(day, { dateStyle: 'long' }),
  weekday,
  withWeekday: (day) => `${sentence(weekday(day))}, ${written(day, { day: 'numeric', month: 'long' })}`,
  monthAndYear: (day) => sentence(written(day, { month: 'long', year: 'numeric' })),
  time: (at) => new Date(at).toLocaleTimeString([], { hour: 'numeric', minute: '2-digit' }),
  timeLeft(milliseconds) {
    const all = Math.ceil(milliseconds / 60_000)
    const [hours, minutes] = [Math.floor(all / 60), all % 60]
    return [hours && `${hours} h`, minutes && `${minutes} min`].filter(Boolean).join(' ')
  },
} satisfies Text['dates']
