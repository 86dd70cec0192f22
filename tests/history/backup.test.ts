import { gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import { baselineOptionsFor } from '../../src/history/backup/baseline-options.ts'
import { backupCode } from '../../src/history/backup/code.ts'
import { backupText } from '../../src/history/backup/file.ts'
import { planImport } from '../../src/history/backup/importing.ts'
import { openFile, openText } from '../../src/history/backup/open.ts'
import { inPlaceOf } from '../../src/history/baseline.ts'
import { contentsOf } from '../../src/history/contents.ts'
import { keyOf, keyOfRound, keyOfSlot } from '../../src/history/keys.ts'
import { merge } from '../../src/history/merge.ts'
import { recordOf } from '../../src/history/record.ts'
import {
  anyBaseline,
  anyOrigin,
  anyRound,
  baselineOf,
  daily,
  guessRound,
  noon,
  SEEDED,
  TODAY,
  wonDaily,
} from './rounds.fixture.ts'
import './file-reader.fixture.ts'

/** A database's entries, some of which this release cannot read. */
const anyStore = fc
  .tuple(
    fc.array(anyRound, { maxLength: 12 }),
    anyBaseline,
    fc.array(fc.tuple(anyOrigin, fc.constantFrom({ version: 2, game: 'guess' }, 'junk', { version: 1 })), {
      maxLength: 2,
    }),
  )
  .map(([rounds, baseline, unread]) => [
    ...new Map([
      ...rounds.map((round) => [keyOfRound(round), recordOf(round)]),
      ...unread.map(([origin, value]) => [keyOf('guess', origin), value]),
      ...(baseline ? [['baseline', baseline]] : []),
    ]),
  ])

const backupOf = (entries) => ({
  ...contentsOf(entries),
  exportedAt: noon(TODAY),
  settings: { theme: 'dark' },
})
const imported = (entries, incoming) => [...new Map([...entries, ...planImport(entries, incoming).writes])]

test('export then import is the identity, by file and by code', async () => {
  await fc.assert(
    fc.asyncProperty(anyStore, async (entries) => {
      const backup = backupOf(entries)
      const text = backupText(backup)
      for (const opened of [await openFile(new Blob([text])), await openText(await backupCode(text))]) {
        expect(opened).toEqual({ kind: 'backup', backup, damaged: 0 })
        expect(new Map(imported([], opened.backup))).toEqual(new Map(entries))
      }
    }),
    { ...SEEDED, numRuns: 150 },
  )
})

test('an import removes and worsens nothing, covers nothing unread, and changes nothing the second time', () => {
  fc.assert(
    fc.property(anyStore, anyStore, (here, there) => {
      const entries = imported(here, contentsOf(there))
      const after = contentsOf(entries)
      for (const round of [...contentsOf(here).rounds, ...contentsOf(there).rounds]) {
        const kept = after.rounds.find((other) => keyOfRound(other) === keyOfRound(round))
        expect(merge(kept, round)).toBe(kept)
      }
      expect(after.unread).toEqual(expect.arrayContaining(contentsOf(here).unread))
      expect(planImport(entries, contentsOf(there)).writes).toEqual([])
      const otherWay = contentsOf(imported(there, contentsOf(here)))
      expect([otherWay.rounds, otherWay.baseline]).toEqual([after.rounds, after.baseline])
    }),
    SEEDED,
  )
})

test('the preview counts what is new, what is further on and what is here already', () => {
  const here = [wonDaily(TODAY, 4), wonDaily(TODAY - 1, 2)].map((round) => [
    keyOf('guess', round.origin),
    recordOf(round),
  ])
  const rounds = [wonDaily(TODAY, 3), wonDaily(TODAY - 1, 5), wonDaily(TODAY - 2)]
  expect(planImport(here, { rounds, unread: [] })).toMatchObject({
    added: { rounds: [rounds[2]] },
    improved: { rounds: [rounds[0]] },
    unchanged: { rounds: [wonDaily(TODAY - 1, 2)] },
  })
})

test('a backup is version 1 while all that it holds is', () => {
  const versionWith = (round) => JSON.parse(backupText({ rounds: [wonDaily(TODAY), round] })).version
  expect(versionWith(wonDaily(TODAY - 1))).toBe(1)
  expect(versionWith(guessRound(daily(TODAY), ['lamp'], noon(TODAY), 'lamp'))).toBe(2)
})

test('a backup cannot plant the mark of an erasure', () => {
  expect(planImport([], { rounds: [], unread: [['erased', 9e15]] }).writes).toEqual([])
})

test('what cannot be read is stored under its own key, even one that this release does not know', () => {
  const unread = [['guess/weekly/3', { version: 3 }]]
  expect(planImport([], { unread })).toMatchObject({ added: { unread }, writes: unread })
  expect(planImport(unread, { unread }).writes).toEqual([])
})

describe('when two sets of figures meet', () => {
  const now = noon(TODAY)
  const entriesOf = (baseline, rounds) => [
    ['baseline', baseline],
    ...rounds.map((round) => [keyOfRound(round), recordOf(round)]),
  ]
  const sixtyWins = Array.from({ length: 60 }, (_, ago) => wonDaily(TODAY - 1 - ago))
  const old = entriesOf(baselineOf(41, noon(TODAY - 61)), sixtyWins)
  const fresh = (baseline = baselineOf(41, now)) => entriesOf(baseline, [wonDaily(TODAY)])
  const shown = (here, there) =>
    baselineOptionsFor(here, contentsOf(there), now).map(({ source, stats }) => [
      source,
      stats.streak,
      stats.played,
    ])

  test('both outcomes are given, the longer streak first, on either phone', () => {
    expect(shown(fresh(), old)).toEqual([
      ['backup', 102, 261],
      ['here', 61, 261],
    ])
    expect(shown(old, fresh())).toEqual([
      ['here', 102, 261],
      ['backup', 61, 261],
    ])
  })

  test("the old phone's totals, typed in, give way to the rounds that they count", () => {
    const totals = fresh({ ...baselineOf(101, now), played: 260 })
    expect(shown(totals, old)).toEqual([
      ['backup', 102, 261],
      ['here', 102, 321],
    ])
    expect(shown(totals, old.slice(1))).toEqual([
      ['here', 102, 321],
      ['none', 61, 61],
    ])
  })

  test('a choice or a correction that was made stands, though its streak is shorter', () => {
    const [, chosen] = baselineOptionsFor(fresh(), contentsOf(old), now)
    expect(shown(old, fresh(chosen.baseline))[0]).toEqual(['backup', 61, 261])
    expect(shown(fresh(chosen.baseline), old)[0]).toEqual(['here', 61, 261])
    const [[, figures]] = old
    const corrected = inPlaceOf(figures, { ...figures, streak: 14 }, 0)
    expect(shown(old, fresh(corrected))[0]).toEqual(['backup', 75, 261])
  })

  test('there is no choice if they are the same, or there are none here', () => {
    expect([shown(old, old), shown([], old)]).toEqual([[], []])
  })
})

const backup = {
  exportedAt: noon(TODAY),
  settings: { rule: 'hard' },
  baseline: baselineOf(5, noon(TODAY)),
  rounds: [
    guessRound({ mode: 'custom', code: 'g1Abc' }, ['apple'], noon(TODAY), 'apple', 'Grüße 🎂 “you” > me'),
    wonDaily(TODAY),
  ],
  unread: [],
}
const text = backupText(backup)
const code = await backupCode(text)
const indented = JSON.stringify(JSON.parse(text), null, '\t')
const wrapped = (long, width) => long.match(new RegExp(`.{1,${width}}`, 'g')).join('\r\n')
const quoted = (body) => `On Friday, I wrote {sic}:\n${body.replace(/^/gm, '> > ')}\n\nSent from my phone :-}`
const utf16 = (body) => Buffer.from(body, 'utf16le')

describe('a backup imports like a clean one', () => {
  test.each([
    ['with a byte-order mark', `\ufeff${text}`],
    ['with CRLF', text.replaceAll('\n', '\r\n')],
    ['re-indented', indented],
    ['in UTF-16', utf16(`\ufeff${indented}`)],
    ['in big-endian UTF-16', utf16(`\ufeff${indented}`).swap16()],
    ['gzipped', gzipSync(text)],
    ['fenced in a chat', `\`\`\`json\n${text}\`\`\``],
    ['wrapped and quoted in a mail', quoted(wrapped(text, 72))],
    ['with curled quotation marks', text.replace(/"([^"]*)"/g, '“$1”')],
    ['as a code in a text file', utf16(`\ufeff${code}\r\n`)],
    ['as a code wrapped over lines', wrapped(code, 7)],
    ['as a code quoted in a mail', quoted(wrapped(code, 60))],
    ['as a code in a sentence, capitalised', `Here: "F${code.slice(1)}". Enjoy`],
    ['as a code with the soft breaks of a raw mail', wrapped(code, 75).replaceAll('\r\n', '=\r\n')],
  ])('%s', async (_, kept) => {
    expect(await openFile(new Blob([kept]))).toEqual({
      kind: 'backup',
      backup: { ...contentsOf([]), ...backup },
      damaged: 0,
    })
  })
})

test('a file or code that is cut anywhere is called cut', async () => {
  for (let length = 30; length < text.length - 1; length += 3) {
    expect((await openText(text.slice(0, length))).kind, text.slice(0, length)).toBe('cut-file')
  }
  for (let length = 11; length < code.length; length += 3) {
    expect((await openText(code.slice(0, length))).kind, code.slice(0, length)).toBe('cut-code')
  }
})

test('a code with a changed letter never opens as another history', async () => {
  for (let place = 30; place < code.length - 2; place += 5) {
    const changed = code.slice(0, place) + (code[place] === 'A' ? 'B' : 'A') + code.slice(place + 1)
    expect((await openText(changed)).kind).toBe('damaged-code')
  }
})

test.each([
  [' \n', 'empty'],
  ['{"name":"something else","rounds":[]}', 'foreign'],
  ['null', 'foreign'],
  ['\x89PNG\r\n', 'foreign'],
  ['PK\x03\x04…', 'zip'],
  [`{\\rtf1 ${text}}`, 'rich-text'],
  ['https://example.org/#/guess/custom/g1Abc', 'puzzle-link'],
  [text.replace('"version":1', '"version":4'), 'newer'],
  [code.replace('-1-', '-2-'), 'newer'],
  [text.replace('"rounds":', '"rounds"'), 'damaged-file'],
  [text.replaceAll('"moves"', '"movies"'), 'damaged-file'],
])('what is not a whole backup is refused with its cause (%#)', async (given, kind) => {
  expect((await openFile(new Blob([given]))).kind).toBe(kind)
})

test('one damaged round is counted and left out, and the rest is offered', async () => {
  expect(await openText(text.replace('"crane"', '"cran"'))).toMatchObject({
    damaged: 1,
    backup: { rounds: [backup.rounds[0]] },
  })
})

test('one bad baseline is left out, and the rounds are offered', async () => {
  expect(await openText(text.replace('"played":200', '"played":"many"'))).toMatchObject({
    kind: 'backup',
    backup: { ...backup, baseline: undefined },
    damaged: 0,
    isBaselineDamaged: true,
  })
})

test('JSON is refused unparsed past 64 levels or five million values, as a file or in a code', async () => {
  const nested = (depth) => text.replace('"hard"', '['.repeat(depth - 2) + ']'.repeat(depth - 2))
  expect((await openText(nested(64))).kind).toBe('backup')
  const parse = vi.spyOn(JSON, 'parse')
  expect(await openText(nested(65))).toEqual({ kind: 'too-deep', limit: 64 })
  expect(await openText(await backupCode(nested(65)))).toEqual({ kind: 'too-deep', limit: 64 })
  expect(await openText(`[${'{},'.repeat(2_500_000)}0]`)).toEqual({
    kind: 'too-many-values',
    limit: 5_000_000,
  })
  expect(parse.mock.calls.filter(([given]) => given.includes('['))).toEqual([])
  parse.mockRestore()
})

test('keys made of plus signs, or one key many times over, cost no more than others', async () => {
  // At this length a pattern that starts again at every sign would never finish.
  const key = `${'+'.repeat(2_000_000)}a`
  expect(keyOfSlot(`${key}++`) === key).toBe(true)
  const unread = Array.from({ length: 30_000 }, (_, value) => ({ key: 'guess/weekly/3', value }))
  const opened = await openText(JSON.stringify({ ...JSON.parse(text), unread }))
  expect([planImport([], opened.backup).added.unread.length, opened.damaged]).toEqual([20, 29_980])
})

test('over 50 MB, or 250 MB of backup, is refused, a file without being read and a code without being unpacked whole', async () => {
  const file = (start, size) => ({ size, slice: () => new Blob([start]) })
  expect(await openFile(file('RIFF', 50_000_001))).toEqual({ kind: 'too-large', limit: 50 })
  expect(await openFile(file(text, 250_000_001))).toEqual({ kind: 'too-large', limit: 250 })
  // Without its end, this could only fail as damaged if it were unpacked to the end.
  const body = gzipSync(Buffer.alloc(100_000_000, ' ')).subarray(0, -9).toString('base64').replaceAll('=', '')
  expect(await openText(`fivefold-1-${body.length}-${body}`)).toEqual({ kind: 'too-large', limit: 50 })
})

test.each([
  ['51 MB', () => 'x'.repeat(51_000_000)],
  ['over five million values', () => Array(5_000_001).fill(0)],
  ['a value 70 levels deep', () => JSON.parse('['.repeat(70) + ']'.repeat(70))],
])('a backup that the app wrote with %s is read again, as a file and as a code', async (_, value) => {
  const rounds = [wonDaily(TODAY)]
  const written = backupText({ rounds, unread: [['ballast', value()]] })
  expect((await openFile(new Blob([written]))).backup.rounds).toEqual(rounds)
  expect((await openText(await backupCode(written))).backup.rounds).toEqual(rounds)
})

test('random text is refused, and never throws', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom('', '{', 'fivefold-1-8-', text.slice(0, 40)),
      fc.string({ unit: 'binary' }),
      async (start, rest) => {
        expect((await openText(start + rest)).kind).not.toBe('backup')
      },
    ),
    SEEDED,
  )
})
