/** Whole days since 1970-01-01 UTC. */
export type Day = number

/** Milliseconds since 1970-01-01 UTC. */
export type Time = number

const DAY_LENGTH = 86_400_000

/** 2026-01-01, the date of puzzle 1. */
export const FIRST_DAY: Day = 20_454

/** English's five-letter schedules repeat after this many days. A multiple of seven, since Reverse follows the weekdays. */
export const CYCLE_LENGTH = 2002

export function dayAt(time: Time): Day {
  return Math.floor(time / DAY_LENGTH)
}

export function startOf(day: Day): Time {
  return day * DAY_LENGTH
}

/** UTC midnight is mid-afternoon for many players, so a Daily stays open through the next UTC date. */
export function closingTime(day: Day): Time {
  return startOf(day + 2)
}

export function isOpen(day: Day, now: Time): boolean {
  return startOf(day) <= now && now < closingTime(day)
}

/** The app's today for a player who keeps their own midnight. It can wait for their date, but is never early. */
export function ownToday(now: Time, localDate: Day): Day {
  return Math.min(dayAt(now), localDate)
}

/** Today first. */
export function openDays(now: Time): Day[] {
  return [dayAt(now), dayAt(now) - 1]
}

export function puzzleNumber(day: Day): number {
  return day - FIRST_DAY + 1
}

/** Where `day` falls in a schedule that repeats after `cycle` days. */
export function placeInCycle(day: Day, cycle: number): number {
  return (((day - FIRST_DAY) % cycle) + cycle) % cycle
}

export function cycleIndex(day: Day): number {
  return placeInCycle(day, CYCLE_LENGTH)
}

/** 0 for Monday to 6 for Sunday. */
export function weekday(day: Day): number {
  return (((day + 3) % 7) + 7) % 7
}

export function isoDate(day: Day): string {
  return new Date(startOf(day)).toISOString().slice(0, 10)
}

/** The day of a date such as 2026-03-14, if the calendar has it. */
export function parseIsoDate(text: string): Day | undefined {
  const day = dayAt(Date.parse(`${text}T00:00:00Z`))
  // Some engines roll 30 February over into March.
  return !Number.isNaN(day) && isoDate(day) === text ? day : undefined
}
