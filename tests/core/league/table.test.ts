import { expect, test } from 'vitest'
import { parseIsoDate } from '../../../src/core/days.ts'
import { distributionOf, headToHead, latestHeard, streaksOf } from '../../../src/core/league/form.ts'
import { dayOfPuzzle, puzzleOfDay } from '../../../src/core/league/games.ts'
import { emptyGroup } from '../../../src/core/league/group.ts'
import { playersOf } from '../../../src/core/league/players.ts'
import { during, leagueOf, resultsOfPuzzle } from '../../../src/core/league/table.ts'
import { tableText } from '../../../src/core/league/table-text.ts'
import { resultsIn } from '../chat/chats.fixture.ts'
import { added, groupOf, rowsOf, tableOf } from './league.fixture.ts'

const wordle = (scores, first) => leagueOf(playersOf(groupOf(scores, first), []), 'wordle')
const entries = (scores) => wordle({ Ada: scores }).entrants[0].entries

test("a result's date is its puzzle's", () => {
  expect(dayOfPuzzle('wordle', 0)).toBe(parseIsoDate('2021-06-19'))
  expect(dayOfPuzzle('wordle', 1690)).toBe(parseIsoDate('2026-02-03'))
  expect(puzzleOfDay('boards-4', parseIsoDate('2026-12-25'))).toBe(359)
})

test('a loss counts seven, a missed day nothing, and ties share the day and the rank', () => {
  expect(rowsOf(tableOf(groupOf({ Ada: [3, 7, 2, 7], Ben: [3, 0, 4, 0], Cy: [4, 3, 0, 0] })))).toEqual([
    [1, 'Ben', 2, 3.5, 1],
    [1, 'Cy', 2, 3.5, 1],
    [3, 'Ada', 4, 4.75, 2],
  ])
})

test('whoever has played under half as many as the keenest is listed below the ranking', () => {
  expect(rowsOf(tableOf(groupOf({ Ada: [5, 5, 5], Ben: [1] })))).toEqual([
    [1, 'Ada', 3, 5, 2],
    [undefined, 'Ben', 1, 1, 1],
  ])
})

test('Reverse ranks by hints, then time, and giving up at once is no way to win', () => {
  const sheet = (sender, hints, seconds, gaveUp) => ({
    sender,
    game: 'reverse-hard',
    entries: [{ number: 1, rule: 'hard', hints, seconds, gaveUp, grid: '' }],
  })
  const sheets = [
    sheet('Ada', 0, 90, false),
    sheet('Ben', 1, 20, false),
    sheet('Cy', 0, 1, true),
    sheet('Di', 0, 60, false),
  ]
  expect(rowsOf(tableOf(added(emptyGroup('a'), sheets), 'reverse-hard'))).toEqual([
    [1, 'Di', 1, 0, 1],
    [2, 'Ada', 1, 0, 0],
    [3, 'Ben', 1, 1, 0],
    [4, 'Cy', 1, 6, 0],
  ])
})

test.each([
  ['week', '2026-02-01', '2026-01-26', '2026-02-01'],
  ['week', '2026-02-02', '2026-02-02', '2026-02-08'],
  ['month', '2026-01-31', '2026-01-01', '2026-01-31'],
  ['month', '2026-02-01', '2026-02-01', '2026-02-28'],
])('the %s of %s runs from %s to %s', (period, today, first, last) => {
  const { entries } = during(wordle({ Ada: Array(200).fill(3) }, 1600), period, parseIsoDate(today))
    .entrants[0]
  expect([entries[0], entries.at(-1)].map(({ number }) => dayOfPuzzle('wordle', number))).toEqual(
    [first, last].map(parseIsoDate),
  )
})

test.each([
  [[3, 3, 3, 7, 3, 3], 6, 2, 3],
  [[3, 3, 0, 3], 4, 1, 2],
  [[3, 3], 3, 2, 2],
  [[3, 3], 4, 0, 2],
  [[3, 3, 7], 3, 0, 2],
  [[3, 3, 0, 0, 0, 7], 2, 2, 2],
])(
  'after %j, with puzzle %i the latest, the streak is %i and the best %i',
  (scores, latest, current, best) => {
    expect(streaksOf('wordle', entries(scores), latest)).toEqual({ current, best })
  },
)

test('a mistyped number far in the future ends no streak', () => {
  const league = wordle({ Ada: [3, 3], Ben: [...Array(90).fill(0), 4] })
  expect(latestHeard(league, dayOfPuzzle('wordle', 2))).toBe(2)
})

test('head to head counts the puzzles that both played', () => {
  expect(headToHead('wordle', entries([3, 4, 7, 2, 0, 3]), entries([4, 4, 7, 1, 3, 7]))).toEqual({
    wins: 2,
    ties: 2,
    losses: 1,
  })
})

test('a distribution has a bar for every score of its game', () => {
  expect(distributionOf('wordle', entries([3, 3, 7, 1])).map(({ count }) => count)).toEqual([
    1, 0, 2, 0, 0, 0, 1,
  ])
  expect(
    distributionOf('boards-4', [])
      .map(({ label }) => label)
      .join(''),
  ).toBe('456789X')
  expect(distributionOf('reverse-free', [{ hints: 9, seconds: 1, gaveUp: false }])[4]).toEqual({
    label: '4+',
    count: 1,
  })
})

test('a day that everybody lost has no winner', () => {
  const league = wordle({ Ada: [7, 4], Ben: [7, 3] })
  const winners = (number) =>
    resultsOfPuzzle(league, number).map(({ player, winsTheDay }) => [player.name, winsTheDay])
  expect(winners(1)).toEqual([
    ['Ada', false],
    ['Ben', false],
  ])
  expect(winners(2)).toEqual([
    ['Ben', true],
    ['Ada', false],
  ])
})

test('the table is shared in short lines, which add nothing when the chat comes back', () => {
  const standings = tableOf(groupOf({ Ada: [3, 4, 3], Ben: [4, 4, 7], Cy: [2] }))
  const text = tableText('Family', 'wordle', 'week', standings)
  expect(text).toBe(
    'Family · Wordle, this week\nAverage guesses, and days won\n\n🥇 Ada 3.33 (won 2 of 3)\n🥈 Ben 5.00 (won 1 of 3)\n\nToo few played to rank\n• Cy 2.00 (won 1 of 1)',
  )
  expect(resultsIn(`Ada: ${text}`)).toEqual({ sheets: [], unclaimed: [], passedOver: [] })
})

test('a game of points has bars for its wins: Connections by mistakes, Strands by hints', () => {
  const labels = (game) =>
    distributionOf(game, [])
      .map(({ label }) => label)
      .join(' ')
  expect(['connections', 'strands'].map(labels)).toEqual(['0 1 2 3 X', '0 1 2 3 4+ X'])
})
