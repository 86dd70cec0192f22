import { expect, test } from 'vitest'
import { parseIsoDate } from '../../../src/core/days.ts'
import { puzzleOfDay } from '../../../src/core/league/games.ts'
import { emptyGroup } from '../../../src/core/league/group.ts'
import { playersOf } from '../../../src/core/league/players.ts'
import {
  during,
  leagueOf,
  soFar,
  standingsOf,
  tablesPlayed,
  todayOf,
} from '../../../src/core/league/table.ts'
import { rowsOf, scoresOf, sheetOf, tableOf, withAdd } from './league.fixture.ts'

const SUNDAY = parseIsoDate('2026-12-20')
const on = (day, sender, game, guesses) => sheetOf(sender, puzzleOfDay(game, day), guesses, '', game)
const groupWith = (...sheets) => withAdd(emptyGroup('family'), 'a', ...sheets)

test('Out of six joins Wordle, its kin and Guess by date, with the mean of one player’s date', () => {
  const group = groupWith(
    on(SUNDAY, 'Ines', 'wordle', 3),
    on(SUNDAY, 'Ines', 'guess', 4),
    on(SUNDAY - 1, 'Ines', 'wordle', 5),
    on(SUNDAY, 'Luc', 'le-mot', 7),
    on(SUNDAY, 'Rui', 'termo', 2),
    on(SUNDAY, 'Pia', 'nerdle', 1),
    on(SUNDAY, 'Pia', 'guess-6', 1),
  )
  expect(scoresOf(group, 'out-of-six')).toEqual({ Ines: [5, 3.5], Luc: [7], Rui: [2] })
})

test('Out of six is offered only where two of its games are played', () => {
  const tables = (...games) =>
    tablesPlayed(playersOf(groupWith(...games.map((game) => on(SUNDAY, 'Ada', game, 3))), []))
  expect(tables('wordle', 'nerdle')).toEqual(['wordle', 'nerdle'])
  expect(tables('wordle', 'palabra')).toEqual(['out-of-six', 'wordle', 'palabra'])
})

test('in a game of points fewer is better, and a loss wins no day', () => {
  const quordle = (sender, points, lost) => ({
    sender,
    game: 'quordle',
    entries: [{ number: 9, rule: 'free', grid: '', points, lost }],
  })
  expect(rowsOf(tableOf(groupWith(quordle('Ada', 22, true), quordle('Ben', 27, false)), 'quordle'))).toEqual([
    [1, 'Ada', 1, 22, 0],
    [2, 'Ben', 1, 27, 1],
  ])
})

test.each([
  [
    'Los Angeles on Sunday evening',
    { local: SUNDAY, app: SUNDAY + 1 },
    { wordle: 1, 'out-of-six': 1, guess: 0 },
  ],
  ['Sydney on Monday morning', { local: SUNDAY + 1, app: SUNDAY }, { wordle: 0, 'out-of-six': 0, guess: 1 }],
])('in %s, other games keep the player’s week and Fivefold the app’s', (_, todays, expected) => {
  const players = playersOf(groupWith(on(SUNDAY, 'Ada', 'wordle', 3), on(SUNDAY, 'Ada', 'guess', 3)), [])
  for (const [table, entrants] of Object.entries(expected))
    expect(during(leagueOf(players, table), 'week', todayOf(table, todays)).entrants).toHaveLength(entrants)
})

test('a result more than a day ahead waits for its date', () => {
  const league = leagueOf(
    playersOf(groupWith(...[0, 1, 2].map((ahead) => on(SUNDAY + ahead, 'Ada', 'wordle', 3))), []),
    'wordle',
  )
  expect([SUNDAY, SUNDAY + 1].map((today) => standingsOf(soFar(league, today))[0].entries.length)).toEqual([
    2, 3,
  ])
})
