import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { latestAdd, undoingAdd } from '../../../src/core/league/adds.ts'
import { costOf, countEntries } from '../../../src/core/league/entry.ts'
import {
  ALL_LEAGUE_GAMES,
  dayOfPuzzle,
  gamesOf,
  leagueTraits,
  puzzleOfDay,
} from '../../../src/core/league/games.ts'
import { emptyGroup, isStanding, sheetsOf, TOPICS } from '../../../src/core/league/group.ts'
import { seal } from '../../../src/core/league/link/envelope.ts'
import {
  groupIds,
  keeping,
  sharedPlayers,
  withoutPhoneNumber,
} from '../../../src/core/league/link/sharing.ts'
import { datesOf, openTableCode, tableCode } from '../../../src/core/league/link/table-code.ts'
import { merging, playersOf } from '../../../src/core/league/players.ts'
import { askedIfSame, likelyPairs } from '../../../src/core/league/same-person.ts'
import { leagueOf, standingsOf } from '../../../src/core/league/table.ts'
import { pick, seededRandom } from '../../../src/core/random.ts'
import { GROUPS } from '../../../src/history/groups.ts'
import { changed, chose, groupOf, playerNamed, scoresOf, sheetOf, withAdd } from './league.fixture.ts'

const LAST = 20812
/** What is left of 800 characters after an address of 60. */
const ROOM = 740

const sharedOf = (group, table = 'wordle', own = []) => ({
  groupId: groupIds(group)[0],
  name: 'The Parkers',
  table,
  period: 'week',
  missedDay: 'four',
  since: undefined,
  wholeUntil: LAST - 1,
  players: sharedPlayers(group, playersOf(group, own), table, LAST),
})
const sent = (group, own = []) => openTableCode(tableCode(sharedOf(group, 'wordle', own), ROOM))
let adds = 0
const kept = (group, shared, own = []) => changed(group, keeping(group, own, shared, `add${adds++}`, 1))

function randomEntry(game, day, random, usualGuesses) {
  const below = (limit) => Math.floor(random() * limit)
  const { guesses: allowed, range, tiles } = leagueTraits(game)
  const guesses = usualGuesses ? pick(usualGuesses, random) : 1 + below((allowed ?? 0) + 1)
  const score = allowed
    ? { guesses }
    : range
      ? { points: range[0] + below(range[1] - range[0] + 1), lost: random() < 0.2 }
      : { hints: below(9), seconds: below(5000), gaveUp: random() < 0.2 }
  const row = (_, place) =>
    Array.from({ length: tiles }, () => (place === guesses - 1 ? 2 : below(3))).join('')
  const grid = tiles ? Array.from({ length: Math.min(guesses, 6) }, row).join(' ') : ''
  return { number: puzzleOfDay(game, day), rule: pick(['free', 'hard'], random), grid, ...score }
}

function randomGroup({ names, table, days, seed, turnout }) {
  const random = seededRandom(seed)
  const sheets = names.flatMap((sender) =>
    [0, 1].slice(0, table === 'out-of-six' ? 2 : 1).map(() => {
      const game = pick(gamesOf(table), random)
      const played = Array.from({ length: days }, (_, back) => LAST - days + 1 + back).filter(
        (day) => day === LAST || random() < turnout,
      )
      return { sender, game, entries: played.map((day) => randomEntry(game, day, random)) }
    }),
  )
  return withAdd(emptyGroup(`group${seed >>> 0}`), 'chat', ...sheets)
}

const leagues = fc.record({
  names: fc.uniqueArray(
    fc.oneof(
      fc.string({ unit: 'grapheme', minLength: 1, maxLength: 12 }),
      fc.constantFrom('<img src=x onerror=alert(1)>', '=SUM(A1)', '__proto__', '\ufeffAda', '👨‍👩‍👧', 'a/b'),
    ),
    { minLength: 1, maxLength: 30 },
  ),
  table: fc.oneof(fc.constantFrom('wordle', 'out-of-six'), fc.constantFrom(...ALL_LEAGUE_GAMES)),
  days: fc.integer({ min: 1, max: 120 }),
  seed: fc.integer(),
  turnout: fc.constantFrom(0.1, 0.8, 1),
})

function tableFrom(group, table, first) {
  const { entrants } = leagueOf(playersOf(group, []), table)
  const held = entrants
    .map(({ player, entries }) => ({
      player,
      entries: entries.filter(({ number }) => dayOfPuzzle(table, number) >= first),
    }))
    .filter(({ entries }) => entries.length > 0)
  return standingsOf({ game: table, entrants: held }).map(({ player, entries, ...figures }) => ({
    name: player.name,
    days: entries.map((entry) => [entry.number, costOf(entry)]),
    ...figures,
  }))
}

test('every link opens as the table shown, with its week whole, the last grids, and names as they were', () => {
  fc.assert(
    fc.property(leagues, (league) => {
      const { table } = league
      const group = randomGroup(league)
      const code = tableCode(sharedOf(group, table), ROOM, LAST - 6)
      const opened = openTableCode(`${code}).`)
      const first = opened.since ?? 0
      expect(code).toMatch(/^t1[0-9A-Za-z]+$/)
      expect(first).toBeLessThanOrEqual(LAST - 6)
      if (datesOf(opened)[0] < LAST - 6) expect(code.length).toBeLessThanOrEqual(ROOM)
      const copy = kept(emptyGroup('copy'), opened)
      expect(tableFrom(copy, table, 0)).toEqual(tableFrom(group, table, first))
      const lastDay = ({ players }) =>
        players.map(({ sheets }) => sheets.map(({ entries }) => entries.at(-1)))
      expect(lastDay(opened)).toEqual(lastDay(sharedOf(group, table)))
      expect(GROUPS.read(JSON.parse(JSON.stringify(GROUPS.recordOf(copy))))).toEqual(copy)
      // One's own link, the same link again, and the link that comes back.
      expect(keeping(group, [], opened, 'own', 1).adds).toBeUndefined()
      expect(keeping(copy, [], opened, 'again', 1).adds).toBeUndefined()
      const back = openTableCode(tableCode(sharedOf(copy, table), ROOM))
      expect(groupIds(group)).toContain(back.groupId)
      expect(keeping(group, [], back, 'back', 1).adds).toBeUndefined()
    }),
    { seed: 21, numRuns: 60 },
  )
}, 60_000)

const FAMILY = ['Grandma Rose', 'Luis', 'Beth Parker', 'Sam', 'Carmen', 'Dad', 'Auntie Jo 🌻', 'Christopher']

test.each(['wordle', 'guess', 'connections', 'termo', 'boards-4'])(
  'a link of eight players holds at least 90 days of %s, even of scores with no pattern',
  (table) => {
    for (const seed of [1, 2, 3]) {
      const code = tableCode(
        sharedOf(randomGroup({ names: FAMILY, table, days: 300, seed, turnout: 0.9 }), table),
        ROOM,
      )
      const [first, last] = datesOf(openTableCode(code))
      expect(code.length).toBeLessThanOrEqual(ROOM)
      expect(last - first + 1).toBeGreaterThanOrEqual(90)
    }
  },
)

test.each([
  ['each plays one of its games', (place) => (place % 2 ? 'guess' : 'wordle')],
  ['each moved from Wordle to Guess', (place, back) => (back < 10 + 8 * place ? 'guess' : 'wordle')],
  ['each tried Guess for a day', (place, back) => (back === 3 + place ? 'guess' : 'wordle')],
])('a link of eight players holds at least 90 days of Out of six where %s', (_, gameOf) => {
  const random = seededRandom(1)
  const sheets = FAMILY.flatMap((sender, place) =>
    Array.from({ length: 200 }, (_, back) => {
      const game = gameOf(place, back)
      return { sender, game, entries: [randomEntry(game, LAST - back, random)] }
    }).filter(() => random() < 0.9),
  )
  const code = tableCode(sharedOf(withAdd(emptyGroup('family'), 'chat', ...sheets), 'out-of-six'), ROOM)
  const [first, last] = datesOf(openTableCode(code))
  expect(last - first + 1).toBeGreaterThanOrEqual(90)
})

test('a link of eight players holds at least 90 days of Out of six where four post two games a day, with usual scores', () => {
  const usual = [2, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 5, 5, 5, 6, 7]
  for (const random of [1, 2, 3].map(seededRandom)) {
    const sheets = FAMILY.flatMap((sender, place) =>
      ['wordle', 'guess'].slice(0, place < 4 ? 2 : 1).map((game) => ({
        sender,
        game,
        entries: Array.from({ length: 200 }, (_, back) =>
          randomEntry(game, LAST - back, random, usual),
        ).filter((_, back) => back === 0 || random() < 0.9),
      })),
    )
    const code = tableCode(sharedOf(withAdd(emptyGroup('family'), 'chat', ...sheets), 'out-of-six'), ROOM)
    const [first, last] = datesOf(openTableCode(code))
    expect(last - first + 1).toBeGreaterThanOrEqual(90)
  }
})

test('a link that is cut anywhere, or changed in any one character, is refused with that cause', () => {
  const code = tableCode(
    sharedOf(randomGroup({ names: FAMILY, table: 'wordle', days: 9, seed: 4, turnout: 1 })),
    ROOM,
  )
  for (let place = 0; place < code.length; place++) {
    expect(openTableCode(code.slice(0, place))).toEqual({ kind: 'cut' })
    for (const other of [...'0259AZaz'].filter((digit) => digit !== code[place]))
      expect(openTableCode(code.slice(0, place) + other + code.slice(place + 1))).toEqual({ kind: 'changed' })
  }
  expect(openTableCode(seal(12345n, 't2'))).toEqual({ kind: 'newer' })
})

test('a code whose check is right, but which no table gives, is refused', () => {
  fc.assert(
    fc.property(fc.bigInt({ min: 0n, max: 1n << 4000n }), (number) => {
      expect(openTableCode(seal(number)).kind).toMatch(/changed|newer/)
    }),
    { seed: 21, numRuns: 300 },
  )
})

test('the frozen links open as they always did', () => {
  const samples = JSON.parse(readFileSync('tests/formats/samples/table-links-1.json', 'utf8'))
  expect(samples).toHaveLength(3)
  for (const { code, opens } of samples) expect(openTableCode(code)).toEqual(opens)
})

test.each([
  ['+44 7700 900123', ''],
  ['\u202a+1 (555) 010\u20114477\u202c', ''],
  ['Dad (07700 900123)', 'Dad'],
  ['٠٧٧٠٠٩٠٠١٢٣', ''],
  ['Oma 0171/1234567', 'Oma'],
  ['Class of 2019', 'Class of 2019'],
  ['🦊', '🦊'],
])('the name %s goes out as "%s"', (name, shared) => expect(withoutPhoneNumber(name)).toBe(shared))

test('one phone number has unrelated ids in two groups, and keeps its id when it is named', () => {
  const group = groupOf({ '+44 7700 900123': [3] })
  const idIn = (each) => sent(each).players[0].id
  expect(idIn({ ...group, id: 'other' })).not.toBe(idIn(group))
  expect(idIn(chose(group, { [TOPICS.nameOf('+44 7700 900123')]: 'Jo' }))).toBe(idIn(group))
})

const MINE = groupOf({ Mum: [3, 4, 5], Dad: [4, 4, 7] })
const pairsOf = (group) => likelyPairs(group, playersOf(group, []))
const chat = (scores) => groupOf(scores).sheets

test('a keeper adds the chat under other names, is asked about each, and their link doubles nobody', () => {
  let theirs = withAdd(
    kept(emptyGroup('theirs'), sent(MINE)),
    'chat',
    ...chat({ Jane: [3, 4, 5, 2], Pete: [4, 4, 7, 6], Kid: [2, 2, 2] }),
  )
  expect(
    pairsOf(theirs)
      .map(({ from, into }) => [from.name, into.name])
      .sort(),
  ).toEqual([
    ['Dad', 'Pete'],
    ['Mum', 'Jane'],
  ])
  for (const { from, into } of pairsOf(theirs)) theirs = chose(theirs, merging(from, into))
  const mine = kept(MINE, sent(theirs))
  expect(scoresOf(mine)).toEqual({ Mum: [3, 4, 5, 2], Dad: [4, 4, 7, 6], Kid: [2, 2, 2] })
  expect(countEntries(latestAdd(mine).sheets)).toBe(5)
  expect(pairsOf(mine)).toEqual([])
  for (const link of [sent(mine), sent(MINE)]) expect(keeping(theirs, [], link, 'x', 1).adds).toBeUndefined()
})

test('two names are not asked about if they came in one link, differ once, share under three results, or were asked about', () => {
  expect(pairsOf(kept(emptyGroup('a'), sent(groupOf({ Ann: [3, 3, 3], Bo: [3, 3, 3] }))))).toEqual([])
  const withChat = (scores) => withAdd(kept(emptyGroup('b'), sent(MINE)), 'chat', ...chat(scores))
  expect(pairsOf(withChat({ Jane: [3, 4, 6] }))).toEqual([])
  expect(pairsOf(withChat({ Jane: [3, 4] }))).toEqual([])
  expect(pairsOf(withChat({ Jane: [3, 4, 5] }))).toHaveLength(1)
  expect(pairsOf(chose(withChat({ Jane: [3, 4, 5] }), { [askedIfSame('Mum', 'Jane')]: 'yes' }))).toEqual([])
})

test('two players of one name stay two, and a link brings back no result that was removed', () => {
  const twins = chose(MINE, { [TOPICS.nameOf('Dad')]: 'Mum' })
  expect(playersOf(kept(emptyGroup('a'), sent(twins)), []).map(({ name }) => name)).toEqual(['Mum', 'Mum'])
  const corrected = chose(MINE, { [TOPICS.verdict('wordle/3/7//Dad')]: 'removed' })
  expect(scoresOf(kept(corrected, sent(MINE))).Dad).toEqual([4, 4])
})

test("the sharer's own results come back to them, with what the others added for them", () => {
  const own = [sheetOf('', 1, 2)]
  const mine = chose(MINE, { [TOPICS.nameOf('')]: 'Sam' })
  const theirs = withAdd(kept(emptyGroup('theirs'), sent(mine, own)), 'chat', sheetOf('Sam', 2, 6))
  expect(keeping(mine, own, sent(mine, own), 'x', 1).adds).toBeUndefined()
  const after = kept(mine, sent(theirs), own)
  expect(scoresOf(after, 'wordle', own)).toEqual({ Sam: [2, 6], Mum: [3, 4, 5], Dad: [4, 4, 7] })
  expect(playerNamed(after, 'Sam', own).isMe).toBe(true)
})

test('a later link that calls somebody else "Player 1" does not give their results to the first', () => {
  const linkOf = (scores, sender) => sent(chose(groupOf(scores), { [TOPICS.nameOf(sender)]: 'Player 1' }))
  const first = kept(emptyGroup('theirs'), linkOf({ '+44 7700 900123': [3] }, '+44 7700 900123'))
  const both = kept(first, linkOf({ '+1 555 010 4477': [0, 6] }, '+1 555 010 4477'))
  expect(playersOf(both, [])).toHaveLength(2)
})

test('keeping a link can be undone, and it can then be kept again', () => {
  const theirs = kept(emptyGroup('theirs'), sent(MINE))
  const undone = chose(theirs, undoingAdd(latestAdd(theirs)))
  expect([isStanding(undone), sheetsOf(undone)]).toEqual([false, []])
  expect(scoresOf(kept(undone, sent(MINE)))).toEqual(scoresOf(MINE))
})
