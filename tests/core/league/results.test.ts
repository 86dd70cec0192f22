import { expect, test } from 'vitest'
import { adding, joining, latestAdd, undoingAdd } from '../../../src/core/league/adds.ts'
import { arrivalOf, sendersInCommon, underKnownNames } from '../../../src/core/league/arrival.ts'
import { countEntries } from '../../../src/core/league/entry.ts'
import { emptyGroup, isStanding, OWN_SENDER, TOPICS } from '../../../src/core/league/group.ts'
import {
  clashesOf,
  isPhoneNumber,
  playersOf,
  removingResult,
  resultsByPuzzle,
} from '../../../src/core/league/players.ts'
import { counting, giving, puttingBack, removing } from '../../../src/core/league/results.ts'
import { GROUPS } from '../../../src/history/groups.ts'
import { changed, chose, groupOf, playerNamed, scoresOf, sheetOf, withAdd } from './league.fixture.ts'

const TWO = '00100 22222'
const OTHER_TWO = '11000 22222'
const SIX = '00000 00000 00000 00000 00000 22222'
const mum = withAdd(emptyGroup('family'), 'first', sheetOf('Mum', 1, 2, TWO))
const clashing = withAdd(mum, 'second', sheetOf('Mum', 1, 6, SIX))
const resultsOf = (group, name) => resultsByPuzzle(playerNamed(group, name), 'wordle')[0]
const withScore = (group, name, guesses) =>
  resultsOf(group, name).find(({ entry }) => entry.guesses === guesses)
const clashes = (group, own = []) =>
  clashesOf(playersOf(group, own)).map(({ results }) => results.map(({ entry }) => entry.guesses))
const undoLatest = (group) => chose(group, undoingAdd(latestAdd(group)))

test('of two results with grids the worse counts, and the clash is shown', () => {
  expect([scoresOf(clashing), clashes(clashing)]).toEqual([{ Mum: [6] }, [[6, 2]]])
})

test('a result with a grid counts before a worse one without', () => {
  expect(scoresOf(withAdd(mum, 'talk', sheetOf('Mum', 1, 7)))).toEqual({ Mum: [2] })
})

test('one result told with and without its grid is no clash, but two grids of one score are', () => {
  expect(clashes(withAdd(mum, 'again', sheetOf('Mum', 1, 2)))).toEqual([])
  expect(clashes(withAdd(mum, 'again', sheetOf('Mum', 1, 2, OTHER_TWO)))).toEqual([[2, 2]])
})

test('the result that somebody chose counts, until they choose the other', () => {
  const pick = (group, guesses) =>
    chose(group, counting(withScore(group, 'Mum', guesses), resultsOf(group, 'Mum')))
  const picked = pick(clashing, 2)
  expect([scoresOf(picked), clashes(picked)]).toEqual([{ Mum: [2] }, []])
  expect(scoresOf(pick(picked, 6))).toEqual({ Mum: [6] })
})

test('removing a result covers it alone, also when it comes again without its grid under another name', () => {
  const removed = chose(clashing, {
    ...removing(withScore(clashing, 'Mum', 6)),
    [TOPICS.mergedInto('Mother')]: 'Mum',
  })
  const again = withAdd(removed, 'third', sheetOf('Mother', 1, 6))
  expect([scoresOf(again), clashes(again)]).toEqual([{ Mum: [2] }, []])
  expect(scoresOf(chose(again, puttingBack(withScore(again, 'Mum', 6), resultsOf(again, 'Mum'))))).toEqual({
    Mum: [6],
  })
})

test('a result can be given to a player who never posted, stays theirs, and can be given back', () => {
  const given = chose(clashing, giving(withScore(clashing, 'Mum', 6), 'Grandpa'))
  expect(scoresOf(withAdd(given, 'third', sheetOf('Mum', 1, 6, SIX)))).toEqual({ Mum: [2], Grandpa: [6] })
  expect(clashes(withAdd(given, 'third', sheetOf('Grandpa', 1, 6)))).toEqual([])
  expect(scoresOf(chose(given, giving(withScore(given, 'Grandpa', 6), 'Mum')))).toEqual({ Mum: [6] })
})

test('the player’s own Daily and its copy in the chat are one result', () => {
  expect(clashes(chose(mum, { [TOPICS.me]: 'Mum' }), [sheetOf(OWN_SENDER, 1, 2, TWO)])).toEqual([])
})

test('a removal of version 2 covers the whole puzzle, and one of its results can be put back alone', () => {
  const old = groupOf({ Mum: [6, 4] })
  const again = withAdd(
    chose(old, removingResult(playerNamed(old, 'Mum'), 'wordle', 1)),
    'a',
    sheetOf('Mum', 1, 2),
  )
  expect(scoresOf(again)).toEqual({ Mum: [4] })
  expect(scoresOf(chose(again, puttingBack(withScore(again, 'Mum', 2), resultsOf(again, 'Mum'))))).toEqual({
    Mum: [2, 4],
  })
})

test('an add holds only what was new, and adds are undone newest first even if the clock went back', () => {
  const change = adding(clashing, { id: 'a', at: -5, sheets: [sheetOf('Mum', 1, 2), sheetOf('Ben', 1, 3)] })
  expect(change.adds[0].sheets).toEqual([sheetOf('Ben', 1, 3)])
  const once = undoLatest(changed(clashing, change))
  expect([scoresOf(once), scoresOf(undoLatest(once))]).toEqual([{ Mum: [6] }, { Mum: [2] }])
  expect(adding(mum, { id: 'a', at: 9, sheets: [sheetOf('Mum', 1, 2, TWO)] })).toEqual(emptyGroup('family'))
})

test('an old backup does not revive an undone add, but its results can be added again', () => {
  const undone = changed(undoLatest(clashing), clashing)
  expect(scoresOf(undone)).toEqual({ Mum: [2] })
  expect(scoresOf(withAdd(undone, 'third', sheetOf('Mum', 1, 6, SIX)))).toEqual({ Mum: [6] })
})

test('undoing its only add takes a group away, and what version 2 stored is no add', () => {
  expect(isStanding(undoLatest(mum))).toBe(false)
  const old = undoLatest(withAdd(groupOf({ Ada: [3] }), 'a', sheetOf('Ben', 1, 4)))
  expect([isStanding(old), latestAdd(old), scoresOf(old)]).toEqual([true, undefined, { Ada: [3] }])
})

test('joining a group brings its results and its choices about them, and undoing takes both away', () => {
  const work = chose(
    { ...groupOf({ Mum: [0, 4], '+44 7700 900123': [3], Spam: [1] }), id: 'work' },
    {
      name: 'Work',
      'name/+44 7700 900123': 'Ben',
      'removed/Spam': 'yes',
      'name/Mum': 'Boss',
      'merged/Zed': 'Mum',
    },
  )
  const joined = changed(mum, joining(mum, work, 'join', 5))
  expect(scoresOf(joined)).toEqual({ Mum: [2, 4], Ben: [3] })
  expect(scoresOf(withAdd(undoLatest(joined), 'z', sheetOf('Zed', 1, 5)))).toEqual({ Mum: [2], Zed: [5] })
})

test('results of a removed player, and removed results, are told apart from those that will count', () => {
  const group = chose(withAdd(clashing, 'c', sheetOf('Spam', 1, 1)), {
    ...removing(withScore(clashing, 'Mum', 6)),
    [TOPICS.playerRemoved('Spam')]: 'yes',
  })
  const arrival = arrivalOf(group, [sheetOf('Mum', 1, 6, SIX), sheetOf('Spam', 2, 1), sheetOf('Mum', 2, 3)])
  expect(arrival).toMatchObject({
    known: 1,
    removed: 1,
    fromRemoved: [{ player: { name: 'Spam' }, count: 1 }],
  })
  expect(countEntries(arrival.news)).toBe(2)
})

test('a player is known by the name that they were given too', () => {
  const group = chose(mum, { [TOPICS.nameOf('Mum')]: 'Mother' })
  expect(underKnownNames(playersOf(group, []), [sheetOf('Mother', 2, 3)])).toEqual([sheetOf('Mum', 2, 3)])
  expect([['Mother', 'Zed'], ['Zed']].map((names) => sendersInCommon(group, names))).toEqual([1, 0])
})

test('a phone number is digits without letters', () => {
  expect(['+44 7700 900123', '(555) 010-0199', '٠١٢٣٤٥٦٧٨', 'Ada 2', '007', '🐝'].map(isPhoneNumber)).toEqual(
    [true, true, true, false, false, false],
  )
})

test.each([
  ['removed', (group) => removing(withScore(group, 'Mum', 6)), { Mum: [2] }],
  ['removed in version 2', (group) => removingResult(playerNamed(group, 'Mum'), 'wordle', 1), { Mum: [2] }],
  ['given away', (group) => giving(withScore(group, 'Mum', 6), 'Grandpa'), { Mum: [2], Grandpa: [6] }],
])('a result that was %s stays so when its group joins one that has the true result', (_, decide, scores) => {
  const work = withAdd(emptyGroup('work'), 'slip', sheetOf('Mum', 1, 6, SIX))
  const joined = changed(mum, joining(mum, chose(work, decide(work)), 'join', 5))
  expect([scoresOf(joined), clashes(joined)]).toEqual([scores, []])
})

test('a join that brings no new result still brings its choices, and can be undone', () => {
  const copy = withAdd(emptyGroup('copy'), 'chat', sheetOf('Mum', 1, 2, TWO))
  expect(joining(mum, copy, 'join', 5).adds).toBeUndefined()
  const joined = changed(mum, joining(mum, chose(copy, { [TOPICS.me]: 'Mum' }), 'join', 5))
  expect(playerNamed(joined, 'Mum').isMe).toBe(true)
  expect(GROUPS.read(JSON.parse(JSON.stringify(GROUPS.recordOf(joined))))).toEqual(joined)
  expect(playerNamed(chose(joined, undoingAdd(latestAdd(joined))), 'Mum').isMe).toBe(false)
})
