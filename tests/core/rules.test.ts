import fc from 'fast-check'
import { expect, test } from 'vitest'
import { findBreach, RULES } from '../../src/core/rules.ts'
import { couldBeAnswer, scoredRow } from '../../src/core/score.ts'
import { crowdedWord, readCases, symbols } from './examples.ts'

test.each(readCases('rules'))(
  '$next after $earlier: $why',
  ({ answer, earlier, clues, next, hard, strict }) => {
    const row = scoredRow(earlier, answer)
    expect(symbols(row.clues)).toBe(clues)
    expect(RULES.map((rule) => (findBreach(rule, [row], next) ? 'refused' : 'ok'))).toEqual([
      'ok',
      hard,
      strict,
    ])
  },
)

test.each(RULES)('under %s, a word already on the board is refused', (rule) => {
  const rows = [scoredRow('moist', 'apple'), scoredRow('alley', 'apple')]
  expect(findBreach(rule, rows, 'alley')).toEqual({ kind: 'repeated-word', word: 'alley', row: 1 })
})

test('a row not yet filled binds nothing, and keeps the numbers of the others', () => {
  expect(findBreach('hard', [undefined, scoredRow('alley', 'apple')], 'label')).toEqual({
    kind: 'moved-letter',
    letter: 'a',
    position: 0,
    row: 1,
  })
})

test('Strict allows just the words that could still be the answer, and Hard allows all of those', () => {
  fc.assert(
    fc.property(crowdedWord, crowdedWord, crowdedWord, (answer, earlier, next) => {
      fc.pre(earlier !== next)
      const row = scoredRow(earlier, answer)
      const isAllowed = (rule) => findBreach(rule, [row], next) === undefined
      expect(isAllowed('strict')).toBe(couldBeAnswer(next, row))
      if (isAllowed('strict')) expect(isAllowed('hard')).toBe(true)
    }),
    { seed: 2, numRuns: 20_000 },
  )
})

test('no rule ever refuses the answer', () => {
  fc.assert(
    fc.property(crowdedWord, fc.array(crowdedWord, { maxLength: 5 }), (answer, guesses) => {
      const rows = guesses.filter((guess) => guess !== answer).map((guess) => scoredRow(guess, answer))
      for (const rule of RULES) expect(findBreach(rule, rows, answer)).toBeUndefined()
    }),
    { seed: 3, numRuns: 2000 },
  )
})
