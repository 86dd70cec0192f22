import { expect, test } from 'vitest'
import { parseIsoDate } from '../../../src/core/days.ts'
import { dates } from '../../../src/text/en/dates.ts'

test('a date in a list has its year only when that is not this one', () => {
  const eve = parseIsoDate('2026-12-31')
  expect([dates.inList(eve - 364, eve), dates.inList(eve, eve + 1)]).toEqual(['1 Jan', '31 Dec 2026'])
})

test('a date is written with its day first', () => {
  const day = parseIsoDate('2026-09-03')
  expect([dates.short, dates.long, dates.withWeekday, dates.monthAndYear].map((write) => write(day))).toEqual(
    ['3 Sep', '3 September 2026', 'Thursday 3 September', 'September 2026'],
  )
})

test('the countdown rounds up', () => {
  expect([1, 3_540_001, 86_340_000].map(dates.timeLeft)).toEqual(['1 min', '1 h', '23 h 59 min'])
})
