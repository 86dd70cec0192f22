import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readPlayedCode } from '../../src/core/played-round.ts'
import { planImport } from '../../src/history/backup/importing.ts'
import { openText } from '../../src/history/backup/open.ts'
import { contentsOf } from '../../src/history/contents.ts'
import { ELSEWHERE, keptGame, keyOfKept } from '../../src/history/elsewhere.ts'

const round = readPlayedCode('hard-crane-trail-razor')
const key = keyOfKept(round)
const stored = (game) => [[key, game]]

test.each(['backup-2-elsewhere', 'backup-3-wordle'])(
  'the frozen kept games of %s open whole, under the same keys, and hold no round',
  async (name) => {
    const text = readFileSync(new URL(`../formats/samples/${name}.json`, import.meta.url), 'utf8')
    const { backup, damaged } = await openText(text)
    expect([damaged, backup.rounds]).toEqual([0, []])
    expect(backup.elsewhere).toEqual(JSON.parse(text).elsewhere)
    const { writes } = planImport([], backup)
    expect(writes.map(([slot]) => slot)).toContain(key)
    expect(contentsOf(writes)).toMatchObject({ elsewhere: backup.elsewhere, unread: [] })
  },
)

test('an old backup does not revive a removed game, whose mark holds none of its words', () => {
  const kept = keptGame(round, true, 5000)
  const removed = keptGame(round, false, 1000, kept)
  expect(JSON.stringify(removed)).not.toMatch(/razor|crane/)
  expect(planImport(stored(removed), { elsewhere: [kept] }).writes).toEqual([])
  expect(planImport(stored(kept), { elsewhere: [removed] }).writes).toEqual(stored(removed))
  expect(ELSEWHERE.merge(removed, keptGame(round, true, 9000, removed))).toMatchObject({
    code: kept.code,
    keptAt: 5000,
  })
})

test('changes to a kept game merge alike in any order', () => {
  const change = fc
    .tuple(fc.boolean(), fc.nat(3), fc.nat(3), fc.constantFrom(undefined, 0, 2015))
    .map(([isKept, keptAt, later, wordle]) => ({
      ...keptGame(round, isKept, keptAt + later, undefined, wordle),
      keptAt,
    }))
  const { merge } = ELSEWHERE
  fc.assert(
    fc.property(change, change, change, (a, b, c) => {
      expect(merge(a, b)).toEqual(merge(b, a))
      expect(merge(merge(a, b), c)).toEqual(merge(a, merge(b, c)))
      expect(merge(a, { ...a })).toBe(a)
    }),
    { seed: 1 },
  )
})

test('a kept game that was altered, or lies under another key, is not read', () => {
  const kept = keptGame(round, true, 5000)
  expect(ELSEWHERE.read({ ...kept, code: 'free-crane-trail-razor' })).toBe('unreadable')
  expect(ELSEWHERE.read(kept, 'guess/elsewhere/0000000000000000')).toBe('unreadable')
  expect(ELSEWHERE.read({ version: 4 }, key)).toBe('newer')
})

test("only a kept game of five English letters takes a Wordle's number, and only that raises its version", () => {
  const asWordle = (code, isKept) => keptGame(readPlayedCode(code), isKept, 5000, undefined, 2015)
  const numbered = asWordle('hard-crane-trail-razor', true)
  expect(numbered).toMatchObject({ version: 3, wordle: 2015 })
  for (const plain of [asWordle('hard-crane-trail-razor', false), asWordle('free-strain-planet', true)])
    expect([plain.version, 'wordle' in plain]).toEqual([2, false])
  expect(ELSEWHERE.read({ ...numbered, version: 2 })).toBe('unreadable')
})
