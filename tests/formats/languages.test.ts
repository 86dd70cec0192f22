import { execFileSync, spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { ROOT } from '../../scripts/drive/build.ts'
import { boardsShareText } from '../../src/core/boards-share-text.ts'
import { guessCode, readGuessCode } from '../../src/core/guess-code.ts'
import { joinFields, sealCode } from '../../src/core/link-code.ts'
import { readReverseCode, reverseCode } from '../../src/core/reverse-code.ts'
import { reverseShareText } from '../../src/core/reverse-share-text.ts'
import { statusOf } from '../../src/core/round.ts'
import { guessShareText } from '../../src/core/share-text.ts'
import { openFile } from '../../src/history/backup/open.ts'
import { contentsOf } from '../../src/history/contents.ts'
import { ELSEWHERE } from '../../src/history/elsewhere.ts'
import { readRecord, recordOf } from '../../src/history/record.ts'
import '../history/file-reader.fixture.ts'

// The samples are Spanish. In a release without Spanish words, the toy language's alphabet stands in.
// The tests' setup has already loaded core with the real table.
vi.hoisted(() => vi.resetModules())
vi.mock('../../src/core/language/table.ts', async (original) => {
  const { LANGUAGE_TABLE } = await original()
  const { TOY_ROW } = await import('../words/toy-language.ts')
  return { LANGUAGE_TABLE: { ...LANGUAGE_TABLE, es: LANGUAGE_TABLE.es ?? TOY_ROW } }
})

const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8')
const database = JSON.parse(sample('database-3-languages.json'))
const codes = JSON.parse(sample('link-codes-3.json'))
const [boards, , guess, reverse, kept] = Object.values(database)

const shareTexts = (style) => [
  guessShareText(guess, style, 'https://example.org/#/es-guess/2026-12-25'),
  reverseShareText(reverse, style, 'https://example.org/#/es-reverse-hard/2026-12-25'),
  boardsShareText(boards, style, 'https://example.org/#/es-boards-2/2026-12-25'),
]

test('rounds and a kept game in another language open whole, and are written as version 3 again', async () => {
  const { backup, damaged } = await openFile(new Blob([sample('backup-3-languages.json')]))
  expect(damaged).toBe(0)
  for (const { rounds, elsewhere, unread } of [contentsOf(Object.entries(database)), backup]) {
    expect([...rounds.map(recordOf), ...elsewhere]).toEqual(Object.values(database))
    expect(rounds.map(statusOf)).toEqual(['playing', 'won', 'won', 'won'])
    expect(unread).toEqual([])
  }
})

test('g3 and r2 open as the same puzzles, which still get the same links', () => {
  for (const { code, puzzle } of codes.guess) {
    expect(readGuessCode(code)).toEqual({ kind: 'puzzle', code, puzzle })
    expect(guessCode(puzzle)).toBe(code)
  }
  for (const { code, ...ruled } of codes.reverse) {
    expect(readReverseCode(code)).toEqual({ kind: 'puzzle', code, ...ruled })
    expect(reverseCode(ruled)).toBe(code)
  }
})

test('a share heading names the language', () => {
  expect(shareTexts('light').map((text) => text.split('\n')[0])).toEqual([
    'Fivefold ES 359 2/6',
    'Fivefold ES Reverse 359 (hard rule)',
    'Fivefold ES 2 boards 359 X/7',
  ])
})

test('what is in a language that this release lacks is newer, and not damaged', () => {
  expect(readGuessCode(sealCode('guess', joinFields(['zz', 'apple']), 3)).kind).toBe('newer-code')
  expect(readReverseCode(sealCode('reverse', joinFields(['zz', [0, 0], 'apple']), 2)).kind).toBe('newer-code')
  const round = { ...guess, puzzle: { ...guess.puzzle, language: 'zz' } }
  expect([readRecord(round), readRecord(round, 'zz-guess/daily/20812')]).toEqual(['newer', 'newer'])
  expect(ELSEWHERE.read({ ...kept, code: 'zz-free-apple' })).toBe('newer')
})

test('English holds no Ñ, and has no code or record of the newest version', () => {
  expect(() => guessCode({ answer: 'señor', message: '' })).toThrow('señor')
  expect(() => reverseCode({ ...reverse, puzzle: { ...reverse.puzzle, language: 'en' } })).toThrow('sueño')
  expect(guessCode({ language: 'en', answer: 'apple', message: '' })).toBe('g1TH22afIq2J1')
  expect(readGuessCode(sealCode('guess', joinFields(['en', 'apple']), 3)).kind).toBe('damaged-code')
  expect(readRecord({ ...boards, version: 2, puzzle: { answers: boards.puzzle.answers } })).toBe('unreadable')
  for (const version of [1, 2]) expect(readRecord({ ...guess, version })).toBe('unreadable')
})

const RELEASE = '339aa3b'
const isInClone = spawnSync('git', ['cat-file', '-e', `${RELEASE}^{commit}`], { cwd: ROOT }).status === 0

describe.skipIf(!isInClone)(`${RELEASE} takes none of it for English`, () => {
  let source: string
  const released = (path) => import(join(source, 'src', path))
  beforeAll(() => {
    source = mkdtempSync(join(tmpdir(), 'fivefold-source-'))
    execFileSync('git', ['archive', '--output', join(source, 'source.tar'), RELEASE, 'src'], { cwd: ROOT })
    execFileSync('tar', ['-xf', 'source.tar'], { cwd: source })
    symlinkSync(join(ROOT, 'node_modules'), join(source, 'node_modules'), 'junction')
  })
  afterAll(() => rmSync(source, { recursive: true }))

  test('records and backups are newer', async () => {
    const contents = (await released('history/contents.ts')).contentsOf(Object.entries(database))
    expect(contents).toMatchObject({ rounds: [], elsewhere: [], unread: Object.entries(database) })
    const old = await released('history/record.ts')
    for (const [key, record] of Object.entries(database).slice(0, -1))
      expect([old.readRecord(record), old.readRecord(record, key)]).toEqual(['newer', 'newer'])
    expect((await released('history/elsewhere.ts')).ELSEWHERE.read(kept)).toBe('newer')
    const { openFile } = await released('history/backup/open.ts')
    expect((await openFile(new Blob([sample('backup-3-languages.json')]))).kind).toMatch(/newer/)
  })

  test("a kept game with a Wordle's number is newer too, so the number is never dropped", async () => {
    const old = await released('history/elsewhere.ts')
    const { elsewhere } = JSON.parse(sample('backup-3-wordle.json'))
    expect(elsewhere.map((game) => old.ELSEWHERE.read(game))).toEqual(['newer', 'newer'])
  })

  test('links are newer', async () => {
    const { readGuessCode } = await released('core/guess-code.ts')
    const { readReverseCode } = await released('core/reverse-code.ts')
    for (const { code } of codes.guess) expect(readGuessCode(code).kind).toBe('newer-code')
    for (const { code } of codes.reverse) expect(readReverseCode(code).kind).toBe('newer-code')
  })

  test.each(['light', 'contrast', 'words'])('%s share texts give a league no result', async (style) => {
    const { readChat } = await released('core/chat/read.ts')
    const { leagueResultsOf } = await released('core/chat/league-results.ts')
    const { runToEnd } = await released('solver/search.ts')
    const gamesIn = (texts) => {
      const chat = runToEnd(readChat(texts.map((text) => `25/12/2026, 09:00 - Ana: ${text}`).join('\n')))
      return chat.kind === 'chat' ? leagueResultsOf(chat.findings).sheets.map(({ game }) => game) : []
    }
    expect(gamesIn(shareTexts(style))).toEqual([])
    expect(gamesIn(shareTexts(style).map((text) => text.replace(' ES', '')))).toHaveLength(3)
  })
})
