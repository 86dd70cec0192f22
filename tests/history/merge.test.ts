import fc from 'fast-check'
import { expect, test } from 'vitest'
import { seededRandom } from '../../src/core/random.ts'
import { keyOf, keyOfRound, newPracticeId, parseKey } from '../../src/history/keys.ts'
import { merge } from '../../src/history/merge.ts'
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
      expect(parseKey(keyOf('reverse', origin))).toEqual({ variant: 'reverse', origin })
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
    'reverse-strict/daily/20812',
    'reverse-hard/practice/a',
  ]) {
    expect(parseKey(text), text).toBeUndefined()
  }
})

const practice = { mode: 'practice', id: 'a' }
const atLevel = (origin, rule) => reverseRound(origin, FILLS, noon(TODAY), rule)

test.each([
  ['guess/daily/20812', 1, wonDaily(TODAY)],
  ['guess-4/daily/20812', 2, guessRound(daily(TODAY), ['lamp'], noon(TODAY), 'lamp')],
  ['guess-7/practice/a', 2, guessRound(practice, ['morning'], noon(TODAY), 'evening')],
  ['guess/custom/g1Abc', 1, guessRound({ mode: 'custom', code: 'g1Abc' }, ['apple'])],
  ['guess/custom/g2Abc', 2, guessRound({ mode: 'custom', code: 'g2Abc' }, ['apple'])],
  ['reverse/daily/20812', 1, atLevel(daily(TODAY), 'strict')],
  ['reverse-hard/daily/20812', 2, atLevel(daily(TODAY), 'hard')],
  ['reverse-free/archive/20812', 2, atLevel({ mode: 'archive', day: TODAY }, 'free')],
  ['reverse/practice/a', 1, atLevel(practice, 'hard')],
])('%s is version %i, which is 1 only if the first release could have made it', (key, version, round) => {
  expect([keyOfRound(round), recordOf(round).version]).toEqual([key, version])
  expect(readRecord(recordOf(round), key)).toEqual(round)
  expect(readRecord({ ...recordOf(round), version: version + 1 }, key)).toBe('newer')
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
    { ...record, game: 'chess' },
    { ...record, moves: [{ ...record.moves[0], word: 'lamp' }] },
    { ...record, startedAt: Number.NaN },
    { ...record, origin: daily(0.5) },
  ]) {
    expect(readRecord(value)).toBe('unreadable')
  }
  expect(readRecord(record, 'guess/daily/20811')).toBe('unreadable')
  expect(readRecord({ version: 2 })).toBe('newer')
})
