import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { groupName, isStanding, TOPICS } from '../../src/core/league/group.ts'
import { backupText } from '../../src/history/backup/file.ts'
import { planImport } from '../../src/history/backup/importing.ts'
import { openText } from '../../src/history/backup/open.ts'
import { contentsOf } from '../../src/history/contents.ts'
import { GROUPS } from '../../src/history/groups.ts'
import {
  chose,
  decided,
  groupOf,
  rowsOf,
  scoresOf,
  sheetOf,
  tableOf,
  withAdd,
} from '../core/league/league.fixture.ts'

const stored = (group) => [[GROUPS.keyOf(group), structuredClone(GROUPS.recordOf(group))]]
const family = groupOf({ Ada: [3, 4], Ben: [5] })

test('the frozen backup of groups opens whole, with every choice, and is written back the same', async () => {
  const text = readFileSync(new URL('../formats/samples/backup-2-friends.json', import.meta.url), 'utf8')
  const { backup, damaged } = await openText(text)
  const { groups, unread } = contentsOf(planImport([], backup).writes)
  expect([damaged, unread, groups.map(isStanding)]).toEqual([0, [], [true, false, false]])
  expect(groupName(groups[0])).toBe('Family')
  expect(rowsOf(tableOf(groups[0]))).toEqual([
    [1, 'Ben', 1, 2, 1],
    [2, 'Mum', 2, 5, 0],
  ])
  expect(tableOf(groups[0])[0].player.isMe).toBe(true)
  expect(tableOf(groups[0], 'reverse-hard')).toMatchObject([{ mean: 2, meanSeconds: 65 }])
  expect(JSON.parse(backupText(backup)).groups).toEqual(JSON.parse(text).groups)
})

test('the frozen backup of a version 3 group opens whole, and is written back the same', async () => {
  const text = readFileSync(new URL('../formats/samples/backup-3-friends.json', import.meta.url), 'utf8')
  const { backup, damaged } = await openText(text)
  const { groups, unread } = contentsOf(planImport([], backup).writes)
  expect([damaged, unread]).toEqual([0, []])
  expect(scoresOf(groups[0])).toEqual({ Mum: [4, 2], Ben: [3], Cy: [4], Grandpa: [6] })
  expect([scoresOf(groups[0], 'quordle'), scoresOf(groups[0], 'palabra')]).toEqual([
    { Ben: [27] },
    { Ben: [4] },
  ])
  expect(JSON.parse(backupText(backup))).toMatchObject({ version: 3, groups: JSON.parse(text).groups })
})

test.each([
  ['a new name', chose(family, { [TOPICS.nameOf('Ada')]: 'Mum' }), 2],
  ['a game that was named once', chose(family, { [TOPICS.told('game/Waffle')]: 'yes' }), 2],
  ['an add', withAdd(family, 'a', sheetOf('Ada', 9, 3)), 3],
  [
    'a choice that version 2 would ignore',
    chose(family, { [TOPICS.verdict('wordle/1/3//Ada')]: 'removed' }),
    3,
  ],
  ['two copies that disagree about a result', GROUPS.merge(family, groupOf({ Ada: [2] })), 3],
])('a version 2 group with %s is stored in the oldest version that holds it', (_, group, version) => {
  expect(GROUPS.recordOf(group).version).toBe(version)
})

test('two devices that added different days lose nothing, and a second import writes nothing', () => {
  const other = groupOf({ Ada: [0, 4, 2] })
  const { writes } = planImport(stored(family), { groups: [other] })
  expect(tableOf(contentsOf(writes).groups[0]).map(({ entries }) => entries.length)).toEqual([3, 1])
  expect(planImport(structuredClone(writes), { groups: [other, family] }).writes).toEqual([])
})

test('an old backup revives no removed group, and groups of one name stay apart', () => {
  const removed = decided(family, { [TOPICS.groupRemoved]: 'yes' })
  expect(planImport(stored(removed), { groups: [family] }).writes).toEqual([])
  expect(planImport(stored(family), { groups: [{ ...family, id: 'other' }] }).added.groups).toHaveLength(1)
})

test('a damaged or newer group is set aside, and never written over', () => {
  const [[key, record]] = stored(family)
  const withEntry = (change) => ({
    sheets: [{ ...record.sheets[0], entries: [{ ...record.sheets[0].entries[0], ...change }] }],
  })
  for (const change of [
    { version: 4 },
    { id: 'other' },
    { choices: [null] },
    withEntry({ guesses: 8 }),
    withEntry({ grid: '<b>' }),
  ]) {
    const entries = [[key, { ...record, ...change }]]
    expect(contentsOf(entries).unread).toEqual(entries)
    expect(planImport(entries, { groups: [family] }).writes.map(([slot]) => slot)).toEqual([`${key}+`])
  }
})
