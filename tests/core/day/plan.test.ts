import { expect, test } from 'vitest'
import { readResults } from '../../../src/core/chat/results.ts'
import { halfPlayed, isDayDone, stepAfter } from '../../../src/core/day/plan.ts'
import { dayShareText } from '../../../src/core/day/share-text.ts'
import { ownSheets } from '../../../src/core/league/own-sheets.ts'
import { LISTED_VARIANTS } from '../../../src/play/catalogue.ts'
import { runToEnd } from '../../../src/solver/search.ts'
import {
  baselineOf,
  daily,
  GIVE_UP,
  guessRound,
  lostDaily,
  noon,
  reverseRound,
  TODAY,
} from '../../history/rounds.fixture.ts'
import { FORMS } from '../chat/chats.fixture.ts'
import { planOf, run, won } from './day.fixture.ts'

const THREE = ['guess', 'reverse-strict', 'boards-4']
const mine = (...given) => planOf(...given).mine.map(({ variant }) => variant)
const after = (round, rounds, facts) => stepAfter(round, planOf([...rounds, round], facts))

test('a newcomer has Guess, Reverse and Boards in their own words, and still has after a first round', () => {
  expect(mine([])).toEqual(['guess', 'reverse-free', 'boards-2'])
  expect(mine([], { language: 'es' })).toEqual(['es-guess', 'es-reverse-free', 'es-boards-2'])
  expect(mine([won('guess', TODAY), won('boards-8', TODAY)])).toEqual(['guess', 'reverse-free', 'boards-8'])
})

test('a regular has what they played in their last week, even after a holiday', () => {
  expect(mine([...run(['guess'], 14, 1), won('guess-7', TODAY - 8)])).toEqual(['guess'])
  expect(mine(run(THREE, 60, 40))).toEqual(THREE)
})

test('a pinned game stays unplayed, and one that was taken off comes back only by being played', () => {
  const choices = { pinned: ['guess-6'], dropped: { 'boards-4': TODAY - 1 } }
  expect(mine(run(THREE, 9, 1), choices)).toEqual(['guess', 'reverse-strict', 'guess-6'])
  expect(mine(run(THREE, 9, 0), choices)).toEqual([...THREE, 'guess-6'])
})

test('a player of two languages has both, and one who has just changed has Guess in the new one', () => {
  expect(mine(run(['guess', 'es-guess'], 5, 1))).toEqual(['guess', 'es-guess'])
  expect(mine(run(['guess'], 5, 1), { language: 'es' })).toEqual(['es-guess', 'guess'])
})

test('moving between levels is one Reverse a day, and playing them all is three', () => {
  const levels = ['reverse-free', 'reverse-hard', 'reverse-strict']
  const climbing = levels.map((level, index) => won(level, TODAY - 3 + index))
  expect(mine(climbing)).toEqual(['reverse-strict'])
  expect(mine([...climbing, won('reverse-free', TODAY)])).toEqual(['reverse-free'])
  expect(mine([...run(levels, 4, 1), won('reverse-free', TODAY)])).toEqual(levels)
})

test('each round leads to the next of mine, and the last, won or lost, ends the day', () => {
  const rounds = run(THREE, 9, 1)
  const [boards, reverse] = [won('boards-4', TODAY), won('reverse-strict', TODAY)]
  expect(after(boards, rounds)).toMatchObject({ variant: 'guess', day: TODAY })
  expect(after(lostDaily(TODAY), [...rounds, boards])).toMatchObject({ variant: 'reverse-strict' })
  expect(isDayDone(planOf([...rounds, boards, reverse]))).toBe(false)
  expect(after(reverse, [...rounds, boards, lostDaily(TODAY)])).toBeUndefined()
  expect(isDayDone(planOf([...rounds, boards, reverse, lostDaily(TODAY)]))).toBe(true)
})

test('a streak at stake in any game comes first, after a round of any mode', () => {
  const rounds = [...run(['guess'], 9, 1), ...run(['boards-4'], 9, 2), ...run(['guess-6'], 4, 2)]
  expect(planOf(rounds).atStake).toMatchObject([
    { variant: 'boards-4', day: TODAY - 1, streak: 8 },
    { variant: 'guess-6', day: TODAY - 1, streak: 3 },
  ])
  const step = { why: 'streak', variant: 'boards-4', day: TODAY - 1 }
  expect(after(won('guess', TODAY), rounds)).toMatchObject(step)
  expect(after(guessRound({ mode: 'practice', id: 'a' }, ['apple']), rounds)).toMatchObject(step)
})

test("a streak that hangs on the player's own today is no alarm", () => {
  const plan = planOf(run(['guess'], 9, 2), { today: TODAY - 1 })
  expect(plan).toMatchObject({ atStake: [], mine: [{ day: TODAY - 1, streak: 8 }] })
})

test('giving up at Reverse leads to a level that can still keep the streak', () => {
  const gaveUp = (day) => reverseRound(daily(day), [GIVE_UP], noon(TODAY), 'strict')
  expect(after(gaveUp(TODAY), run(THREE, 9, 1))).toMatchObject({ why: 'easier', variant: 'reverse-hard' })
  expect(after(gaveUp(TODAY - 1), run(['reverse-strict'], 9, 2))).toMatchObject({
    why: 'streak',
    variant: 'reverse-free',
    day: TODAY - 1,
  })
})

test('the day that ended a streak is named once it has closed, but a loss is not', () => {
  const [before, since] = [run(['guess'], 51, 3), run(['guess'], 1, 0)]
  expect(planOf([...before, ...since]).missed).toEqual({ variant: 'guess', day: TODAY - 2, streak: 49 })
  expect(planOf([...before, won('guess', TODAY - 2, noon(TODAY))]).missed).toMatchObject({ streak: 49 })
  expect(planOf(before, { now: noon(TODAY - 1) }).missed).toBeUndefined()
  expect(planOf([...before, lostDaily(TODAY - 2), ...since]).missed).toBeUndefined()
  const baseline = baselineOf(100, noon(TODAY - 4))
  expect(planOf(run(['guess'], 3, 3), { baseline }).missed).toMatchObject({ streak: 101 })
})

test('a missed day is no longer news once the new streak is a week long', () => {
  const missedBefore = (days) =>
    planOf([...run(['guess'], 40, days + 1), ...run(['guess'], days - 1, 0)]).missed
  expect(missedBefore(6)).toMatchObject({ day: TODAY - 6 })
  expect(missedBefore(7)).toBeUndefined()
})

test("what is half played shows once, a friend's puzzle included, until it is a week old", () => {
  const begun = (origin, day) => guessRound(origin, ['crane'], noon(day))
  const [friends, old] = [
    begun({ mode: 'custom', code: 'a' }, TODAY),
    begun({ mode: 'custom', code: 'b' }, TODAY - 8),
  ]
  const [yesterdays, todays] = [begun(daily(TODAY - 1), TODAY - 1), begun(daily(TODAY), TODAY)]
  expect(halfPlayed([old, friends], planOf([yesterdays, todays]), noon(TODAY))).toEqual([friends, yesterdays])
})

test.each(['light', 'dark', 'contrast', 'words'])(
  'Friends reads a day shared in the %s style as each of its results, in any order and language',
  (style) => {
    const all = LISTED_VARIANTS.map((variant) => won(variant, TODAY))
    for (const rounds of [all, all.toReversed(), [lostDaily(TODAY), ...run(THREE.slice(1), 0, 0)]]) {
      const text = dayShareText(rounds, style, 'https://example.org/fivefold/#/today')
      const own = rounds.flatMap((round) => ownSheets([round]))
      for (const write of [FORMS.typed, FORMS['Slack, copied']]) {
        expect(runToEnd(readResults(write([{ sender: 'Ada', text }]), { today: TODAY }))).toMatchObject({
          results: own.map(({ game, entries }) => ({ sender: 'Ada', game, entry: entries[0] })),
          passedOver: [],
          doubtful: [],
        })
      }
    }
  },
)
