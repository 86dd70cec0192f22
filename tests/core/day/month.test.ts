import { afterEach, describe, expect, test, vi } from 'vitest'
import { isFinished, roundOn, stepAfter } from '../../../src/core/day/plan.ts'
import { dayAt, isOpen } from '../../../src/core/days.ts'
import { seededRandom } from '../../../src/core/random.ts'
import { localDay, nextDayTime, todayAt } from '../../../src/platform/clock.ts'
import { changeSettings } from '../../../src/platform/settings.ts'
import { planOf, won } from './day.fixture.ts'

afterEach(() => vi.unstubAllEnvs())

/** Each zone, with its minutes behind UTC in January. */
const ZONES = [
  ['America/Los_Angeles', 480],
  ['America/New_York', 300],
  ['Europe/London', 0],
  ['Australia/Sydney', -660],
]

/** Between them, these months hold every zone's changes to and from summer time. */
const STARTS = [
  [2026, 2, 7],
  [2026, 9, 3],
]

/** One visit on each local day. A third are just after midnight and a third just before, which makes the longest gaps. */
function visits([year, month, first], seed) {
  const random = seededRandom(seed)
  return Array.from({ length: 31 }, (_, day) => {
    const minute = [5, 1430, Math.floor(random() * 1430)][Math.floor(random() * 3)]
    return new Date(year, month, first + day, 0, minute).getTime()
  })
}

/** Opens the app on today's Guess, and wins whatever each result leads to. */
function visit(rounds, now) {
  const plan = () => planOf(rounds, { now, today: todayAt(now) })
  const opened = []
  const shown = roundOn(plan().dailies, 'guess', todayAt(now))
  let step = isFinished(shown) ? stepAfter(shown, plan()) : { variant: 'guess', day: todayAt(now) }
  while (step && opened.length < 10) {
    opened.push(step.day)
    rounds.push(won(step.variant, step.day, now))
    step = stepAfter(rounds.at(-1), plan())
  }
  return { opened, plan: plan() }
}

describe.each(ZONES)('in %s', (zone, offset) => {
  test.each([false, true])(
    'a month of visits loses no streak and opens nothing early (own midnight: %s)',
    (ownMidnight) => {
      vi.stubEnv('TZ', zone)
      expect(new Date(2026, 0, 15).getTimezoneOffset()).toBe(offset)
      changeSettings({ ownMidnight })
      for (const [seed, start] of [...STARTS, ...STARTS].entries()) {
        const rounds = []
        const times = visits(start, seed)
        for (const now of times) {
          const { opened, plan } = visit(rounds, now)
          expect(opened.filter((day) => !isOpen(day, now))).toEqual([])
          const days = plan.today - todayAt(times[0]) + 1
          expect(plan.mine.map(({ streak }) => streak)).toEqual([days, days, days])
          expect(plan.today).toBe(ownMidnight && offset > 0 ? localDay(now) : dayAt(now))
          const next = nextDayTime(now)
          expect([todayAt(next - 1), todayAt(next)]).toEqual([plan.today, plan.today + 1])
        }
      }
    },
  )
})
