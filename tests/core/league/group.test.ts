import fc from 'fast-check'
import { expect, test } from 'vitest'
import { countEntries } from '../../../src/core/league/entry.ts'
import {
  deletedGroup,
  mergeGroups,
  newSheets,
  OWN_SENDER,
  TOPICS,
  undoing,
} from '../../../src/core/league/group.ts'
import { merging, removingResult, separating } from '../../../src/core/league/players.ts'
import { added, decided, groupOf, playerNamed, rowsOf, tableOf } from './league.fixture.ts'

const family = groupOf({ Mum: [3, 4], '+44 7700': [0, 5, 2], Ben: [4, 4, 4] })
const played = (group, own) =>
  Object.fromEntries(
    tableOf(group, 'wordle', own).map(({ player, entries }) => [
      player.name,
      entries.map(({ guesses }) => guesses),
    ]),
  )
const merge = (group, from, into, now) =>
  decided(group, merging(playerNamed(group, from), playerNamed(group, into)), now)
const merged = merge(family, '+44 7700', 'Mum')

test('two names become one player, whose worse result stands, and can be told apart again', () => {
  expect(played(merged)).toEqual({ Mum: [3, 5, 2], Ben: [4, 4, 4] })
  expect(played(decided(merged, separating(playerNamed(merged, 'Mum'), '+44 7700')))).toEqual(played(family))
})

test('separating the middle one of three names leaves the other two together', () => {
  const all = merge(merged, 'Mum', 'Ben')
  expect(played(decided(all, separating(playerNamed(all, 'Ben'), 'Mum')))).toEqual({
    Mum: [3, 4],
    Ben: [4, 5, 4],
  })
})

test('two devices that merged the same names opposite ways agree on one player', () => {
  const opposite = { ...family, choices: [{ topic: TOPICS.mergedInto('Mum'), value: '+44 7700', at: 5 }] }
  expect(played(mergeGroups(merged, opposite))).toEqual({ '+44 7700': [3, 5, 2], Ben: [4, 4, 4] })
})

test.each([
  ['a rename', { [TOPICS.nameOf('Mum')]: 'Mother' }, { Mother: [3, 5, 2], Ben: [4, 4, 4] }],
  ['the removal of a player', { [TOPICS.playerRemoved('Mum')]: 'yes' }, { Ben: [4, 4, 4] }],
  [
    'the removal of a result',
    removingResult(playerNamed(merged, 'Mum'), 'wordle', 2),
    { Mum: [3, 2], Ben: [4, 4, 4] },
  ],
])(
  '%s holds against the chat and an old backup, and is undone even after the clock went back',
  (_, decision, table) => {
    const changed = mergeGroups(added(decided(merged, decision, 1000), family.sheets), merged)
    expect(played(changed)).toEqual(table)
    expect(played(mergeGroups(decided(changed, undoing(merged, decision), 5), changed))).toEqual(
      played(merged),
    )
  },
)

test('the player’s own results are "You" until a name is marked as theirs', () => {
  const own = groupOf({ [OWN_SENDER]: [0, 0, 4, 1] }).sheets
  expect(played(family, own).You).toEqual([4, 1])
  const marked = decided(family, { [TOPICS.me]: 'Ben' })
  expect(played(marked, own)).toEqual({ ...played(family), Ben: [4, 4, 4, 1] })
  expect(playerNamed(marked, 'Ben').isMe).toBe(true)
})

test('a longer copy of a chat adds only what is new, or worse', () => {
  expect(newSheets(family, structuredClone(family.sheets))).toEqual([])
  expect(countEntries(newSheets(family, groupOf({ Mum: [2, 6, 3], Ben: [4, 4, 4] }).sheets))).toBe(2)
})

test('a group that was deleted for good stays so', () => {
  expect(rowsOf(tableOf(mergeGroups(family, deletedGroup(family.id))))).toEqual([])
})

test('copies of a group merge the same in any order, and any number of times', () => {
  const scores = fc.array(fc.integer({ min: 0, max: 7 }), { minLength: 1, maxLength: 3 })
  const choice = fc.tuple(fc.constantFrom('name', 'me'), fc.constantFrom('', 'Ada', 'Ben'), fc.nat(2))
  const group = fc
    .tuple(fc.record({ Ada: scores, Ben: scores }), fc.array(choice, { maxLength: 3 }))
    .map(([table, choices]) =>
      choices.reduce((copy, [topic, value, at]) => decided(copy, { [topic]: value }, at), groupOf(table)),
    )
  fc.assert(
    fc.property(group, group, group, (a, b, c) => {
      expect(mergeGroups(a, b)).toEqual(mergeGroups(b, a))
      expect(mergeGroups(mergeGroups(a, b), c)).toEqual(mergeGroups(a, mergeGroups(b, c)))
      expect(mergeGroups(a, a)).toEqual(a)
    }),
    { seed: 13 },
  )
})
