import { expect, test } from 'vitest'
import { parseRoute } from '../../src/routing/routes.ts'

const play = (variant, wanted) => ({ kind: 'play', variant, wanted })

test.each([
  ['', play('guess', { kind: 'today' })],
  ['#/', play('guess', { kind: 'today' })],
  ['#/reverse/', play('reverse', { kind: 'today' })],
  ['#/guess/2026-03-14', play('guess', { kind: 'date', day: 20_526 })],
  ['#/guess/2026-03-14).', play('guess', { kind: 'date', day: 20_526 })],
  ['#/reverse/practice', play('reverse', { kind: 'practice' })],
  ['#/guess/custom/g1abc%E2%80%9D', play('guess', { kind: 'custom', code: 'g1abc' })],
  ['#/guess/custom/g1abc?utm=1', play('guess', { kind: 'custom', code: 'g1abc' })],
  ['#/guess/custom/', play('guess', { kind: 'custom', code: '' })],
  ['#/round/guess/daily/20812', play('guess', { kind: 'saved', origin: { mode: 'daily', day: 20_812 } })],
  [
    '#/coach/guess/practice/abc',
    { kind: 'review', variant: 'guess', origin: { mode: 'practice', id: 'abc' } },
  ],
  ['#/reverse/archive', { kind: 'archive', variant: 'reverse' }],
  ['#/guess/create', { kind: 'create', game: 'guess' }],
  ['#/solver/reverse', { kind: 'solver', game: 'reverse' }],
  ['#/help/repeated-letters', { kind: 'help', topic: 'repeated-letters' }],
  ['#/guess-6/practice', play('guess-6', { kind: 'practice' })],
  ['#/reverse-hard/archive', { kind: 'archive', variant: 'reverse-hard' }],
  ['#/stats', { kind: 'stats' }],
])('"%s" is a route', (hash, route) => {
  expect(parseRoute(hash)).toEqual(route)
})

test.each([
  '#/nope',
  '#/guess/abc',
  '#/guess/2026-02-30',
  '#/solver',
  '#/stats/extra',
  '#/constructor',
  '#/coach/reverse/weekly/1',
  '#/%',
  '#/страница',
  '#/guess/%D1%8F',
])('"%s" is not', (hash) => {
  expect(parseRoute(hash).kind).toBe('unknown')
})

test('a megabyte of punctuation is read at once, wherever it stands', () => {
  const dots = '.'.repeat(1_000_000)
  expect([parseRoute(`#/${dots}a`).kind, parseRoute(`#/stats${dots}`).kind]).toEqual(['unknown', 'stats'])
})
