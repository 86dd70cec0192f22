import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { deletedGroup, emptyGroup } from '../../../src/core/league/group.ts'
import { playedWith } from '../../../src/core/played-round.ts'
import { RULES } from '../../../src/core/rules.ts'
import { planImport } from '../../../src/history/backup/importing.ts'
import { contentsOf } from '../../../src/history/contents.ts'
import { keptGame } from '../../../src/history/elsewhere.ts'
import { importedText, previewHeading, previewLines } from '../../../src/pages/backup/import-summary.ts'
import {
  baselineOf,
  daily,
  FILLS,
  guessRound,
  noon,
  reverseRound,
  TODAY,
  wonDaily,
} from '../../history/rounds.fixture.ts'

const game = (answer, isKept) => keptGame(playedWith('free', answer, [answer]), isKept, noon(TODAY))

test('the preview counts the rounds of each length, level and size apart', () => {
  const boards = readFileSync(
    new URL('../../formats/samples/database-2-boards.json', import.meta.url),
    'utf8',
  )
  const rounds = [
    wonDaily(TODAY),
    wonDaily(TODAY - 1),
    guessRound({ mode: 'practice', id: 'a' }, ['silver'], noon(TODAY), 'planet'),
    ...RULES.map((rule) => reverseRound(daily(TODAY), FILLS, noon(TODAY), rule)),
    ...contentsOf(Object.entries(JSON.parse(boards))).rounds,
  ]
  const plan = planImport([], { rounds })
  expect(previewHeading(plan)).toBe('It adds 9 rounds.')
  expect(previewLines(plan)).toEqual([
    ['Guess, Daily', 2],
    ['Free Reverse, Daily', 1],
    ['Hard Reverse, Daily', 1],
    ['Strict Reverse, Daily', 1],
    ['Two boards, Archive', 1],
    ['Four boards, Daily', 1],
    ['Eight boards, Practice', 1],
    ['Six letters, Practice', 1],
  ])
})

test.for([
  ['1 kept game', { elsewhere: [game('apple', true)] }],
  ['the removal of 1 kept game', { elsewhere: [game('apple', false)] }],
  ['1 group', { groups: [emptyGroup('a')] }],
  ['the removal of 1 group', { groups: [deletedGroup('a')] }],
  ["1 record that this version can't read", { unread: [['guess/weekly/3', { version: 9 }]] }],
])('a backup that brings only %s says so, before and after', ([phrase, contents]) => {
  const plan = planImport([], contents)
  expect(previewHeading(plan)).toBe(`It adds ${phrase}.`)
  expect(previewLines(plan)).toHaveLength(1)
  expect(importedText(plan, undefined, false)).toBe(`Imported ${phrase}.`)
})

test('a backup with no new round never offers to add 0 rounds', () => {
  const begun = planImport([], { rounds: [guessRound(daily(TODAY), ['crane'])] }).writes
  expect(previewHeading(planImport(begun, { rounds: [wonDaily(TODAY)] }))).toBe('It adds 1 updated round.')
  expect(previewHeading(planImport([], { baseline: baselineOf(3, noon(TODAY)) }))).toBe(
    'It changes your stats from another game.',
  )
})
