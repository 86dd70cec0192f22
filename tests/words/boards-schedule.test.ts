import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { BOARD_COUNTS } from '../../src/core/boards-round.ts'
import { CYCLE_LENGTH, cycleIndex, FIRST_DAY } from '../../src/core/days.ts'
import { boardsAnswers, guessAnswer, reverseAnswers } from './english.ts'

const days = Array.from({ length: CYCLE_LENGTH }, (_, index) => FIRST_DAY + index)
const answersOn = (day: number) => BOARD_COUNTS.flatMap((count) => boardsAnswers(day, count))
const cycle = days.map(answersOn)

/** The days on which one of the fourteen is also among `others` within `reach` days. */
function clashes(reach: number, others: (day: number, offset: number) => string[]) {
  const offsets = Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach)
  return days.filter((day, index) =>
    offsets.some((offset) => others(day + offset, offset).some((word) => cycle[index].includes(word))),
  )
}

test("a date's Boards never change", () => {
  expect(createHash('sha256').update(cycle.flat().join('')).digest('hex')).toBe(
    'f1ee046e298e9164018e4bcbfc6ece202c7974e1ed15fb17bef8c94ec5cbc0e5',
  )
  expect(answersOn(FIRST_DAY + CYCLE_LENGTH)).toEqual(cycle[0])
})

test('a date has fourteen different answers, and none comes back within a fortnight', () => {
  expect(BOARD_COUNTS.map((count) => boardsAnswers(FIRST_DAY, count).length)).toEqual([2, 4, 8])
  expect(cycle.filter((answers) => new Set(answers).size !== 14)).toEqual([])
  expect(clashes(14, (day, offset) => (offset > 0 ? cycle[cycleIndex(day)] : []))).toEqual([])
})

test("none is Guess's within 30 days, or any Reverse's within two", () => {
  const guesses = days.map((day) => [guessAnswer(day)])
  expect(clashes(30, (day) => guesses[cycleIndex(day)])).toEqual([])
  expect(clashes(2, (day) => reverseAnswers(day))).toEqual([])
})

test('no fixed offset gives away a later Guess', () => {
  const guessDay = new Map(days.map((day, index) => [guessAnswer(day), index]))
  const hits = new Int32Array(CYCLE_LENGTH)
  cycle.forEach((answers, index) => {
    for (const answer of answers) hits[(guessDay.get(answer) - index + CYCLE_LENGTH) % CYCLE_LENGTH]++
  })
  // By chance alone each offset is right on 14 days of the cycle.
  expect(Math.max(...hits)).toBeLessThan(35)
})
