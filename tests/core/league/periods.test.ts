import fc from 'fast-check'
import { expect, test } from 'vitest'
import { isoDate, weekday } from '../../../src/core/days.ts'
import { dayOfPuzzle } from '../../../src/core/league/games.ts'
import { missingDays, seasonOf, stillToPlay, tableAt } from '../../../src/core/league/periods.ts'
import { playersOf } from '../../../src/core/league/players.ts'
import { recapOf } from '../../../src/core/league/recap.ts'
import { recordsOf } from '../../../src/core/league/records.ts'
import { leagueOf } from '../../../src/core/league/table.ts'
import { groupOf, sheetOf } from './league.fixture.ts'

/** Wordle 1,983 is of Monday 23 November 2026. */
const FIRST = 1983
const MONDAY = dayOfPuzzle('wordle', FIRST)

const season = (scores, daysOn, missedDay = '', since = undefined) =>
  seasonOf(leagueOf(playersOf(groupOf(scores, FIRST), []), 'wordle'), MONDAY + daysOn, missedDay, since)
const names = (standings) => standings.map(({ player }) => player.name)
const means = ({ standings }) => standings.map(({ player, mean }) => [player.name, mean])
const week = (score) => Array(7).fill(score)

test('a week is won only once it is over, and is shown while the next is empty', () => {
  const scores = { Ada: week(3), Ben: week(4) }
  expect(tableAt(season(scores, 6), 'week').champions).toEqual([])
  const shown = tableAt(season(scores, 8), 'week')
  expect([shown.span.first, names(shown.champions)]).toEqual([MONDAY, ['Ada']])
  expect(tableAt(season({ ...scores, Ben: [...week(4), 2] }, 8), 'week').span.first).toBe(MONDAY + 7)
})

test("Wednesday's link, opened a week later, crowns nobody and misses no day", () => {
  const { league } = season({ Ada: [3, 3, 3], Ben: [4, 4, 4] }, 9)
  const opened = seasonOf(league, MONDAY + 9, '', undefined, { lastDay: MONDAY + 2, wholeUntil: MONDAY + 1 })
  const table = tableAt(opened, 'week')
  expect([table.champions, recapOf(opened, table)[0].kind, missingDays(opened, table)]).toEqual([
    [],
    'leads',
    [],
  ])
})

test('nobody wins a week that they played alone', () => {
  const alone = season({ Ada: week(3) }, 8)
  expect(tableAt(alone, 'week').champions).toEqual([])
  expect(recapOf(alone, tableAt(alone, 'week'))).toEqual([])
})

test('a missed day costs what the group chose, but not today, nor a day that nobody has', () => {
  const scores = { Ada: [3, 3, 0, 3, 3], Ben: [2, 0, 0, 3, 0] }
  const ben = (missedDay) => Object.fromEntries(means(tableAt(season(scores, 4, missedDay), 'week'))).Ben
  expect(['', 'four', 'loss'].map(ben)).toEqual([2.5, 3, 4])
})

test('in all time a newcomer is charged only from their first result', () => {
  const all = tableAt(season({ Ada: [3, 3, 3, 3], Ben: [0, 2, 0, 3] }, 9, 'loss'), 'all')
  expect(means(all)).toEqual([
    ['Ada', 3],
    ['Ben', 4],
  ])
})

test("the player's own Daily charges nobody for a day that no chat has told of", () => {
  const chat = { id: 'family', choices: [], deleted: false, sheets: [sheetOf('Ada', 355, 3, '', 'guess')] }
  const own = [355, 356].map((number) => sheetOf('', number, 4, '', 'guess'))
  const friday = seasonOf(leagueOf(playersOf(chat, own), 'guess'), dayOfPuzzle('guess', 359), 'loss')
  expect(means(tableAt(friday, 'week'))).toEqual([
    ['Ada', 3],
    ['You', 4],
  ])
})

test('a past day with no result at all looks missing, and those who have not played today are named', () => {
  const friday = season({ Ada: [0, 3, 0, 3, 3], Ben: [0, 2, 0, 3] }, 4)
  expect(missingDays(friday, tableAt(friday, 'week'))).toEqual([MONDAY + 2])
  expect(stillToPlay(friday).map(({ name }) => name)).toEqual(['Ben'])
  expect(stillToPlay(season({ Ada: [...week(3), 3, 3], Gone: [4] }, 8))).toEqual([])
})

test('records are held by whoever set them, and a league that was cut short claims none', () => {
  const scores = { Ada: [...week(3), ...week(3), 7], Ben: [...week(4), ...week(4), 2] }
  const records = recordsOf(season(scores, 14))
  expect(
    records.map(({ kind, figure, holders }) => `${kind} ${figure} ${holders.map(({ name }) => name)}`),
  ).toEqual(['bestWeek 3 Ada', 'weeksWon 2 Ada', 'daysRunning 14 Ada', 'streak 15 Ben'])
  const cut = season(scores, 14, '', MONDAY + 2)
  expect(recordsOf(cut)).toEqual([])
  expect(cut.tables('week').map(({ champions }) => names(champions))).toEqual([[], ['Ada'], []])
  expect(recapOf(cut, cut.tables('week')[0])).toEqual([])
  expect(recapOf(cut, cut.tables('week')[1]).map(({ kind }) => kind)).toEqual(['won', 'daysRunning'])
})

/** The rules once more, the slow way, on plain lists of scores in which 0 is a missed day. */
function bruteForce(scores, today, period, missedDay) {
  const players = Object.keys(scores)
  const upTo = (count) => Array.from({ length: count }, (_, day) => day)
  const periodOf = (day) =>
    ({ week: Math.floor(day / 7), month: Date.parse(isoDate(MONDAY + day).slice(0, 7)), all: 0 })[period]
  const at = (name, day) => (day <= today + 1 && scores[name][day]) || 0
  const keys = upTo(100).map(periodOf)
  const daysIn = (key) => upTo(100).filter((day) => keys[day] === key)
  const played = (name, key) => daysIn(key).filter((day) => at(name, day))
  const anybody = (day) => players.some((name) => at(name, day))
  function average(name, key) {
    const from = period === 'all' ? played(name, key)[0] : 0
    const cost = { four: 4, loss: 7 }[missedDay]
    const costs = daysIn(key)
      .map((day) => at(name, day) || (day >= from && day < today && anybody(day) && cost))
      .filter(Boolean)
    return costs.reduce((a, b) => a + b) / costs.length
  }
  const present = (key) => players.filter((name) => played(name, key).length > 0)
  const ranked = (key) =>
    present(key).filter((name) =>
      players.every((other) => played(name, key).length * 2 >= played(other, key).length),
    )
  const isAbove = (a, b, key) =>
    ranked(key).includes(a) && ranked(key).includes(b) && average(a, key) < average(b, key)
  const leaders = (key) =>
    present(key).length < 2
      ? []
      : ranked(key).filter((name) => !players.some((other) => isAbove(other, name, key)))
  const winsDay = (name, day) =>
    at(name, day) > 0 &&
    at(name, day) < 7 &&
    players.every((other) => !at(other, day) || at(other, day) >= at(name, day))
  const runOf = (name, key) =>
    Math.max(
      ...daysIn(key).map((day) =>
        upTo(100).find((more) => keys[day + more] !== key || !winsDay(name, day + more)),
      ),
    )

  return (fact, firstDay) => {
    const key = period === 'all' ? 0 : periodOf(firstDay)
    const earlier = [...new Set(keys)].filter((each) => each <= key).reverse()
    const name = fact.player?.name
    const isSoleMost = (countOf) =>
      countOf(name) === fact.count && players.every((other) => other === name || countOf(other) < fact.count)
    const isOver = key < periodOf(today)
    const leads = () => String(fact.players.map((player) => player.name).sort()) === String(leaders(key))
    const won = (each) => leaders(each).includes(name)
    const isChampion = () => isOver && String(leaders(key)) === name
    return {
      won: () => isOver && leads(),
      leads: () => !isOver && leads(),
      wins: () => isChampion() && earlier.filter(won).length === fact.count,
      winsRunning: () => isChampion() && [...earlier.map(won), false].indexOf(false) === fact.count,
      personalBest: () =>
        fact.score.guesses < 7 &&
        fact.score.guesses === Math.min(...played(name, key).map((day) => at(name, day))) &&
        upTo(daysIn(key)[0]).every((day) => !at(name, day) || at(name, day) > fact.score.guesses),
      passed: () => isAbove(name, fact.other.name, key) && isAbove(fact.other.name, name, earlier[1]),
      daysRunning: () => isSoleMost((each) => runOf(each, key)),
      daysWon: () => isSoleMost((each) => daysIn(key).filter((day) => winsDay(each, day)).length),
      played: () => fact.players === present(key).length && fact.days === daysIn(key).filter(anybody).length,
    }[fact.kind]()
  }
}

test('every sentence of every recap is true', () => {
  expect(weekday(MONDAY)).toBe(0)
  const results = fc.array(fc.constantFrom(0, 0, 0, 1, 2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 6, 7), {
    maxLength: 50,
    size: 'max',
  })
  const told = new Set()
  fc.assert(
    fc.property(
      fc.array(results, { minLength: 2, maxLength: 4 }),
      fc.integer({ min: 0, max: 55 }),
      fc.constantFrom('week', 'week', 'month', 'all'),
      fc.constantFrom('', 'four', 'loss'),
      (lists, today, period, missedDay) => {
        const scores = Object.fromEntries(lists.map((list, place) => ['ABCD'[place], list]))
        const isTrue = bruteForce(scores, today, period, missedDay)
        const league = season(scores, today, missedDay)
        for (const table of league.tables(period)) {
          const recap = recapOf(league, table)
          expect(table.standings.length > 1 ? [2, 3] : [0]).toContain(recap.length)
          for (const fact of recap) {
            told.add(fact.kind)
            expect(isTrue(fact, table.span.first - MONDAY), fact.kind).toBe(true)
          }
        }
      },
    ),
    { seed: 21, numRuns: 400 },
  )
  expect(told.size).toBe(9)
})
