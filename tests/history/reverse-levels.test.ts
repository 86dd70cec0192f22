import fc from 'fast-check'
import { expect, test } from 'vitest'
import { RULES } from '../../src/core/rules.ts'
import { countStreak, statsOf } from '../../src/history/stats.ts'
import {
  daily,
  FILLS,
  GIVE_UP,
  HINT,
  lostDaily,
  noon,
  reverseRound,
  SEEDED,
  TODAY,
  wonDaily,
} from './rounds.fixture.ts'

const NOW = noon(TODAY)
const ENDINGS = { W: FILLS, L: [GIVE_UP], P: [HINT] }

/** A date is three letters, one for each level: won, lost, in play or untouched. The last date is today. */
const roundsOf = (dates) =>
  dates.flatMap((levels, index) => {
    const day = TODAY - dates.length + 1 + index
    return [...levels].flatMap((end, level) =>
      end === '.' ? [] : reverseRound(daily(day), ENDINGS[end], noon(day), RULES[level]),
    )
  })

test.each([
  ['W.. .W. ..W', 3],
  ['WWW WWW', 2],
  ['W.. LLW', 2],
  ['W.. LL.', 1],
  ['W.. LLL', 0],
  ['W.. L.. ...', 1],
  ['W.. L.. ... ...', 0],
])('Reverse has one streak over its levels: after %s it is %i', (dates, streak) => {
  expect(countStreak(roundsOf(dates.split(' ')), undefined, NOW).current).toBe(streak)
})

test('a date counts as one Daily that is won at any level, and lost only at all three', () => {
  fc.assert(
    fc.property(fc.array(fc.oneof(fc.stringMatching(/^[WLP.]{3}$/), fc.constant('LLL'))), (dates) => {
      const asOne = dates.flatMap((levels, index) => {
        const day = TODAY - dates.length + 1 + index
        return levels.includes('W') ? wonDaily(day) : levels === 'LLL' ? lostDaily(day) : []
      })
      expect(countStreak(roundsOf(dates), undefined, NOW)).toEqual(countStreak(asOne, undefined, NOW))
    }),
    SEEDED,
  )
})

test('the best and the usual time are both of solves with no hints', () => {
  const quickWithHint = reverseRound(daily(TODAY), [HINT, ...FILLS])
  const slow = reverseRound(daily(TODAY - 1), [FILLS[0], { kind: 'undo' }, ...FILLS])
  expect(statsOf('reverse-strict', 'daily', [quickWithHint, slow], NOW)).toMatchObject({
    bestTime: 40_000,
    usualTime: 40_000,
  })
  expect(statsOf('reverse-strict', 'daily', [quickWithHint], NOW).bestTime).toBeUndefined()
})
