import { expect, test } from 'vitest'
import { dayOfPuzzle } from '../../../src/core/league/games.ts'
import { emptyGroup, TOPICS } from '../../../src/core/league/group.ts'
import { keeping } from '../../../src/core/league/link/sharing.ts'
import { datesOf, openTableCode } from '../../../src/core/league/link/table-code.ts'
import { missedDayOf } from '../../../src/core/league/missed-days.ts'
import { seasonOf, tableAt } from '../../../src/core/league/periods.ts'
import { leagueOf } from '../../../src/core/league/table.ts'
import { shownPlayers } from '../../../src/pages/friends/names.ts'
import {
  isSharer,
  namelessPlayers,
  namingPlayers,
  underSharedNames,
} from '../../../src/pages/friends/shared-names.ts'
import { tableLink } from '../../../src/pages/friends/table-link.ts'
import { chose, groupOf, rowsOf, scoresOf, sheetOf, withAdd } from '../../core/league/league.fixture.ts'

/** Wordle 1,983 is of a Monday. */
const FIRST = 1983
const SUNDAY = dayOfPuzzle('wordle', FIRST) + 6
const START = 'https://example.org/fivefold/#/table/'

function shareWeek(group, own = [], sharedOn = SUNDAY, openedOn = sharedOn) {
  const players = underSharedNames(group, shownPlayers(group, own))
  const season = seasonOf(leagueOf(players, 'wordle'), sharedOn, missedDayOf(group))
  const { span, standings } = tableAt(season, 'week', SUNDAY)
  const link = tableLink(START, group, players, season, span)
  const shared = openTableCode(link.slice(START.length))
  const copy = shownPlayers(keeping(emptyGroup('shown'), [], shared, 'link', 0))
  const theirs = seasonOf(leagueOf(copy, 'wordle'), openedOn, shared.missedDay, shared.since, {
    ...shared,
    lastDay: datesOf(shared)[1],
  })
  const championsOf = (period) => tableAt(theirs, period).champions.map(({ player }) => player.name)
  return { link, shown: rowsOf(standings), opened: rowsOf(tableAt(theirs, 'week').standings), championsOf }
}

test('a link crowns the champion of a week that was over when it was made, and of no other period', () => {
  const group = groupOf({ Mum: [3, 3, 3, 3, 3, 3, 3], Dad: [4, 4, 4, 4, 4, 4] }, FIRST)
  const sharedOn = (day) => shareWeek(group, [], day, SUNDAY + 60)
  expect(sharedOn(SUNDAY).championsOf('week')).toEqual([])
  expect(sharedOn(SUNDAY + 1).championsOf('week')).toEqual(['Mum'])
  // The link ends with its week, a day before November does.
  expect(sharedOn(SUNDAY + 40).championsOf('month')).toEqual([])
})

test("a link charges nobody for the days that only the sharer's own games tell of", () => {
  const group = chose(groupOf({ Mum: [2, 2] }, FIRST), { [TOPICS.missedDay]: 'loss' })
  const { shown, opened } = shareWeek(
    group,
    [0, 1, 2, 3].map((day) => sheetOf('', FIRST + day, 3)),
  )
  expect(shown[0]).toEqual([1, 'Mum', 2, 2, 2])
  expect(opened).toEqual(shown)
})

test('the week of 30 players fits a caption', () => {
  const grid = '00100 01200 12201 22222'
  const sheets = Array.from({ length: 30 * 7 }, (_, place) =>
    sheetOf(
      `Ann Parker${place % 30}`,
      FIRST + (place % 7),
      place % 7 === 6 ? 4 : 2 + (place % 4),
      place % 7 === 6 ? grid : '',
    ),
  )
  const { link, shown, opened } = shareWeek(withAdd(emptyGroup('club'), 'chat', ...sheets))
  expect(link.length).toBeLessThanOrEqual(940)
  expect(opened).toHaveLength(30)
  expect(opened).toEqual(shown)
})

const askedAbout = (group, own = []) => namelessPlayers(group, shownPlayers(group, own), 'wordle')
const sharedNames = (group) => underSharedNames(group, shownPlayers(group)).map(({ name }) => name)

test.each(['You', 'Me', 'Tú', 'Vous', 'Você', 'Ich'])(
  'a chat\'s "%s" is asked for a name, and never goes out',
  (you) => {
    const group = groupOf({ Ada: [3], [you]: [4] })
    expect(askedAbout(group).map(({ id }) => id)).toEqual([you])
    expect(sharedNames(group)).toEqual(['Ada', 'Player 2'])
  },
)

test.each(['Du', 'Yo'])('a friend who is called %s is not taken for the sharer', (name) => {
  const [group, own] = [groupOf({ Ada: [3], [name]: [4] }), [sheetOf('', 2, 5)]]
  const friend = askedAbout(group, own).find(({ id }) => id === name)
  expect(askedAbout(group, own).map((player) => isSharer(group, player))).toEqual(
    askedAbout(group, own).map(({ id }) => id === ''),
  )
  const named = chose(group, namingPlayers(group, [[friend, name]]))
  expect(scoresOf(named, 'wordle', own)).toEqual({ Ada: [3], [name]: [4], You: [5] })
  for (const known of [named, chose(group, { [TOPICS.me]: 'Ada' })])
    expect([askedAbout(known), sharedNames(known)]).toEqual([[], ['Ada', name]])
  const mine = chose(group, { [TOPICS.me]: name })
  expect([isSharer(mine, askedAbout(mine)[0]), sharedNames(mine)]).toEqual([true, ['Ada', 'Player 2']])
})

test.each(['Du', 'Tú'])('a sharer who gives their own name to "%s" too is one player', (you) => {
  const [group, own] = [groupOf({ Ada: [3], [you]: [4] }), [sheetOf('', 2, 5)]]
  const typed = askedAbout(group, own).map((player) => [player, 'Sam'])
  expect(typed).toHaveLength(2)
  for (const inOrder of [typed, typed.toReversed()])
    expect(scoresOf(chose(group, namingPlayers(group, inOrder)), 'wordle', own)).toEqual({
      Ada: [3],
      Sam: [4, 5],
    })
})

test('a sharer who gives their own name to "Du" on a later day is one player', () => {
  const [group, own] = [groupOf({ Ada: [3], Du: [4] }), [sheetOf('', 2, 5)]]
  const named = ['', 'Du'].reduce((last, id) => {
    const player = askedAbout(last, own).find((asked) => asked.id === id)
    return chose(last, namingPlayers(last, [[player, 'Sam']]))
  }, group)
  expect(scoresOf(named, 'wordle', own)).toEqual({ Ada: [3], Sam: [4, 5] })
})

test('a phone number does not go out under the name that another player has from a link', () => {
  expect(sharedNames(groupOf({ '+44 7700 900123': [3], 'Player 1': [4] }))).toEqual(['Player 2', 'Player 1'])
})

test.each(['Me', 'Sam'])(
  'a sharer who is "%s" in the chat, and gives the name Sam, is one player',
  (inChat) => {
    const [group, own] = [groupOf({ [inChat]: [3] }), [sheetOf('', 2, 5)]]
    const [sharer] = askedAbout(group, own)
    const named = chose(group, namingPlayers(group, [[sharer, 'Sam']]))
    expect(scoresOf(named, 'wordle', own)).toEqual({ Sam: [3, 5] })
    expect(askedAbout(named, own)).toEqual([])
  },
)

test("a sharer who types past a friend's name does not become that friend", () => {
  const [group, own] = [groupOf({ Sam: [3] }), [sheetOf('', 2, 5)]]
  const typed = ['Sam', 'Sami'].reduce(
    (last, name) => chose(last, namingPlayers(group, [[askedAbout(group, own)[0], name]])),
    group,
  )
  expect(scoresOf(typed, 'wordle', own)).toEqual({ Sam: [3], Sami: [5] })
})
