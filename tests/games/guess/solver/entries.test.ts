import { expect, test } from 'vitest'
import { readDraft } from '../../../../src/core/draft.ts'
import { scoredRow } from '../../../../src/core/score.ts'
import { afterKey, entriesText, noEntries, readEntries } from '../../../../src/games/guess/solver/entries.ts'

const NO_ENTRIES = noEntries(5)
const type = (letters: string, entries = NO_ENTRIES) => [...letters].reduce(afterKey, entries)

test('the fifth letter makes a row, and backspace opens it again', () => {
  expect(entriesText(type('cranesl'))).toBe('crane00000 sl...2')
  expect(afterKey(type('crane'), 'backspace')).toEqual({ rows: [], draft: readDraft('cran', 5) })
  expect(afterKey(NO_ENTRIES, 'backspace')).toEqual(NO_ENTRIES)
})

test('there is no seventh row', () => {
  expect(type('crane'.repeat(7))).toEqual(type('crane'.repeat(6)))
})

test('a new row starts with what is known, and with one ↔ for one proven copy', () => {
  const entries = { rows: [scoredRow('alley', 'apple')], draft: readDraft('', 5) }
  expect(entriesText(type('allol', entries))).toBe('alley21010 allol21000 ')
})

test('entries survive being kept as text, and damaged text is left out', () => {
  const entries = { rows: [scoredRow('alley', 'apple')], draft: readDraft('am', 5) }
  expect(readEntries(entriesText(entries), 5)).toEqual(entries)
  expect(readEntries('alley21010 alley9 <b> toolong', 5)).toEqual({ ...entries, draft: readDraft('', 5) })
})

test('at seven letters it takes seven to make a row, and rows of another length are left out', () => {
  expect(entriesText(type('stationab', noEntries(7)))).toBe('station0000000 ab.....2')
  expect(readEntries('alley21010 station0000000 ', 7).rows.map(({ word }) => word)).toEqual(['station'])
})
