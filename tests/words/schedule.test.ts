import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { readList } from '../../scripts/words/read.ts'
import { areNearTwins, drawSchedule } from '../../scripts/words/schedule.ts'
import { CYCLE_LENGTH } from '../../src/core/days.ts'
import { ENGLISH_FIVE } from '../../src/core/word-pack.ts'

const schedule = readList('guess-schedule', ENGLISH_FIVE)
const answers = readList('answers', ENGLISH_FIVE)

function twinsIn(cycle) {
  return cycle.filter((word, day) => areNearTwins(word, cycle.at(day - 1)))
}

test("a date's Guess never changes", () => {
  expect(createHash('sha256').update(schedule.join('')).digest('hex')).toBe(
    'ad0acaba445dfc47e43c5b3e977a7cec4eb40569b69ce508ee3dbcd3eee3436a',
  )
})

test('every day of the cycle has an answer of its own', () => {
  expect(schedule).toHaveLength(CYCLE_LENGTH)
  expect(new Set(schedule).size).toBe(CYCLE_LENGTH)
  expect(schedule.filter((word) => !answers.includes(word))).toEqual([])
})

test('the teaching examples are answers, and spoil no Daily', () => {
  const teaching = readList('teaching', ENGLISH_FIVE)
  expect(teaching).toContain('apple')
  expect(teaching.filter((word) => !answers.includes(word) || schedule.includes(word))).toEqual([])
})

test('rhymes and anagrams are near-twins, and never fall on neighbouring days', () => {
  expect(areNearTwins('match', 'pitch')).toBe(true)
  expect(areNearTwins('least', 'stale')).toBe(true)
  expect(areNearTwins('crane', 'grape')).toBe(true)
  expect(areNearTwins('crane', 'brick')).toBe(false)
  expect(twinsIn(schedule)).toEqual([])
})

test('drawing a schedule keeps near-twins apart, and refuses too few answers', () => {
  const drawn = drawSchedule(answers, CYCLE_LENGTH)
  expect(new Set(drawn).size).toBe(CYCLE_LENGTH)
  expect(twinsIn(drawn)).toEqual([])
  expect(() => drawSchedule(answers.slice(0, 100), CYCLE_LENGTH)).toThrow('100 answers are too few')
})
