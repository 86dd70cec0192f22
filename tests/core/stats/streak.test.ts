import fc from 'fast-check'
import { expect, test } from 'vitest'
import { puzzleNumber } from '../../../src/core/days.ts'
import { distributionOf, streaksOf } from '../../../src/core/league/form.ts'
import { ownSheets } from '../../../src/core/league/own-sheets.ts'
import { statsOf } from '../../../src/history/stats.ts'
import { daily, guessRound, MISSES, noon, SEEDED, TODAY, wonDaily } from '../../history/rounds.fixture.ts'

const wonLate = (day) => guessRound(daily(day), ['crane', 'apple'], noon(day + 2))
const lost = (day) => guessRound(daily(day), MISSES.slice(0, 6), noon(day))

function inFriends(rounds) {
  const entries = ownSheets(rounds)[0]?.entries ?? []
  const { current, best } = streaksOf('guess', entries, puzzleNumber(TODAY), true)
  return {
    streak: current,
    bestStreak: best,
    bars: distributionOf('guess', entries).map(({ count }) => count),
  }
}

function inStats(rounds) {
  const { streak, bestStreak, distribution, played, won } = statsOf('guess', 'daily', rounds, noon(TODAY))
  return { streak, bestStreak, bars: [...distribution, played - won] }
}

test('a Daily won after it closed is a win in Stats and in Friends, and in the streak of neither', () => {
  const rounds = [wonDaily(TODAY - 3), wonLate(TODAY - 2), wonDaily(TODAY - 1), wonDaily(TODAY)]
  const expected = { streak: 2, bestStreak: 2, bars: [0, 1, 3, 0, 0, 0, 0] }
  expect([inStats(rounds), inFriends(rounds)]).toEqual([expected, expected])
})

test("Stats and Friends give the same streaks and bars for any run of the player's Dailies", () => {
  const anyDay = fc.constantFrom(wonDaily, wonDaily, wonLate, lost, () => [])
  fc.assert(
    fc.property(fc.array(anyDay, { maxLength: 10 }), (days) => {
      const rounds = days.flatMap((play, ago) => play(TODAY - ago)).reverse()
      expect(inFriends(rounds)).toEqual(inStats(rounds))
    }),
    SEEDED,
  )
})

test('a game of 4 to 40 points has a few wide bars', () => {
  const entries = [4, 10, 11, 40].map((points) => ({ points, lost: false }))
  expect(distributionOf('quordle', entries).map(({ label, count }) => `${label}: ${count}`)).toEqual([
    '4–10: 2',
    '11–17: 1',
    '18–24: 0',
    '25–31: 0',
    '32–38: 0',
    '39–40: 1',
    'X: 0',
  ])
})
