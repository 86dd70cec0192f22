import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readOtherGame, readTypedFigures } from '../../src/history/other-games.ts'

const figures = { played: 120, won: 114, streak: 12, bestStreak: 40, distribution: [1, 8, 30, 45, 20, 10] }
const original = {
  currentStreak: 12,
  maxStreak: 40,
  guesses: { 1: 1, 2: 8, 3: 30, 4: 45, 5: 20, 6: 10, fail: 6 },
  gamesPlayed: 120,
  gamesWon: 114,
}
const fork = {
  winDistribution: [1, 8, 30, 45, 20, 10],
  gamesFailed: 6,
  currentStreak: 12,
  bestStreak: 40,
  totalGames: 120,
}
const json = JSON.stringify

test.each([
  ['the original shape', json(original)],
  ["the forks' shape", json(fork)],
  ['stats nested in a larger object', json({ data: [{ game: {}, stats: original }] })],
  ['a dump of localStorage, where each value is text', json({ theme: 'dark', gameStats: json(fork) })],
  ['a value copied from a console, in its quotes', `'${json(original)}'`],
  ['the fuller of two sets', json({ old: { ...fork, totalGames: 115 }, new: original })],
  ['figures stored as text', json({ ...original, gamesPlayed: '120' })],
])('%s is read', (_, text) => {
  expect(readOtherGame(text)).toEqual({ kind: 'figures', figures })
})

test.each([
  ['{"theme":"dark"}', { kind: 'no-stats' }],
  [json(original).slice(0, 70), { kind: 'cut-stats' }],
  [json({ ...original, gamesWon: -1 }), { kind: 'not-a-count', figure: 'won' }],
  [json({ ...fork, currentStreak: 1.234 }), { kind: 'not-a-count', figure: 'streak' }],
  [json({ ...fork, totalGames: 1e9 }), { kind: 'not-a-count', figure: 'played' }],
  [json({ ...original, gamesPlayed: 100 }), { kind: 'more-than', value: 114, limitValue: 100 }],
])('%s is refused with its cause', (text, fault) => {
  expect(readOtherGame(text)).toMatchObject(fault)
})

const found = (played, won, streak, bestStreak, distribution) => ({
  played,
  won,
  streak,
  bestStreak,
  distribution,
})
const bars = [1, 19, 100, 150, 90, 30]

test.each([
  ['short-names.json', { kind: 'figures', figures: found(30, 28, 6, 11, [0, 2, 8, 10, 5, 3]) }],
  ['transfer-link.txt', { kind: 'figures', figures: found(25, 23, 7, 12, [0, 1, 6, 9, 5, 2]) }],
  [
    'two-streaks.json',
    { kind: 'figures', figures: found(400, 390, 50, 80, bars), alternative: found(400, 390, 4, 95, bars) },
  ],
  ['encrypted.txt', { kind: 'encoded' }],
])('the stats in %s are read for what they are', (name, reading) => {
  expect(readOtherGame(readFileSync(new URL(`cases/${name}`, import.meta.url), 'utf8'))).toEqual(reading)
})

const typed = {
  played: '120',
  winPercent: '95',
  streak: '12',
  bestStreak: '40',
  distribution: figures.distribution.map(String),
}
const noBars = ['', '', '', '', '', '']

test('figures typed from a screenshot are read, with or without the bars or the percentage', () => {
  expect(readTypedFigures(typed)).toEqual({ kind: 'figures', figures })
  expect(readTypedFigures({ ...typed, winPercent: '' })).toEqual({ kind: 'figures', figures })
  expect(
    readTypedFigures({ ...typed, played: ' 1,200 ', winPercent: '95 %', distribution: noBars }).figures,
  ).toMatchObject({ played: 1200, won: 1140 })
})

test.each([
  [{ played: 'lots' }, 'not-a-count'],
  [{ streak: '1.5' }, 'not-a-count'],
  [{ winPercent: '950' }, 'over-100-percent'],
  [{ winPercent: '', distribution: noBars }, 'wins-unknown'],
  [{ played: '12' }, 'more-than'],
  [{ streak: '41' }, 'more-than'],
])('the typing slip %o is caught as %s', (slip, kind) => {
  expect(readTypedFigures({ ...typed, ...slip }).kind).toBe(kind)
})

test.each([
  [{ played: '120', winPercent: '96' }, 115],
  [{ played: '530', winPercent: '97' }, 514],
  [{ played: '500', winPercent: '99', bestStreak: '497' }, 497],
  [{ played: '9', winPercent: '89', streak: '2', bestStreak: '5' }, 8],
])('without bars, %o is %i wins', (fields, won) => {
  expect(readTypedFigures({ ...typed, distribution: noBars, ...fields }).figures.won).toBe(won)
})
