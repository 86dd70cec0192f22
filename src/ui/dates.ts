import { type Day, startOf, type Time, weekday } from '../core/days.ts'

// Names are spelt out here because a first Intl.DateTimeFormat costs a slow phone tens of milliseconds.
const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
)

function parts(day: Day): { date: number; month: string; year: number } {
  const utc = new Date(startOf(day))
  return { date: utc.getUTCDate(), month: MONTHS[utc.getUTCMonth()] ?? '', year: utc.getUTCFullYear() }
}

/** "25 Dec" */
export function shortDate(day: Day): string {
  const { date, month } = parts(day)
  return `${date} ${month.slice(0, 3)}`
}

/** "25 Dec", or "25 Dec 2025" in any year but today's. */
export function listDate(day: Day, today: Day): string {
  const { year } = parts(day)
  return year === parts(today).year ? shortDate(day) : `${shortDate(day)} ${year}`
}

/** Monday first. */
export const WEEKDAYS = 'Monday Tuesday Wednesday Thursday Friday Saturday Sunday'.split(' ')

/** "Friday 25 December" */
export function spokenDate(day: Day): string {
  const { date, month } = parts(day)
  return `${WEEKDAYS[weekday(day)]} ${date} ${month}`
}

/** "December 2026" */
export function monthAndYear(day: Day): string {
  const { month, year } = parts(day)
  return `${month} ${year}`
}

/** "25 December 2026" */
export function longDate(day: Day): string {
  return `${parts(day).date} ${monthAndYear(day)}`
}

/** The time of day on the player's own clock. */
export function localTime(time: Time): string {
  return new Date(time).toLocaleTimeString([], { hour: 'numeric', minute: '2-digit' })
}

/** "7:00 PM", or "7:00 PM tomorrow" if the player's own calendar has turned by then. It is under two days away. */
export function localDeadline(time: Time, now: Time): string {
  const midnightOf = (moment: Time): Time => new Date(moment).setHours(0, 0, 0, 0)
  // Rounding absorbs a change to or from summer time.
  const days = Math.round((midnightOf(time) - midnightOf(now)) / startOf(1))
  return localTime(time) + (['', ' tomorrow'][days] ?? ' the day after tomorrow')
}

/** "3 h 20 min", rounded up so that it never says 0. */
export function timeLeft(milliseconds: number): string {
  const minutes = Math.ceil(milliseconds / 60_000)
  const hours = minutes >= 60 ? `${Math.floor(minutes / 60)} h ` : ''
  return (minutes % 60 ? `${hours}${minutes % 60} min` : hours).trim()
}
