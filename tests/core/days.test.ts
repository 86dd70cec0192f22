import { expect, test } from 'vitest'
import {
  CYCLE_LENGTH,
  cycleIndex,
  dayAt,
  FIRST_DAY,
  isOpen,
  isoDate,
  parseIsoDate,
  puzzleNumber,
  weekday,
} from '../../src/core/days.ts'

const numberAt = (time) => puzzleNumber(dayAt(Date.parse(time)))

test('puzzle 1 is on Thursday 1 January 2026, and puzzle 359 on Christmas Day', () => {
  expect([isoDate(FIRST_DAY), weekday(FIRST_DAY)]).toEqual(['2026-01-01', 3])
  expect(numberAt('2026-12-25T00:00:00Z')).toBe(359)
})

test('the puzzle turns at midnight UTC, whatever the clock on the wall says', () => {
  expect(numberAt('2026-12-25T15:59:59.999-08:00')).toBe(359)
  expect(numberAt('2026-12-25T16:00:00-08:00')).toBe(360)
})

test('summer time neither skips nor repeats a puzzle', () => {
  const spring = ['2026-03-07T12:00-05:00', '2026-03-08T12:00-04:00', '2026-03-09T12:00-04:00']
  const autumn = ['2026-10-31T12:00-04:00', '2026-11-01T12:00-05:00', '2026-11-02T12:00-05:00']
  expect([...spring, ...autumn].map(numberAt)).toEqual([66, 67, 68, 304, 305, 306])
})

test('a Daily is open from its own midnight to the end of the next UTC date', () => {
  const times = [
    '2026-12-24T23:59:59.999Z',
    '2026-12-25T00:00Z',
    '2026-12-26T23:59:59.999Z',
    '2026-12-27T00:00Z',
  ]
  expect(times.map((time) => isOpen(parseIsoDate('2026-12-25'), Date.parse(time)))).toEqual([
    false,
    true,
    true,
    false,
  ])
})

test.each(['2026-02-30', '2026-02-29', '2026-13-01', '2026-3-14', '26-03-14', 'abc', '', '2026-03-14T00'])(
  '"%s" is not a date',
  (text) => {
    expect(parseIsoDate(text)).toBeUndefined()
  },
)

test('a leap day is a date', () => {
  expect(puzzleNumber(parseIsoDate('2028-02-29'))).toBe(790)
})

test('the cycle repeats for ever, on the same weekdays', () => {
  expect([-1, 0, CYCLE_LENGTH - 1, CYCLE_LENGTH].map((days) => cycleIndex(FIRST_DAY + days))).toEqual([
    2001, 0, 2001, 0,
  ])
  expect(weekday(FIRST_DAY + CYCLE_LENGTH)).toBe(weekday(FIRST_DAY))
})
