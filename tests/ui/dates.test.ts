import { expect, test } from 'vitest'
import { parseIsoDate } from '../../src/core/days.ts'
import { listDate, spokenDate } from '../../src/ui/dates.ts'

test('a date in a list has its year only when that is not this one', () => {
  const eve = parseIsoDate('2026-12-31')
  expect([listDate(eve - 364, eve), listDate(eve, eve + 1)]).toEqual(['1 Jan', '31 Dec 2026'])
  expect(spokenDate(eve)).toBe('Thursday 31 December')
})
