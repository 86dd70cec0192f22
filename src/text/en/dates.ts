import { type Day, startOf, type Time } from '../../core/days.ts'

/** A puzzle's date is the same in every time zone. */
function written(day: Day, options: Intl.DateTimeFormatOptions, locale = 'en-GB'): string {
  return new Date(startOf(day)).toLocaleDateString(locale, { ...options, timeZone: 'UTC' })
}

const year = (day: Day) => written(day, { year: 'numeric' })
const weekday = (day: Day) => written(day, { weekday: 'long' })
// British English writes "Sept", which is wider than the other months.
const short = (day: Day) => `${written(day, { day: 'numeric' })} ${written(day, { month: 'short' }, 'en-US')}`
const time = (at: Time) => new Date(at).toLocaleTimeString([], { hour: 'numeric', minute: '2-digit' })

export const dates = {
  /** "25 Dec" */
  short,
  /** "25 Dec", or "25 Dec 2025" in any year but today's. */
  inList: (day: Day, today: Day) => (year(day) === year(today) ? short(day) : `${short(day)} ${year(day)}`),
  /** "25 December 2026" */
  long: (day: Day) => written(day, { dateStyle: 'long' }),
  /** "Friday" */
  weekday,
  /** "Friday 25 December" */
  withWeekday: (day: Day) => `${weekday(day)} ${written(day, { day: 'numeric', month: 'long' })}`,
  /** "December 2026" */
  monthAndYear: (day: Day) => written(day, { month: 'long', year: 'numeric' }),
  /** The time of day, as the player's own clock shows it. */
  time,
  /** "3 h 20 min", rounded up so that it never says 0. */
  timeLeft(milliseconds: number): string {
    const all = Math.ceil(milliseconds / 60_000)
    const [hours, minutes] = [Math.floor(all / 60), all % 60]
    return [hours && `${hours} h`, minutes && `${minutes} min`].filter(Boolean).join(' ')
  },
}
