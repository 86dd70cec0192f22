import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { guessCode, readGuessCode } from '../../src/core/guess-code.ts'
import { readReverseCode } from '../../src/core/reverse-code.ts'
import { statusOf } from '../../src/core/round.ts'
import { backupText } from '../../src/history/backup/file.ts'
import { openFile } from '../../src/history/backup/open.ts'
import { contentsOf } from '../../src/history/contents.ts'
import { keyOfRound } from '../../src/history/keys.ts'
import { statsOf } from '../../src/history/stats.ts'
import { parseSettings } from '../../src/platform/settings.ts'
import '../history/file-reader.fixture.ts'

// The samples are what each version wrote. They are never edited or made again: a new version adds its own.

const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url))
const database = JSON.parse(sample('database-1.json'))
const file = JSON.parse(sample('backup-1.json'))

function expectSampleHistory({ rounds, baseline }) {
  expect(rounds).toMatchObject(file.rounds.map(({ version, ...round }) => round))
  expect(rounds.map(statusOf)).toEqual(['lost', 'won', 'won', 'won', 'playing', 'lost', 'won'])
  const dailies = rounds.filter(({ origin }) => origin.mode === 'daily')
  expect(statsOf('guess', 'daily', dailies, Date.UTC(2026, 11, 25, 18), baseline)).toMatchObject({
    played: 202,
    won: 192,
    streak: 14,
    bestStreak: 14,
    distribution: [2, 9, 51, 80, 40, 10],
  })
}

test('the records of version 1 open whole', () => {
  const history = contentsOf(Object.entries(database))
  expectSampleHistory(history)
  expect(history.unread).toEqual([])
})

test.each(['backup-1.json', 'backup-code-1.txt'])('%s opens whole', async (name) => {
  const { backup, damaged } = await openFile(new Blob([sample(name)]))
  expectSampleHistory(backup)
  expect(damaged).toBe(0)
  expect(backup.unread).toEqual([['guess/daily/20800', 'not a record']])
  expect(parseSettings(backup.settings)).toMatchObject(file.settings)
})

test('the records and the backup of version 2 open whole', async () => {
  const { baseline, ...records } = JSON.parse(sample('database-2.json'))
  const stored = contentsOf(Object.entries({ baseline, ...records }))
  const { backup, damaged } = await openFile(new Blob([sample('backup-2.json')]))
  expect(damaged).toBe(0)
  for (const contents of [stored, backup]) {
    expect(contents).toMatchObject({ baseline, unread: [] })
    expect(contents.rounds.map(keyOfRound)).toEqual(Object.keys(records))
    expect(contents.rounds).toEqual(Object.values(records).map(({ version, ...round }) => round))
    expect(contents.rounds.map(statusOf)).toEqual(['won', 'playing', 'won', 'won', 'won'])
  }
})

test('a history of version 1 is still exported as version 1, with the same records', async () => {
  const { backup } = await openFile(new Blob([sample('backup-1.json')]))
  expect(JSON.parse(backupText(backup))).toEqual(file)
})

test('the link codes of version 1 open as the same puzzles', () => {
  const { guess, reverse } = JSON.parse(sample('link-codes-1.json'))
  expect(guess.map(({ code }) => readGuessCode(code))).toMatchObject(guess)
  expect(reverse.map(({ code }) => readReverseCode(code))).toMatchObject(reverse)
})

test('the link codes of version 2 open as the same puzzles, which still get the same links', () => {
  const guess = ['link-codes-1.json', 'link-codes-2.json'].flatMap((name) => JSON.parse(sample(name)).guess)
  expect(guess.map(({ code }) => readGuessCode(code).puzzle)).toEqual(guess.map(({ puzzle }) => puzzle))
  expect(guess.map(({ puzzle }) => guessCode(puzzle))).toEqual(guess.map(({ code }) => code))
})

test('rounds of four, six and seven letters, and a Custom one with its clue and name, open whole', () => {
  const records = JSON.parse(sample('database-2-lengths.json'))
  const { rounds, unread } = contentsOf(Object.entries(records))
  expect(unread).toEqual([])
  expect(rounds).toEqual(Object.values(records).map(({ version, ...round }) => round))
  expect(rounds.map(statusOf)).toEqual(['won', 'playing', 'won', 'won'])
})

test('rounds of two, four and eight boards open whole, and damaged ones are set aside', () => {
  const records = JSON.parse(sample('database-2-boards.json'))
  const { rounds, unread } = contentsOf(Object.entries(records))
  expect(unread).toEqual([])
  expect(rounds).toEqual(Object.values(records).map(({ version, ...round }) => round))
  expect(rounds.map(statusOf)).toEqual(['lost', 'won', 'playing'])

  const [[key, record]] = Object.entries(records)
  const damaged = [
    { puzzle: { answers: ['crash', 'crash'] } },
    { puzzle: { answers: ['crash', 'arrow', 'venue'] } },
    { moves: [...record.moves, record.moves[0]] },
    { rule: 'hard' },
  ]
  for (const change of damaged) expect(contentsOf([[key, { ...record, ...change }]]).unread).toHaveLength(1)
})
