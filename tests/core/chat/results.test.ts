import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { MAX_LINE_LENGTH, MAX_LINES } from '../../../src/core/chat/limits.ts'
import { senderName } from '../../../src/core/chat/names.ts'
import { parseIsoDate } from '../../../src/core/days.ts'
import { GRID, THREE, TWO } from './chats.fixture.ts'
import { ALL_FORMS, fromAda, lineOf, passedOverIn, read, resultLines, TODAY } from './results.fixture.ts'

const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url), 'utf8')
const wordle = (...lines) => lines.map((line) => line.replace(/ (\d{4}) /, ' wordle $1 '))
const BASE = wordle('Ines 2010 3', 'Tomas 2010 2', 'Ines 2011 4')
const ADA = 'Ada wordle 1690 3'

const CASES = [
  ...'imessage-export.txt messages-copied.txt discord-split.txt discord-export.json slack-export.json google-chat.json line.txt discord-export.csv sheet-wide.csv'
    .split(' ')
    .map((name) => [`league/${name}`, BASE, []]),
  ['league/messenger.json', BASE.map((line) => line.replace('Ines', 'Inês')), []],
  ['league/telegram-copied.txt', BASE, ['quoted']],
  ['league/talk.txt', BASE, ['talk ×2']],
  [
    'league/slack-copied.txt',
    wordle('Ines Prado 2010 3', 'Tomas Berg 2010 2', 'Pia Lund 2010 4', 'Ines Prado 2011 2'),
    [],
  ],
  ['league/discord-badges.txt', wordle('Ines 2010 3', 'Tomas 2010 2', 'Tomas 2011 4'), []],
  ['league/discord-summary.txt', wordle('Tomas 2010 2', 'Ines 2010 3', 'Pia 2010 3', 'Rui 2010 X'), []],
  ['league/sheet-long.csv', [...BASE, 'Tomas wordle 2011 X'], []],
  ['league/second-result.txt', wordle('Ines 2010 3', 'Ines 2010 6', 'Tomas 2010 4'), []],
  ['league/named-then-nameless.txt', wordle('Ines 2010 3', '? 2010 4'), []],
  [
    'league/lookalikes.txt',
    wordle('Ines 2010 3'),
    ['other-game Wordle2', "other-game Don't Wordle", 'doubtful Not Wordle', 'doubtful Garden Wordle'],
  ],
  ['league/replay-site.txt', wordle('Ines 2010 3'), ['other-game wordlereplay.com']],
  ['league/scoredle.txt', wordle('Ines 2010 3 hard'), []],
  [
    'league/other-games.txt',
    [
      'Ines connections 1288 1',
      'Tomas strands 1022 2',
      'Ines quordle 1791 27 X',
      'Pia octordle 1791 66',
      'Pia nerdle 1796 2',
      'Carmen palabra 1809 2',
      'Luc le-mot 1806 X',
      'Rui termo 1813 2 hard',
    ],
    ['archive', 'other-game Sequence Quordle', 'other-game Woordle6'],
  ],
  ['chats/side-by-side.txt', ['? quordle 1500 14'], []],
  ['chats/other-games.txt', [ADA, 'Cy worldle 1500 2'], ['other-game Waffle']],
]

test.each(CASES)('%s gives its results, however its lines end', (name, results, passedOver) => {
  const text = sample(name)
  for (const saved of [text, `\ufeff${text.replaceAll('\n', '\r\n')}\r\n\r\n`]) {
    expect(resultLines(saved).sort()).toEqual(results.toSorted())
    expect(passedOverIn(saved)).toEqual(passedOver)
  }
})

test('a Scoredle keeps its grid', () => {
  expect(read(sample('league/scoredle.txt')).results[0].entry.grid.split(' ')).toHaveLength(3)
})

test.each(Object.entries(ALL_FORMS))('each result finds its sender in %s', (_, write) => {
  const chat = write([
    { sender: 'Ada 🐝', text: `that was hard\n\n${THREE}` },
    { sender: 'Cy', text: 'Hint: think birds' },
    { sender: 'Ben Ng', text: 'morning' },
    { sender: 'Ben Ng', text: `${TWO}\nnote: lucky` },
  ])
  expect(resultLines(chat)).toEqual(['Ada 🐝 wordle 1690 3', 'Ben Ng wordle 1690 2'])
  expect(read(chat).senders).toEqual(['Ada 🐝', 'Cy', 'Ben Ng'])
})

test.each(['Monday', '20 Dec', 'December 20', '20/12', 'Day 3', 'Hint', 'Spoiler'])(
  '"%s:" is no player',
  (label) => {
    expect(read(`Ada: ${THREE}\n${label}: ${TWO.replace('690', '691')}`).senders).toEqual(['Ada'])
    expect(resultLines(`${label}: ${THREE}`)).toEqual(['? wordle 1690 3'])
  },
)

test("another app's stamp in the midst of a chat names no player, and what follows is asked about", () => {
  const chat = `${fromAda('one')}\n${fromAda('two')}\n${fromAda('three')}\nBen — Today at 7:40 AM\n${TWO}`
  expect(resultLines(chat)).toEqual(['? wordle 1690 2'])
})

test.each([
  [`Finally Wordle 2,010 3/6\n${GRID}`, ['Ada wordle 2010 3'], []],
  [`Finally Wordle 1,500 3/6\n${GRID}`, [], ['doubtful Finally Wordle']],
  [`Don’t Wordle 2010 3/6\n${GRID}`, [], ['other-game Don’t Wordle']],
  ['🎉 Wordle 2,010 3/6', ['Ada wordle 2010 3'], []],
  ['Wordle 2,010 X/6?!', [], ['talk']],
  ['How did you get Wordle 2,010 X/6?!', [], ['talk']],
  [`Il gioco del giorno 12 3/6\n${GRID}`, [], ['other-game Il gioco del giorno']],
  [`Wordle (de) 2010 3/6\n${GRID}`, [], ['other-game Wordle (de)']],
])('%j counts only if it is a result of the day', (text, results, passedOver) => {
  expect([resultLines(fromAda(text)), passedOverIn(fromAda(text))]).toEqual([results, passedOver])
})

test('a heading after other words counts among results of its day, and can be let in where it does not', () => {
  expect(resultLines(`Ben: ${TWO}\nAda: Finally ${THREE}`)).toContain(ADA)
  expect(read(`Ada: Finally ${THREE}`).doubtful[0].results.map(lineOf)).toEqual([ADA])
})

const summary = (when) =>
  `Wordle\nAPP\n — ${when}\n**Your group is on a 9 day streak!** 🔥 Here are yesterday's results:\n👑 3/6: @Ada @Ben Ng\nX/6: <@101>`

test("Discord's summary is of the day before, and asks where its date can be read two ways", () => {
  const numbers = (text, answers) => read(text, answers).results.map(({ entry }) => entry.number)
  const ambiguous = summary('2/3/2026 8:00 AM')
  expect(read(ambiguous)).toMatchObject({
    results: [],
    questions: [
      { kind: 'date-order', dayFirst: parseIsoDate('2026-03-02'), monthFirst: parseIsoDate('2026-02-03') },
    ],
  })
  expect(resultLines(ambiguous, { dateOrder: 'month-first' })).toEqual(
    wordle('Ada 1689 3', 'Ben Ng 1689 3', '? 1689 X'),
  )
  expect(numbers(`${ambiguous}\nCy — 2/13/2026 9:00 AM\nhello`)).toContain(1689)
  expect(numbers(`${ambiguous}\nCy — 2/3/2026 9:00 AM\n${THREE}`)).toContain(1689)
  expect(read(summary('Yesterday at 8:00 AM'))).toMatchObject({
    results: [],
    questions: [{ kind: 'copied-on' }],
  })
  expect(numbers(summary('Yesterday at 8:00 AM'), { copiedOn: TODAY })).toContain(2014)
  expect(numbers(summary('8:00 AM'), { copiedOn: TODAY })).toContain(2015)
})

test.each([
  [JSON.stringify({ chat: [{ who: 'Ada', said: THREE }] }), { kind: 'unread-export', format: 'JSON' }],
  [`<!DOCTYPE html><p>${THREE}`, { kind: 'unread-export', format: 'HTML' }],
  [`<?xml version="1.0"?><smses><sms body="${THREE}"/>`, { kind: 'unread-export', format: 'XML' }],
  [`ID,Timestamp,Contents\n1,2026-02-03,"${THREE}"`, { kind: 'unread-export', format: 'CSV' }],
  ['[{"ts": "1", "text": "cut sh', { kind: 'damaged-export' }],
  [`Ada: hi\nIn\ufffds: ${THREE}`, { kind: 'not-utf8' }],
])('%j is refused by name', (text, fault) => {
  expect(read(text)).toEqual(fault)
})

test('a text that could use up the memory is refused, with its cause', () => {
  expect(read('['.repeat(1_000_000))).toEqual({ kind: 'too-nested' })
  expect(read('[\n'.repeat(1000))).toEqual({ kind: 'too-nested' })
  expect(read(`On my 6" phone:\n{"messages": ${'['.repeat(1000)}`)).toEqual({ kind: 'too-nested' })
  expect(read(fromAda('a'.repeat(MAX_LINE_LENGTH)))).toEqual({ kind: 'line-too-long' })
  expect(read('a\n'.repeat(MAX_LINES + 1))).toEqual({ kind: 'too-many-lines' })
})

test('a name is never blank, cut inside an emoji, or taller than its line', () => {
  for (const blank of ['\u3164', '\u2800 ', '\u200d\u0301']) expect(senderName(blank)).toBeUndefined()
  expect(senderName(`${'a'.repeat(95)}👨‍👩‍👧‍👦`)).toBe('a'.repeat(95))
  expect(senderName(`Z${'\u0300\u0316'.repeat(30)}ed`).length).toBeLessThan(8)
  expect(senderName('Nguyễn 👩🏽‍🚀')).toBe('Nguyễn 👩🏽‍🚀')
})

test("a game's own lines neither become a player nor take the sender away", () => {
  const after = (lines) => resultLines(`${lines}\n${THREE}`)
  expect(after("Don't Wordle 1095 - SURVIVED\nUndos used: 0")).toEqual(['? wordle 1690 3'])
  expect(after(fromAda("Don't Wordle 1095 - SURVIVED\nUndos used: 0"))).toEqual([ADA])
  expect(after('Ada — Today at 7:40 AM\nI solved the 2/3/2026 New York Times Mini in 0:22!')).toEqual([ADA])
})

test.each([
  ['2026-12-20T20:30:00.123+00:00', 'Australia/Sydney'],
  ['2026-12-22T03:30:00Z', 'America/Los_Angeles'],
  ['2026-12-21T00:30:00+00:00', 'Europe/London'],
  ['2026-12-21T07:30:00+11:00', 'America/Los_Angeles'],
])("an exported summary of %s, read in %s, is of Sunday's Wordle", (timestamp, timeZone) => {
  const content = "Here are yesterday's results:\n👑 3/6: @Ada"
  const exported = JSON.stringify({ messages: [{ timestamp, content, author: { name: 'Wordle' } }] })
  expect(resultLines(exported, { timeZone })).toEqual(wordle('Ada 2010 3'))
})

test("a name that looks like a time does not cut Discord's summary short", () => {
  const text =
    "Wordle\nAPP\n — 12/21/2026 7:40 AM\nHere are yesterday's results:\n👑 3/6: @ada.1.23\n4/6: @Cy"
  expect(resultLines(text)).toEqual(wordle('ada.1.23 2010 3', 'Cy 2010 4'))
})

test('a long shout above a time in Slack is talk', () => {
  expect(resultLines(`Ada\n  7:40 AM\nso\n${'HA'.repeat(40)} yes\n7:41\n${THREE}`)).toEqual([ADA])
})
