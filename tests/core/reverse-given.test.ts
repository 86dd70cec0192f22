import { expect, test } from 'vitest'
import { faintLetters, givenLetters, placedLetters } from '../../src/core/reverse-given.ts'
import { spentLetters } from '../../src/core/reverse-letters.ts'
import { newReverseRound, rowToPlay, takeHint } from '../../src/core/reverse-play.ts'
import { cluesOf } from '../solver/reverse/referee.ts'

const textOf = (letters) => letters.map((letter) => letter || '_').join('')

test.each([
  ['canal', '×✓✓✓✓', '_____'],
  ['lasso', '×✓✓✓×', '_____'],
  ['shirt', '✓✓✓×✓', '_____'],
  ['class', '✓×✓✓✓', '_____'],
  ['class', '×✓✓✓✓', '_lass'],
  ['canal', '×✓×✓✓', '_a_al'],
])('against %s, the faint letters of %s are %s', (answer, symbols, faint) => {
  const clues = cluesOf(symbols)
  expect(textOf(faintLetters(placedLetters(answer, clues), clues))).toBe(faint)
})

test('a hinted letter is given like that of a ✓, and is drawn even where it would complete a rude word', () => {
  const clues = cluesOf('×✓✓××')
  const round = newReverseRound(
    { mode: 'practice', id: 'a' },
    { answer: 'fully', rows: [clues], guesses: [] },
    'free',
  )
  const hinted = (before, position, letter) =>
    takeHint(
      before,
      { hint: { step: 'letter', row: 0, position, letter }, clears: [] },
      { at: 1, elapsed: 1 },
    )
  expect(textOf(givenLetters(hinted(round, 0, 'b'), 0))).toBe('bul__')
  expect(textOf(givenLetters(hinted(hinted(round, 0, 'b'), 3, 'k'), 0))).toBe('_ulk_')
  expect(textOf(faintLetters([...'tit', '', ''], clues))).toBe('t____')
})

test('under Strict alone, each letter that the answer lacks is spent by the other row that holds it', () => {
  const filling = ['vivid', undefined, 'stoke']
  expect(Object.fromEntries(spentLetters('strict', 'stone', filling, 1))).toEqual({ v: 0, i: 0, d: 0, k: 2 })
  expect(Object.fromEntries(spentLetters('strict', 'stone', filling, 0))).toEqual({ k: 2 })
  expect(spentLetters('hard', 'stone', filling, 1).size).toBe(0)
})

test('play goes to the open row that has found most, and of equals to the lowest', () => {
  const rows = ['×××××', '✓✓×✓×', '↔↔×××', '×✓×××'].map(cluesOf)
  const fillings = [[], [undefined, 'a'], [undefined, 'a', 'b', 'c'], ['a', 'b', 'c', 'd']]
  expect(fillings.map((filling) => rowToPlay(rows, filling))).toEqual([1, 3, 0, undefined])
})
