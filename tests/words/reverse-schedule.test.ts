import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { readList } from '../../scripts/words/read.ts'
import { CYCLE_LENGTH, FIRST_DAY, parseIsoDate } from '../../src/core/days.ts'
import { guessAnswer } from '../../src/words/guess-schedule.ts'
import { lexicon } from '../../src/words/lexicon.ts'
import { reverseDaily } from '../../src/words/reverse-schedule.ts'
import { backtrack, symbolsOf } from '../solver/reverse/referee.ts'

const days = Array.from({ length: CYCLE_LENGTH }, (_, index) => FIRST_DAY + index)

test("a date's puzzle never changes", () => {
  const text = days
    .map(reverseDaily)
    .map(({ puzzle, rule }) => [rule, puzzle.answer, ...puzzle.rows.map(symbolsOf)])
  expect(createHash('sha256').update(text.join('\n')).digest('hex')).toBe(
    '5038fc2d5f85b32f50dc6f1d84b4b30c5131e0650f0e286ee4fa8425b603e3ee',
  )
})

test('every Daily has three to five rows and a solution in everyday words under its rule', () => {
  for (const { puzzle, rule } of days.map(reverseDaily)) {
    expect([3, 4, 5]).toContain(puzzle.rows.length)
    expect(backtrack(lexicon.everyday, puzzle, rule), puzzle.answer).toBeDefined()
  }
})

test('the week climbs from Free on Monday to Strict on Sunday', () => {
  const monday = parseIsoDate('2026-03-09')
  const week = [0, 1, 2, 3, 4, 5, 6].map((offset) => reverseDaily(monday + offset).rule)
  expect(week).toEqual(['free', 'free', 'hard', 'hard', 'strict', 'strict', 'strict'])
})

test('the schedule repeats for ever, in both directions', () => {
  expect(reverseDaily(FIRST_DAY + 5 + 9 * CYCLE_LENGTH)).toEqual(reverseDaily(FIRST_DAY + 5))
  expect(reverseDaily(FIRST_DAY - 1)).toEqual(reverseDaily(FIRST_DAY + CYCLE_LENGTH - 1))
})

test('no answer comes twice, or belongs to a teaching example', () => {
  const answers = new Set(days.map((day) => reverseDaily(day).puzzle.answer))
  expect(answers.size).toBe(CYCLE_LENGTH)
  expect(readList('teaching').filter((word) => answers.has(word))).toEqual([])
})

test('Reverse never shows a Guess answer from the year before or the year after', () => {
  const guessed = Array.from({ length: CYCLE_LENGTH + 2 * 366 }, (_, index) =>
    guessAnswer(FIRST_DAY - 366 + index),
  )
  const spoilers = days.filter((day, index) =>
    guessed.slice(index, index + 2 * 366 + 1).includes(reverseDaily(day).puzzle.answer),
  )
  expect(spoilers).toEqual([])
})
