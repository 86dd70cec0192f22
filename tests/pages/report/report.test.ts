import { expect, test } from 'vitest'
import { FIRST_DAY } from '../../../src/core/days.ts'
import { guessCode, readGuessCode } from '../../../src/core/guess-code.ts'
import { newGuessRound, playGuess } from '../../../src/core/guess-round.ts'
import { readReverseCode } from '../../../src/core/reverse-code.ts'
import { fillRow, newReverseRound } from '../../../src/core/reverse-play.ts'
import { score } from '../../../src/core/score.ts'
import { mailLink, readContact } from '../../../src/pages/report/contact.ts'
import { reportText } from '../../../src/pages/report/report-text.ts'

const SETTING = { version: '9.8.7', address: 'https://example.org/play/' }
const DAILY = { mode: 'daily', day: FIRST_DAY + 72 }
const SECRET = { answer: 'apple', message: 'Just between us' }

const played = (origin, ...words) =>
  words.reduce(
    (round, word) => playGuess(round, word, 1, () => true).round,
    newGuessRound(origin, SECRET, 'hard'),
  )
const about = (round, more = {}) => reportText({ kind: 'scoring', round, row: 0, ...more }, '', SETTING)
const codeIn = (text) => /\/custom\/(\S+)/.exec(text)[1]

test('a scoring report holds the puzzle, the rule, the rows, the remark and the version', () => {
  const report = { kind: 'scoring', round: played(DAILY, 'crane', 'amble'), row: 1 }
  expect(reportText(report, ' The L looks wrong.\n', SETTING)).toBe(
    `Fivefold: a scoring error

The L looks wrong.

Puzzle: Guess, Daily 73 (2026-03-14)
Rule: Hard
Row 1: CRANE ××↔×✓
Row 2: AMBLE ✓××✓✓
In question: row 2
Link: https://example.org/play/#/guess/2026-03-14
Version: 9.8.7`,
  )
})

test.each([DAILY, { mode: 'practice', id: 'a1' }, { mode: 'custom', code: guessCode(SECRET) }])(
  'a $mode report names the answer only once the round is over',
  (origin) => {
    expect(about(played(origin, 'alley'))).not.toMatch(/apple/i)
    expect(about(played(origin, 'alley', 'apple'))).toContain('Answer: APPLE')
  },
)

test('a report is no way to score a refused word for free', () => {
  expect(about(played(DAILY, 'alley'), { entry: 'puppy' })).toMatch(/refused PUPPY$/m)
})

test("a report's link opens the same word, without the maker's message", () => {
  const text = about(played({ mode: 'custom', code: guessCode(SECRET) }, 'alley'))
  expect(readGuessCode(codeIn(text)).puzzle).toEqual({ answer: 'apple', message: '' })
})

test("a Reverse report shows the refused word's clues, and links to the puzzle without its maker's guesses", () => {
  const guesses = ['puppy', 'alley']
  const puzzle = { answer: 'apple', rows: guesses.map((word) => score(word, 'apple')), guesses }
  const empty = newReverseRound({ mode: 'custom', code: 'any' }, puzzle, 'free')
  const { round } = fillRow(empty, 1, 'alley', { at: 1, elapsed: 1 }, () => true)
  const text = about(round, { entry: 'happy' })
  expect(text).toContain(
    'Answer: APPLE\nRow 1: (empty) ↔×✓××\nRow 2: ALLEY ✓↔×↔×\nIn question: row 1, which refused HAPPY ×↔✓↔×',
  )
  expect(readReverseCode(codeIn(text))).toMatchObject({ puzzle: { ...puzzle, guesses: [] }, rule: 'free' })
})

test('a word report says whether this version lists the word', () => {
  expect(reportText({ kind: 'missing-word', word: 'zzzzz' }, '', SETTING)).toBe(
    'Fivefold: a missing word\n\nWord: ZZZZZ\nIn the word list: no\nVersion: 9.8.7',
  )
  expect(reportText({ kind: 'wrong-meaning', word: 'crane' }, '', SETTING)).toContain('In the word list: yes')
})

test('a report of a word outside English says whose list it is about', () => {
  expect(reportText({ kind: 'missing-word', word: 'pizza', language: 'es' }, '', SETTING)).toContain(
    'Word: PIZZA\nLanguage: Español\nIn the word list: no',
  )
})

test.each([
  [' words+five@example.org ', { kind: 'email', address: 'words+five@example.org' }],
  ['mailto:words@example.org', { kind: 'email', address: 'words@example.org' }],
  [
    'https://example.org/@fivefold',
    { kind: 'web', url: 'https://example.org/@fivefold', host: 'example.org' },
  ],
  ['', { kind: 'none' }],
  ['example.org', { kind: 'none' }],
  ['http://example.org', { kind: 'none' }],
  ['javascript:alert(1)', { kind: 'none' }],
  ['words@example.org?cc=other@example.org', { kind: 'none' }],
])('the contact address "%s" is read as %o', (setting, contact) => {
  expect(readContact(setting)).toEqual(contact)
})

test('a mail link carries any remark unchanged, even half an emoji', () => {
  const { href } = mailLink('words@example.org', 'A & B', '1 + 1 = ✓?\n&cc=x #y \ud83d')
  const fields = href.slice(href.indexOf('?') + 1).split('&')
  expect(fields.map(decodeURIComponent)).toEqual(['subject=A & B', 'body=1 + 1 = ✓?\r\n&cc=x #y \ufffd'])
})

test('a report too long for a mail link is left out whole, never cut', () => {
  expect(mailLink('words@example.org', 'Hi', 'long '.repeat(500))).toEqual({
    href: 'mailto:words@example.org?subject=Hi',
    hasBody: false,
  })
})
