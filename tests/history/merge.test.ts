import fc from 'fast-check'
import { expect, test } from 'vitest'
import { seededRandom } from '../../src/core/random.ts'
import { keyOf, parseKey } from '../../src/history/keys.ts'
import { merge } from '../../src/history/merge.ts'
import { newPracticeId } from '../../src/history/practice.ts'
import { readRecord, recordOf } from '../../src/history/record.ts'
import {
  anyGuess,
  anyOrigin,
  anyReverse,
  anyRound,
  daily,
  FILLS,
  guessRound,
  HINT,
  lostDaily,
  MISSES,
  noon,
  reverseRound,
  SEEDED,
  TODAY,
  wonDaily,
} from './rounds.fixture.ts'

const threeCopies = fc
  .tuple(anyOrigin, fc.constantFrom(anyGuess, anyReverse))
  .chain(([origin, anyCopy]) => fc.tuple(anyCopy(origin), anyCopy(origin), anyCopy(origin)))

test('merging is commutative, associative and idempotent', () => {
  fc.assert(
    fc.property(threeCopies, ([a, b, c]) => {
      expect(merge(a, b)).toEqual(merge(b, a))
      expect(merge(merge(a, b), c)).toEqual(merge(a, merge(b, c)))
      expect(merge(a, structuredClone(a))).toBe(a)
    }),
    { ...SEEDED, numRuns: 2000 },
  )
})

test('a round that has been stored and read back is the same round, whatever the order of its fields', () => {
  fc.assert(
    fc.property(anyRound, (round) => {
      const read = readRecord(JSON.parse(JSON.stringify(recordOf(round))))
      expect(read).toEqual(round)
      expect(merge(round, read)).toBe(round)
      expect(merge(read, round)).toBe(read)
    }),
    SEEDED,
  )
})

test('a Guess round beats every earlier state of itself', () => {
  fc.assert(
    fc.property(anyGuess(daily(TODAY)), fc.nat(), (round, cut) => {
      expect(merge({ ...round, moves: round.moves.slice(0, cut % round.moves.length) }, round)).toBe(round)
    }),
    SEEDED,
  )
})

test.each([
  ['a win beats a loss', wonDaily(TODAY, 6), lostDaily(TODAY)],
  ['a loss beats a round in play', lostDaily(TODAY), guessRound(daily(TODAY), MISSES.slice(0, 5))],
  ['a win in three beats a win in four', wonDaily(TODAY, 3), wonDaily(TODAY, 4)],
  [
    'a Daily won while open beats a shorter one won late',
    wonDaily(TODAY, 6),
    wonDaily(TODAY, 1, noon(TODAY + 2)),
  ],
  ['of two equal wins the earlier stands', wonDaily(TODAY, 3), wonDaily(TODAY, 3, noon(TODAY) + 1)],
  [
    'a slow Reverse solve beats a hinted one',
    reverseRound(daily(TODAY), [FILLS[0], FILLS[0], ...FILLS]),
    reverseRound(daily(TODAY), [HINT, ...FILLS]),
  ],
])('%s', (_, better, worse) => {
  expect(merge(worse, better)).toBe(better)
  expect(merge(better, worse)).toBe(better)
})

test('a key names its round, and nothing else is a key', () => {
  expect(keyOf('guess', daily(TODAY))).toBe('guess/daily/20812')
  fc.assert(
    fc.property(anyOrigin, (origin) => {
      expect(parseKey(keyOf('reverse', origin))).toEqual({ game: 'reverse', origin })
    }),
    SEEDED,
  )
  for (const text of [
    '',
    'baseline',
    'guess/daily/',
    'guess/daily/020812',
    'guess/daily/1.5',
    'chess/daily/1',
    'guess/weekly/1',
  ]) {
    expect(parseKey(text), text).toBeUndefined()
  }
})

test('a new Practice round sorts last, even when the clock stands still or goes back', () => {
  const random = seededRandom(1)
  const ids = []
  for (const now of [noon(TODAY), noon(TODAY), 0, noon(TODAY + 1), noon(TODAY)]) {
    ids.push(newPracticeId(now, random, ids.length > 0 ? { mode: 'practice', id: ids.at(-1) } : undefined))
  }
  expect([...new Set(ids)].sort()).toEqual(ids)
})

test('a record that is not a round of its key is unreadable, and a later version is newer', () => {
  const record = recordOf(wonDaily(TODAY))
  const sevenGuesses = [...lostDaily(TODAY).moves, record.moves[0]]
  for (const value of [
    null,
    { ...record, origin: { mode: 'daily', day: { toString: 0 } } },
    7,
    'text',
    [],
    { ...record, version: 0 },
    { ...record, moves: sevenGuesses },
    { ...record, rule: 'easy' },
    { ...record, startedAt: Number.NaN },
    { ...record, origin: daily(0.5) },
  ]) {
    expect(readRecord(value)).toBe('unreadable')
  }
  expect(readRecord(record, 'guess/daily/20811')).toBe('unreadable')
  expect(readRecord({ version: 2 })).toBe('newer')
})
