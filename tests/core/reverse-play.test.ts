import fc from 'fast-check'
import { expect, test } from 'vitest'
import { sealCode } from '../../src/core/link-code.ts'
import { readReverseCode, reverseCode } from '../../src/core/reverse-code.ts'
import { barredLetters } from '../../src/core/reverse-letters.ts'
import {
  clearRow,
  fillRow,
  finishWithDrafts,
  giveUp,
  newReverseRound,
  takeHint,
  undo,
} from '../../src/core/reverse-play.ts'
import { fillingOf, reverseStatus, shownWords } from '../../src/core/reverse-round.ts'
import { clockText, reverseShareText } from '../../src/core/reverse-share-text.ts'
import { RULES } from '../../src/core/rules.ts'
import { isAccepted } from '../../src/words/accepted.ts'
import { cluesOf, earns, mayComeAfter } from '../solver/reverse/referee.ts'

const moment = { at: 1000, elapsed: 151_200.4 }
const puzzle = { answer: 'stone', rows: ['×××××', '××✓↔✓', '✓✓✓×✓'].map(cluesOf), guesses: [] }
const start = (rule = 'strict') => newReverseRound({ mode: 'daily', day: 20_812 }, puzzle, rule)
const attempt = (round, row, word) => fillRow(round, row, word, moment, isAccepted)
const play = (round, ...fills) =>
  fills.reduce((before, [row, word]) => attempt(before, row, word).round, round)

test('rows are filled in any order, and the last one wins', () => {
  const round = play(start(), [2, 'stove'], [0, 'child'])
  expect([reverseStatus(round), round.startedAt]).toEqual(['playing', 1000])
  expect(reverseStatus(play(round, [1, 'quote']))).toBe('won')
})

test.each([
  ['sto', { kind: 'incomplete' }],
  ['stoze', { kind: 'not-accepted', word: 'stoze' }],
  ['stone', { kind: 'wrong-clues', word: 'stone', earned: cluesOf('✓✓✓✓✓') }],
  ['stork', { kind: 'wrong-clues', word: 'stork', earned: cluesOf('✓✓✓××') }],
])('%s is refused in a row of ✓✓✓×✓', (word, refusal) => {
  expect(attempt(start(), 2, word)).toEqual({ kind: 'refused', refusal })
})

test('drafts are played unasked only when they win the round', () => {
  const round = play(start(), [0, 'child'])
  const finish = (...drafts) => finishWithDrafts(round, ['', ...drafts], moment, isAccepted)
  expect(reverseStatus(finish('quote', 'stove'))).toBe('won')
  expect(finish('quote', 'sto')).toBe(round)
})

test('a clash is the same whichever of its rows is filled first', () => {
  const clash = {
    kind: 'clash',
    later: 2,
    breach: { kind: 'too-many-copies', letter: 'v', copies: 0, row: 0 },
  }
  expect(attempt(play(start(), [0, 'vivid']), 2, 'stove').refusal).toEqual(clash)
  expect(attempt(play(start(), [2, 'stove']), 0, 'vivid').refusal).toEqual(clash)
  expect(attempt(play(start('hard'), [2, 'stove']), 0, 'vivid').kind).toBe('played')
})

test('undo takes back fills, changes and clears, one at a time', () => {
  const changed = play(clearRow(play(start(), [2, 'stove'], [0, 'child']), 2, moment), [2, 'store'])
  const boards = [clearRow(changed, 0, moment)]
  for (let step = 0; step < 4; step++) boards.push(undo(boards.at(-1), moment))
  expect(boards.map((round) => fillingOf(round).join())).toEqual([
    ',,store',
    'child,,store',
    'child,,stove',
    ',,stove',
    ',,',
  ])
  expect(undo(boards.at(-1), moment)).toBe(boards.at(-1))
})

test('giving up is a loss that shows a solution, and nothing follows it', () => {
  const lost = giveUp(play(start(), [2, 'stove']), ['child', 'quote', 'stove'], moment)
  expect([reverseStatus(lost), shownWords(lost)]).toEqual(['lost', ['child', 'quote', 'stove']])
  expect(undo(lost, moment)).toBe(lost)
})

test('the share text gives time and hints, and no word', () => {
  const advice = { hint: { step: 'word', row: 1, word: 'quote' }, clears: [] }
  const won = takeHint(play(start(), [2, 'stove'], [0, 'child']), advice, moment)
  expect(reverseShareText(won, 'dark', 'link')).toBe(
    'Fivefold Reverse 359 (strict rule)\nSolved in 2:31 with 1 hint\n\n⬛⬛⬛⬛⬛\n⬛⬛🟩🟨🟩 💡\n🟩🟩🟩⬛🟩\n🟩🟩🟩🟩🟩\n\nlink',
  )
  expect([999, 3_723_000].map(clockText)).toEqual(['0:00', '1:02:03'])
})

test('a key is dimmed exactly when no five letters with it there would be taken', () => {
  // Any other letter behaves like the last of these, which no word on the board holds.
  const word = fc.string({ unit: fc.constantFrom(...'abcd'), minLength: 5, maxLength: 5 })
  const strings = [1, 2, 3, 4, 5].reduce(
    (all) => all.flatMap((start) => [...'abcdz'].map((letter) => start + letter)),
    [''],
  )
  fc.assert(
    fc.property(word, word, word, fc.constantFrom(...RULES), fc.nat(1), (answer, own, other, rule, row) => {
      const wanted = earns(own, answer)
      const goes = (text) =>
        row === 0 ? mayComeAfter(rule, answer, text, other) : mayComeAfter(rule, answer, other, text)
      // That a word may not repeat is no reason to dim a letter which the answer lacks.
      fc.pre(rule === 'strict' || earns(other, answer) !== wanted)
      const taken = strings.filter((text) => earns(text, answer) === wanted && goes(text))
      const barred = barredLetters(
        rule,
        answer,
        cluesOf(wanted),
        row === 0 ? [undefined, other] : [other],
        row,
      )
      for (const [position, letters] of barred.entries()) {
        for (const letter of 'abcdz')
          expect(letters.has(letter)).toBe(!taken.some((text) => text[position] === letter))
      }
    }),
    { seed: 7, numRuns: 200 },
  )
})

test.each([
  ['r19jwWuGZYGBWlfY', { puzzle, rule: 'strict' }],
  ['r19HrTew4h0x8RyFjOrWF0uq', { puzzle: { ...puzzle, guesses: ['child', 'quote', 'stove'] }, rule: 'hard' }],
])('the link code %s opens the same puzzle in every release', (code, ruled) => {
  expect(reverseCode(ruled)).toBe(code)
  expect(readReverseCode(`${code}).`)).toEqual({ kind: 'puzzle', code, ...ruled })
  for (let length = 2; length < code.length; length++)
    expect(readReverseCode(code.slice(0, length)).kind).toBe('damaged-code')
})

test.each([
  ['no rows', [0, 0, 0, 0]],
  ['seven rows', [0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1]],
  ['a solved row', [0, 0, 0, 0, 242]],
  ['clues out of range', [0, 0, 0, 0, 250]],
  ['an answer out of range', [0, 255, 255, 255, 1]],
  ['a fourth rule', [3, 0, 0, 0, 1]],
  ['half a guess', [4, 0, 0, 0, 1, 1]],
  ['one guess twice', [4, 0, 0, 0, 1, 1, 1, 1, 1, 1]],
])('a well-sealed code with %s is refused', (_, bytes) => {
  expect(readReverseCode(sealCode('reverse', Uint8Array.from(bytes)))).toEqual({ kind: 'damaged-code' })
})
