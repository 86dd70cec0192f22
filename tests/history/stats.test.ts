import fc from 'fast-check'
import { expect, test } from 'vitest'
import { closingTime, startOf } from '../../src/core/days.ts'
import { countStreak, isMilestone, statsOf, winPercent } from '../../src/history/stats.ts'
import {
  baselineOf,
  daily,
  FILLS,
  GIVE_UP,
  guessRound,
  HINT,
  HOUR,
  lostDaily,
  MISSES,
  noon,
  reverseRound,
  SEEDED,
  TODAY,
  wonDaily,
} from './rounds.fixture.ts'

const NOW = noon(TODAY)
const wins = (...daysAgo) => daysAgo.map((ago) => wonDaily(TODAY - ago))

const PLAYS = {
  W: (day) => [wonDaily(day)],
  // Won on the next date, while still open.
  N: (day) => [wonDaily(day, 2, noon(day + 1))],
  // Won after it closed.
  T: (day) => [wonDaily(day, 2, closingTime(day))],
  L: (day) => [lostDaily(day)],
  P: (day) => [guessRound(daily(day), ['crane'])],
  '.': () => [],
}

/** From a diary with one letter a day, the last being today. */
function naiveStreak(diary) {
  const days = diary.replace(/N/g, 'W').replace(/T/g, 'L').replace(/P/g, '.')
  const winsAtEnd = (text) => /W*$/.exec(text)[0].length
  const best = Math.max(...days.split(/[^W]/).map((run) => run.length))
  if (days.endsWith('.W')) return { current: Math.max(1, winsAtEnd(days.slice(0, -2))), best }
  return { current: winsAtEnd(days.replace(/\.{1,2}$/, '')), best }
}

test('streaks match a naive count over any order of play', () => {
  const letter = fc.constantFrom(...'WWWWWWNTLP..')
  const played = fc.array(letter, { minLength: 3, maxLength: 40 }).chain((letters) => {
    // The last two letters are dated after today, as a wrong clock would.
    const rounds = letters.flatMap((play, index) => PLAYS[play](TODAY + 3 - letters.length + index))
    return fc.tuple(
      fc.constant(letters.slice(0, -2).join('')),
      fc.shuffledSubarray(rounds, { minLength: rounds.length }),
    )
  })
  fc.assert(
    fc.property(played, ([diary, rounds]) => {
      expect(countStreak(rounds, undefined, NOW)).toMatchObject(naiveStreak(diary))
    }),
    { ...SEEDED, numRuns: 1500 },
  )
})

test("a streak hangs on yesterday's Daily until it closes, and then ends", () => {
  const rounds = wins(4, 3, 2)
  expect(countStreak(rounds, undefined, startOf(TODAY + 1) - 1)).toEqual({
    current: 3,
    best: 3,
    hangsOn: TODAY - 1,
  })
  expect(countStreak(rounds, undefined, startOf(TODAY + 1))).toEqual({
    current: 0,
    best: 3,
    hangsOn: undefined,
  })
  expect(countStreak([...rounds, ...wins(0)], undefined, NOW).hangsOn).toBe(TODAY - 1)
  expect(countStreak([...rounds, ...wins(0, 1)], undefined, NOW)).toEqual({
    current: 5,
    best: 5,
    hangsOn: undefined,
  })
})

test('a loss ends a streak at once, and an Archive round never repairs one', () => {
  expect(countStreak([...wins(2, 1), lostDaily(TODAY)], undefined, NOW).current).toBe(0)
  const archived = guessRound({ mode: 'archive', day: TODAY - 2 }, ['apple'])
  expect(countStreak([...wins(3, 1, 0), archived], undefined, NOW).current).toBe(2)
})

test.each([
  ['stands on the day it is entered', 0, [], 40],
  ["grows by that day's win", 0, wins(0), 41],
  ['grows by the wins of the days after', 2, wins(1, 0), 42],
  ['is not added to a run played here on the same days', 0, wins(2, 1, 0), 41],
  ['survives a loss from before it was entered', 0, [lostDaily(TODAY, NOW - HOUR)], 40],
  ['ends with a loss after it was entered', 0, [lostDaily(TODAY, NOW + HOUR)], 0],
  ['waits while the next Daily is open', 2, [], 40],
  ['ends when a date closes unwon', 3, wins(1, 0), 2],
  ['stands today if a wrong clock dated it later', -1, [], 40],
])('an imported streak %s', (_, daysAgo, rounds, current) => {
  const streak = countStreak(rounds, baselineOf(40, noon(TODAY - daysAgo)), NOW + 2 * HOUR)
  expect(streak).toMatchObject({ current, best: Math.max(current, 40) })
})

test("imported figures are added to Guess's Daily, and to nothing else", () => {
  const rounds = [
    wonDaily(TODAY - 1, 2),
    lostDaily(TODAY - 2),
    guessRound(daily(TODAY), ['crane']),
    wonDaily(TODAY + 1),
  ]
  const baseline = baselineOf(0, NOW)
  expect(statsOf('guess', 'daily', rounds, NOW, baseline)).toMatchObject({
    played: 202,
    won: 191,
    distribution: [1, 10, 50, 80, 40, 10],
  })
  expect(statsOf('guess', 'practice', [], NOW, baseline).played).toBe(0)
  expect(statsOf('reverse', 'daily', [], NOW, baseline).played).toBe(0)
})

test('in Reverse a solve with hints is a win, and giving up is a loss', () => {
  const rounds = [[GIVE_UP], FILLS, [HINT, ...FILLS], [...Array(9).fill(HINT), ...FILLS]].map(
    (actions, index) => reverseRound(daily(TODAY - 3 + index), actions),
  )
  expect(statsOf('reverse', 'daily', rounds, NOW)).toEqual({
    bestTime: 20_000,
    played: 4,
    won: 3,
    streak: 3,
    bestStreak: 3,
    distribution: [1, 1, 0, 0, 1],
    usualTime: 20_000,
  })
})

test('outside Daily a streak is wins in a row, in the order they were played', () => {
  const rounds = [['apple'], MISSES, ['apple'], ['apple']].map((words, index) =>
    guessRound({ mode: 'archive', day: TODAY - 10 + index }, words, NOW - index * HOUR),
  )
  expect(statsOf('guess', 'archive', rounds, NOW)).toMatchObject({ streak: 1, bestStreak: 2 })
})

test.each([
  ['ahead', 1826],
  ['behind', -1826],
])('a round lost with the clock five years %s ends the run before it, and not the one after', (_, days) => {
  const played = (origin, isWon, at) =>
    guessRound(origin, isWon ? ['apple'] : MISSES, isWon ? at : noon(TODAY + days))
  const practice = [1, 1, 0, 1, 1, 1].map((isWon, index) =>
    played({ mode: 'practice', id: `${index}` }, isWon, NOW - HOUR + index),
  )
  expect(statsOf('guess', 'practice', practice, NOW)).toMatchObject({ streak: 3, bestStreak: 3 })
  expect(statsOf('guess', 'practice', practice.slice(0, 3), NOW).streak).toBe(0)
  const archive = [1, 1, 0].map((isWon, index) =>
    played({ mode: 'archive', day: TODAY - 9 + index }, isWon, NOW),
  )
  expect(statsOf('guess', 'archive', archive, NOW).streak).toBe(2)
})

test('figures that include the date of entry do not count its win again', () => {
  const baseline = { ...baselineOf(40, noon(TODAY - 1)), version: 2, includesEntryDay: true }
  expect(statsOf('guess', 'daily', wins(1, 0), NOW, baseline)).toMatchObject({
    played: 201,
    won: 191,
    streak: 41,
  })
})

test.each([
  [793, 812, 98],
  [811, 812, 99],
  [812, 812, 100],
  [1, 3, 33],
])('%i wins of %i are %i%%', (won, played, percent) => {
  expect(winPercent({ won, played })).toBe(percent)
})

test('a backup is suggested at streaks of 7, 30, 100 and every 100 after', () => {
  expect(Array.from({ length: 350 }, (_, streak) => streak).filter(isMilestone)).toEqual([
    7, 30, 100, 200, 300,
  ])
})

test('yesterday is not urged when a streak brought today is as long as winning it would give', () => {
  const hangsOn = (streak) => countStreak(wins(2, 3), baselineOf(streak, NOW), NOW).hangsOn
  expect([hangsOn(2), hangsOn(3), hangsOn(40)]).toEqual([TODAY - 1, undefined, undefined])
})
