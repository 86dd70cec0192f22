import fc from 'fast-check'
import { expect, test } from 'vitest'
import { isTooLongToPaste, MAX_PASTE_BYTES, readPastedGrids } from '../../src/core/pasted-grids.ts'
import { readPastedLine } from '../../src/core/pasted-line.ts'
import { reverseShareText } from '../../src/core/reverse-share-text.ts'
import { CLUES, score } from '../../src/core/score.ts'
import { gridText, guessShareText } from '../../src/core/share-text.ts'
import { symbolsOf } from '../solver/reverse/referee.ts'
import cases from './samples/share-texts.json'

const gridsIn = (text) => readPastedGrids(text).grids?.map((grid) => grid.rows.map(symbolsOf)) ?? []
const STYLES = ['light', 'dark', 'contrast', 'words']
const FAULTS = {
  'a row of four': { kind: 'row-length', row: 0, length: 4 },
  'an impossible row': { kind: 'impossible-row', row: 0 },
  'no grid': { kind: 'no-grid' },
}

test.each(cases)('a pasted result is read: $name', ({ name, text, grids, numbers, refusal }) => {
  const pasted = readPastedGrids(text)
  expect(gridsIn(text)).toEqual(grids)
  if (refusal) expect(pasted).toEqual(FAULTS[name])
  else expect(pasted.grids.map((grid) => grid.number)).toEqual(numbers ?? [undefined])
})

test.each(STYLES)('our own share texts are read back in the %s style', (style) => {
  const guesses = ['moist', 'alley', 'puppy', 'ample', 'apply', 'maple']
  const rows = guesses.map((guess) => score(guess, 'apple'))
  const origin = { mode: 'daily', day: 20_812 }
  const moves = guesses.map((word) => ({ kind: 'guess', word, at: 1 }))
  const guess = { origin, puzzle: { answer: 'apple' }, rule: 'hard', moves }
  const hint = { kind: 'hint', hint: { step: 'word', row: 1, word: 'alley' }, at: 1, elapsed: 1 }
  const reverse = { origin, puzzle: { answer: 'apple', rows }, rule: 'free', moves: [hint] }
  const chat = [
    guessShareText(guess, style, 'https://example.org/'),
    reverseShareText(reverse, style, 'https://example.org/'),
  ]
  expect(readPastedGrids(chat.join('\n')).grids).toMatchObject([
    { rows, number: 359 },
    { rows: [...rows, score('apple', 'apple')], number: 359 },
  ])
})

test.each([
  ['spaced-out tiles', '⬛ 🟨 ⬛ ⬛ ⬛\n🟩 🟩 🟩 🟩 🟩', [['×↔×××', '✓✓✓✓✓']]],
  ['a blank line after every row', '⬛🟨⬛⬛⬛\n\n🟩🟩🟩🟩🟩', [['×↔×××', '✓✓✓✓✓']]],
  ['words beside the rows', '⬛🟨⬛⬛⬛ MOIST 212\n🟩🟩🟩🟩🟩 STONE', [['×↔×××', '✓✓✓✓✓']]],
  ['a heart in the chat', 'well done 💚\n⬛🟨⬛⬛⬛\nthanks 💛💛', [['×↔×××']]],
  ['a rule of dashes in a mail', 'Look:\n-----\n⬛🟨⬛⬛⬛', [['×↔×××']]],
  ['dashes alone', '-----\n-----', [['×××××', '×××××']]],
  [
    'two losses with no headings',
    `${'⬛⬛⬛⬛⬛\n'.repeat(6)}\n${'⬛⬛⬛⬛🟨\n'.repeat(6)}`,
    [Array(6).fill('×××××'), Array(6).fill('××××↔')],
  ],
])('a grid is found in spite of %s', (_, text, grids) => {
  expect(gridsIn(text)).toEqual(grids)
})

test.each([
  ['seven misses', '⬛⬛⬛⬛🟨\n'.repeat(7), { kind: 'too-many-rows', rows: 7 }],
  ['a purple square', '⬛⬛⬛⬛⬛\n⬛🟪⬛⬛⬛', { kind: 'other-colour', row: 1 }],
  ['a row cut down to two tiles', '⬛⬛⬛⬛⬛\n⬛🟨\n🟩🟩🟩🟩🟩', { kind: 'row-length', row: 1, length: 2 }],
])('%s is refused, with the cause', (_, text, fault) => {
  expect(readPastedGrids(text)).toEqual(fault)
})

test("a grid's heading names its sender", () => {
  expect(readPastedGrids('[08:12] Ana: Wordle 1,234 1/6 🟩🟩🟩🟩🟩').grids[0].heading).toBe(
    '[08:12] Ana: Wordle 1,234 1/6',
  )
})

test('a megabyte is read, and one byte more is refused', () => {
  const full = '🟩🟩🟩🟩🟩\n'.padEnd(MAX_PASTE_BYTES - 10, 'a')
  expect(gridsIn(full)).toEqual([['✓✓✓✓✓']])
  expect(readPastedGrids(`${full}a`)).toEqual({ kind: 'too-long' })
})

test('any text gives well-formed grids or a fault', () => {
  const piece = fc.constantFrom(
    '🟩',
    '🟨',
    '⬛',
    '⬛⬛🟨⬛⬛',
    '🟪',
    '\n',
    '\r\n',
    ' ',
    '\ufe0f',
    '\ud83d',
    'G',
    '-',
    '>',
    ':',
    ':green_square:',
    'Wordle 12 3/6',
    'Row 1: ',
    'right place for letters 1, 9',
  )
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: piece, maxLength: 40 }))
  fc.assert(
    fc.property(text, (pasted) => {
      const read = readPastedGrids(pasted)
      expect(read.kind === 'grids').toBe(read.grids?.length > 0)
      for (const { rows } of read.grids ?? []) {
        expect(rows.length).toBeLessThanOrEqual(7)
        expect(rows.every((row) => row.length === 5 && row.every((clue) => CLUES.includes(clue)))).toBe(true)
      }
    }),
    { seed: 5, numRuns: 3000 },
  )
})

test('any real grid survives any style, amid any prose', () => {
  const word = fc.string({ unit: fc.constantFrom(...'abc'), minLength: 5, maxLength: 5 })
  const misses = fc.array(
    word.filter((guess) => guess !== 'abcab'),
    { minLength: 1, maxLength: 6 },
  )
  fc.assert(
    fc.property(misses, fc.constantFrom(...STYLES), fc.lorem(), (guesses, style, prose) => {
      const rows = guesses.map((guess) => score(guess, 'abcab'))
      expect(gridsIn(`${prose}\n${gridText(rows, style)}\n${prose}`)).toEqual([rows.map(symbolsOf)])
    }),
    { seed: 6 },
  )
})

test('a text reads the same wherever it stands in a list', () => {
  const lines = ['🟩🟩⬛⬛⬛🟩🟩🟨⬛⬛', 'ggy--', 'gy---']
  expect(lines.map(readPastedLine).map(({ rows }) => rows.map(symbolsOf))).toEqual([
    ['✓✓×××', '✓✓↔××'],
    ['✓✓↔××'],
    ['✓↔×××'],
  ])
  expect(lines.filter(isTooLongToPaste)).toEqual([])
})

test.for([
  ['Wordle 1,234 1/6*', 'Wordle 1,234 1/6'],
  ['Fivefold 47 1/6** (archive)', 'Fivefold 47 1/6'],
  ['Fivefold Reverse 12 (Hard rule)', 'Fivefold Reverse 12'],
])('the grid under “%s” is headed “%s”', ([written, heading]) => {
  expect(readPastedGrids(`${written}\n🟩🟩🟩🟩🟩`).grids).toMatchObject([{ heading }])
})
