import { type Day, dayAt, startOf } from '../days.ts'

export type DateOrder = 'day-first' | 'month-first'

/** The day that a written date means in each order. They differ only for one such as 3/4/2026. */
export type DateReadings = Partial<Record<DateOrder, Day>>

const MONTH_LOCALES = ['en', 'es', 'fr', 'pt', 'de', 'it', 'nl']

const NUMERIC = /(?<![\d:])(\d{1,4})(?:([./-]) ?|[년年] ?)(\d{1,2})(?:\2|[월月]) ?(\d{4}|\d{1,2})(?![\d:])/u
const NUMERIC_WITHOUT_YEAR = /(?<![\d:./-])(\d{1,2})[./-](\d{1,2})(?![\d:/-]|\.\d)/
const DAY_THEN_MONTH =
  /(?<![\d:])(\d{1,2})(?:st|nd|rd|th|er)?[ ./-]{1,2}(?:de |of )?(\p{L}{3,10})\.?(?:[ ,/-]{1,2}(?:de )?(\d{4}|\d\d)(?![\d:]))?/u
const MONTH_THEN_DAY = /(\p{L}{3,10})\.?[ -](\d{1,2})(?:st|nd|rd|th)?(?![\d:])(?:,? (\d{4}))?/u

let monthNames: string[][] | undefined

/** 1 to 12, for a month's name or its start. */
function monthNamed(written: string): number | undefined {
  monthNames ??= MONTH_LOCALES.map((locale) => {
    const format = new Intl.DateTimeFormat(locale, { month: 'long', timeZone: 'UTC' })
    return Array.from({ length: 12 }, (_, month) => format.format(Date.UTC(2001, month)).toLowerCase())
  })
  const start = written.toLowerCase().replace('mrz', 'märz')
  const places = monthNames.map((names) => names.findIndex((name) => name.startsWith(start)))
  const place = places.find((found) => found >= 0)
  return place === undefined ? undefined : place + 1
}

function dayOf(year: number, month: number | undefined, date: number): Day | undefined {
  if (!month || !year) return undefined
  const moment = new Date(Date.UTC(year < 100 ? 2000 + year : year, month - 1, date))
  return moment.getUTCMonth() === month - 1 ? dayAt(moment.getTime()) : undefined
}

function readings(dayFirst: Day | undefined, monthFirst: Day | undefined): DateReadings | undefined {
  return (dayFirst ?? monthFirst) ? { 'day-first': dayFirst, 'month-first': monthFirst } : undefined
}

const plainly = (day: Day | undefined): DateReadings | undefined => readings(day, day)

/** The date within a text. One without a year is read only if `near` is given, and then takes that day's year. */
export function readDate(text: string, near?: Day): DateReadings | undefined {
  const [, first = '', , second = '', third = ''] = NUMERIC.exec(text) ?? []
  if (first.length === 4) return plainly(dayOf(+first, +second, +third))
  if (first) return readings(dayOf(+third, +second, +first), dayOf(+third, +first, +second))

  const nearYear = near === undefined ? 0 : new Date(startOf(near)).getUTCFullYear()
  const named = (date = '', month = '', year = ''): Day | undefined =>
    date ? dayOf(+year || nearYear, monthNamed(month), +date) : undefined
  const [, date, month, year] = DAY_THEN_MONTH.exec(text) ?? []
  const [, usMonth, usDate, usYear] = MONTH_THEN_DAY.exec(text) ?? []
  const day = named(date, month, year) ?? named(usDate, usMonth, usYear)
  if (day) return plainly(day)

  const [, one = '', other = ''] = NUMERIC_WITHOUT_YEAR.exec(text) ?? []
  return readings(dayOf(nearYear, +other, +one), dayOf(nearYear, +one, +other))
}

/** The order that the dates prove, as 21/12/2026 does. None if they prove neither, or both. */
export function orderShownBy(dates: Iterable<DateReadings | undefined>): DateOrder | undefined {
  const shown = new Set<DateOrder>()
  for (const date of dates) {
    if (date && !date['month-first']) shown.add('day-first')
    if (date && !date['day-first']) shown.add('month-first')
  }
  return shown.size === 1 ? [...shown][0] : undefined
}

/** None if the date can be read two ways and the order is unknown. */
export function dayIn(date: DateReadings, order: DateOrder | undefined): Day | undefined {
  const { 'day-first': dayFirst, 'month-first': monthFirst } = date
  if (dayFirst && monthFirst && dayFirst !== monthFirst) return order && date[order]
  return dayFirst ?? monthFirst
}
