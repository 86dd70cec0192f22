import { expect, test } from 'vitest'
import { guessesOf, guessStatus, helpsOf, playGuess, takeHelp, withRule } from '../../src/core/guess-round.ts'
import { nextAnswer } from '../../src/core/practice.ts'
import { seededRandom } from '../../src/core/random.ts'
import { readWord } from '../../src/core/word.ts'
import { roundWith } from './examples.ts'

const MISSES = ['crane', 'moist', 'fuzzy', 'mamma', 'jumbo']
const PRACTICE = { origin: { mode: 'practice', id: 'a' } }

test('the sixth guess can still win, and a sixth miss loses', () => {
  const endings = [[], ['apple'], ['alley']]
  expect(endings.map((last) => guessStatus(roundWith('apple', [...MISSES, ...last])))).toEqual([
    'playing',
    'won',
    'lost',
  ])
})

test('an incomplete or unknown entry is refused', () => {
  const round = roundWith('apple', [])
  expect(playGuess(round, 'app', 0, () => true).refusal).toEqual({ kind: 'incomplete' })
  expect(playGuess(round, 'xxxxx', 0, () => false).refusal).toEqual({ kind: 'not-accepted', word: 'xxxxx' })
})

test("a round's own answer is accepted although no list has it", () => {
  expect(guessStatus(playGuess(roundWith('zorro', []), 'zorro', 0, () => false).round)).toBe('won')
})

test('a finished round takes no more moves', () => {
  expect(guessesOf(roundWith('apple', ['apple', 'ample']))).toEqual(['apple'])
})

test('a round begins with its first move', () => {
  expect([roundWith('apple', []).startedAt, roundWith('apple', MISSES).startedAt]).toEqual([0, 1000])
})

test('the rule is fixed by the first row, and not by help taken before it', () => {
  expect(withRule(takeHelp(roundWith('apple', [], PRACTICE), 'hint', 1), 'hard').rule).toBe('hard')
  expect(withRule(roundWith('apple', ['crane']), 'hard').rule).toBe('free')
})

test('Practice gives help, and a Daily does not', () => {
  expect(helpsOf(takeHelp(roundWith('apple', [], PRACTICE), 'hint', 1))).toEqual(['hint'])
  expect(helpsOf(takeHelp(roundWith('apple', []), 'hint', 1))).toEqual([])
})

test('Practice repeats no answer until all have been played, lap after lap', () => {
  const random = seededRandom(4)
  const played = ['zorro']
  for (let round = 0; round < 15; round++) played.push(nextAnswer(MISSES, played, random))
  for (const start of [1, 6, 11]) expect(played.slice(start, start + 5).sort()).toEqual(MISSES.toSorted())
})

test.each([
  [' Crème\n', { kind: 'word', word: 'creme' }],
  ['ＡＰＰＬＥ', { kind: 'word', word: 'apple' }],
  ['apples', { kind: 'wrong-length', length: 6 }],
  ['app1e', { kind: 'not-a-letter', character: '1' }],
  ['app🍎e', { kind: 'not-a-letter', character: '🍎' }],
])('a field that holds %j reads as %j', (text, reading) => {
  expect(readWord(text)).toEqual(reading)
})
