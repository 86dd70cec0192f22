import 'fake-indexeddb/auto'
import { IDBFactory, IDBObjectStore } from 'fake-indexeddb'
import { createStore, entries, set, setMany } from 'idb-keyval'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { inLanguage, LANGUAGES } from '../../src/core/language/language.ts'
import { emptyGroup } from '../../src/core/league/group.ts'
import { IMPORT_BATCH } from '../../src/history/backup/importing.ts'
import { openHistory } from '../../src/history/history.ts'
import { recordOf } from '../../src/history/record.ts'
import { groupOf, sheetOf, withAdd } from '../core/league/league.fixture.ts'
import {
  baselineOf,
  daily,
  FILLS,
  guessRound,
  noon,
  reverseRound,
  TODAY,
  wonDaily,
} from './rounds.fixture.ts'

// Faults are injected in a real browser, in tests/browser/storage.test.ts. This covers what is read and where.

const database = () => createStore('fivefold', 'history')

/** A journal as localStorage is one: its keys are the notes' names. */
const newJournal = () =>
  Object.create({
    setItem(name, text) {
      this[name] = text
    },
    removeItem(name) {
      delete this[name]
    },
  })

/** A tab that hears nothing from the others. */
function openTab(needs = {}) {
  const journal = newJournal()
  const otherTabs = { postMessage() {} }
  const tab = openHistory({
    indexedDB: () => indexedDB,
    journal: () => journal,
    otherTabs,
    now: () => noon(TODAY),
    ...needs,
  })
  return { ...tab, otherTabs }
}

/** Other tabs are told of every save. */
const saved = (tab, round) =>
  new Promise((resolve) => {
    tab.otherTabs.postMessage = resolve
    tab.save(round)
  })

beforeEach(() => {
  globalThis.indexedDB = new IDBFactory()
})

afterEach(() => {
  vi.restoreAllMocks()
})

test('what a closed tab had only noted is saved by the next, whatever its kind', async () => {
  const journal = newJournal()
  const hung = openTab({ journal: () => journal, indexedDB: () => ({ open: () => ({}) }) })
  hung.save(wonDaily(TODAY))
  await hung.saveGroup(emptyGroup('family'))
  const tab = openTab({ journal: () => journal })
  await expect.poll(() => Object.keys(journal)).toEqual([])
  expect(await entries(database())).toEqual([
    ['friends/family', { version: 2, ...emptyGroup('family') }],
    ['guess/daily/20812', recordOf(wonDaily(TODAY))],
  ])
  expect(tab.fault.value).toBeUndefined()
})

/** The group `family`, with Ada's results for puzzles `from` to `to`. */
function resultsOf(from, to) {
  const entries = Array.from({ length: to - from + 1 }, (_, index) => ({
    number: from + index,
    rule: 'free',
    guesses: 4,
    grid: '',
  }))
  return { ...emptyGroup('family'), sheets: [{ sender: 'Ada', game: 'wordle', entries }] }
}

const resultCount = async (tab) => (await tab.groups()).all[0].sheets[0].entries.length

test("a tab that saves 9 results leaves another's 20 unsaved ones for the next start", async () => {
  const journal = newJournal()
  const working = openTab({ journal: () => journal })
  const failing = openTab({ journal: () => journal, indexedDB: () => undefined })
  expect(await failing.saveGroup(resultsOf(1, 20))).toBe(false)
  expect(await working.saveGroup(resultsOf(21, 29))).toBe(true)
  openTab({ journal: () => journal })
  await expect.poll(() => Object.keys(journal)).toEqual([])
  expect(await resultCount(openTab())).toBe(29)
})

test('a note in the journal of an earlier release is saved, and then removed', async () => {
  const journal = newJournal()
  journal.setItem('fivefold.unsaved/guess/daily/20812', JSON.stringify(recordOf(wonDaily(TODAY))))
  openTab({ journal: () => journal })
  await expect.poll(() => Object.keys(journal)).toEqual([])
  expect(await entries(database())).toEqual([['guess/daily/20812', recordOf(wonDaily(TODAY))]])
})

test('21 changes that come during a write are saved by one more, and none is called saved before it is', async () => {
  const tab = openTab()
  const saves = []
  const puts = atWrite(1, () => {
    for (let number = 2; number <= 22; number++) saves.push(tab.saveGroup(resultsOf(number, number)))
  })
  expect(await tab.saveGroup(resultsOf(1, 1))).toBe(true)
  expect(await Promise.all(saves)).toEqual(Array(21).fill(true))
  expect(puts).toHaveBeenCalledTimes(2)
  expect(await resultCount(openTab())).toBe(22)
})

test('a read that fails gives the last good one, until the history is erased', async () => {
  await openTab().saveGroup(resultsOf(1, 9))
  let isBlocked = false
  const tab = openTab({ indexedDB: () => (isBlocked ? undefined : indexedDB) })
  await tab.groups()
  isBlocked = true
  expect(await tab.groups()).toMatchObject({ all: [resultsOf(1, 9)], failed: true })
  tab.otherTabs.onmessage({ data: noon(TODAY) })
  expect(await tab.groups()).toMatchObject({ all: [], failed: true })
})

test("each length has its own list and streak; Reverse's levels have their own lists and share a streak", async () => {
  const tab = openTab()
  const solved = (ago, rule) => reverseRound(daily(TODAY - ago), FILLS, noon(TODAY - ago), rule)
  const four = guessRound(daily(TODAY), ['lamp'], noon(TODAY), 'lamp')
  // Friday is Strict, and Thursday and Wednesday are Hard.
  const hard = [solved(2, 'hard'), solved(1, 'hard'), solved(0, 'hard')]
  for (const round of [four, ...hard, solved(3, 'strict'), solved(0, 'strict')]) await saved(tab, round)
  const reader = openTab()
  expect((await reader.list('guess-4', 'daily')).rounds).toEqual([four])
  expect((await reader.list('reverse-hard', 'daily')).rounds).toEqual(hard)
  expect(await reader.load('reverse-strict', daily(TODAY))).toEqual(
    await reader.load('reverse', daily(TODAY)),
  )
  const streaks = ['guess', 'guess-4', 'reverse', 'reverse-free'].map((variant) => reader.streak(variant))
  expect((await Promise.all(streaks)).map(({ current }) => current)).toEqual([0, 1, 4, 4])
})

test('a stale tab cannot take back a win', async () => {
  await saved(openTab(), wonDaily(TODAY))
  await saved(openTab(), guessRound(daily(TODAY), ['crane']))
  expect(await entries(database())).toEqual([['guess/daily/20812', recordOf(wonDaily(TODAY))]])
})

test('a round without a move is not kept', async () => {
  const tab = openTab()
  tab.save(guessRound(daily(TODAY), []))
  expect(await tab.load('guess', daily(TODAY))).toBeUndefined()
})

test('a round played over unread records is saved beside them, and counts once', async () => {
  await set('guess/daily/20812', { version: 2 }, database())
  await set('guess/daily/20812+', 'junk', database())
  await saved(openTab(), wonDaily(TODAY))
  expect((await entries(database())).map(([, value]) => value)).toEqual([
    { version: 2 },
    'junk',
    recordOf(wonDaily(TODAY)),
  ])
  const tab = openTab()
  expect(await tab.list('guess', 'daily')).toEqual({
    rounds: [wonDaily(TODAY)],
    failed: false,
    unreadable: 1,
    newer: 1,
  })
  expect(await tab.load('guess', daily(TODAY))).toEqual(wonDaily(TODAY))
})

test.each([500, 1001])('a history of %i rounds is read whole, across its batches', async (count) => {
  const rounds = Array.from({ length: count }, (_, index) => wonDaily(TODAY - count + index, 1))
  await setMany(
    rounds.map((round) => [`guess/daily/${round.origin.day}`, recordOf(round)]),
    database(),
  )
  const tab = openTab()
  expect((await tab.list('guess', 'daily')).rounds).toEqual(rounds)
  expect(await tab.exportBackup({})).toMatchObject({ rounds, baseline: undefined, unread: [], failed: false })
})

test('a Custom code does not open the round of a longer code that starts with it', async () => {
  await saved(openTab(), guessRound({ mode: 'custom', code: 'g1Abcd' }, ['crane']))
  expect(await openTab().load('guess', { mode: 'custom', code: 'g1Abc' })).toBeUndefined()
})

test('a range of days holds both its ends, and the latest Practice round is the last by id', async () => {
  const writer = openTab()
  for (const ago of [0, 1, 2, 3]) await saved(writer, wonDaily(TODAY - ago))
  for (const id of ['b', 'c', 'a']) await saved(writer, guessRound({ mode: 'practice', id }, ['crane']))
  const tab = openTab()
  const days = async (range) =>
    (await tab.list('guess', 'daily', range)).rounds.map(({ origin }) => TODAY - origin.day)
  expect(await days({ from: TODAY - 2, to: TODAY - 1 })).toEqual([2, 1])
  expect(await days({ from: 900, to: TODAY - 3 })).toEqual([3])
  expect((await tab.latestPractice('guess')).origin.id).toBe('c')
  expect(await tab.latestPractice('reverse')).toBeUndefined()
})

test('choosing a Practice answer reads the latest rounds, and not the whole history', async () => {
  const rounds = Array.from({ length: 900 }, (_, index) =>
    guessRound({ mode: 'practice', id: `${1000 + index}` }, ['crane'], 0, index < 898 ? 'apple' : 'grape'),
  )
  await setMany(
    rounds.map((round) => [`guess/practice/${round.origin.id}`, recordOf(round)]),
    database(),
  )
  const reads = vi.spyOn(IDBObjectStore.prototype, 'getAll')
  expect(await openTab().recentAnswers('guess', 3)).toEqual(['apple', 'grape', 'grape'])
  expect(reads.mock.results.flatMap(({ value }) => value.result)).toHaveLength(3)
  expect(await openTab().recentAnswers('guess', 2000)).toHaveLength(900)
})

test.each([
  ['no IndexedDB', 'blocked', () => undefined],
  ['a TypeError', 'other', () => ({ open: () => null.open })],
])('%s is told as %s', async (_, cause, indexedDB) => {
  expect(await openTab({ indexedDB }).erase()).toEqual({ kind: 'failed', cause })
})

test("the baseline entered last replaces any other, and counts in Guess's streak only", async () => {
  const tab = openTab()
  await tab.saveBaseline(baselineOf(1, noon(TODAY + 500)))
  await tab.saveBaseline(baselineOf(9, noon(TODAY)))
  expect((await tab.streak('guess')).current).toBe(9)
  expect((await tab.streak('reverse')).current).toBe(0)
})

test('figures dated by a wrong clock count from the day that is seen, and a clock gone back leaves no mark', async () => {
  const streakOn = async (day) => (await openTab({ now: () => noon(day) }).streak('guess')).current
  await openTab().saveBaseline(baselineOf(12, noon(TODAY + 1826)))
  expect(await streakOn(TODAY - 2)).toBe(12)
  for (const ago of [1, 0]) await saved(openTab(), wonDaily(TODAY - ago))
  expect([await streakOn(TODAY), await streakOn(TODAY + 3)]).toEqual([14, 0])

  await openTab().saveBaseline(baselineOf(20, noon(TODAY - 2)))
  for (const wrongDay of [0, TODAY - 100]) await streakOn(wrongDay)
  expect(await streakOn(TODAY)).toBe(22)
})

test('a tab that missed the news of an erasure forgets its round instead of saving it again', async () => {
  const sleeper = openTab()
  await saved(sleeper, guessRound(daily(TODAY), ['crane']))
  const eraser = openTab()
  await eraser.erase()
  await new Promise((resolve) => {
    sleeper.watch(resolve)
    sleeper.save(guessRound(daily(TODAY), ['crane', 'moist']))
  })
  expect(sleeper.erasures.value).toBe(1)
  expect(await eraser.isEmpty()).toBe(true)
  expect(await sleeper.load('guess', daily(TODAY))).toBeUndefined()
  await saved(sleeper, wonDaily(TODAY))
  expect(await eraser.exportBackup({})).toMatchObject({ rounds: [wonDaily(TODAY)], unread: [] })
})

/** Two whole batches of Dailies and five more, the newest first. */
function longHistory() {
  const rounds = Array.from({ length: 2 * IMPORT_BATCH + 5 }, (_, index) => wonDaily(TODAY - index))
  return { rounds, baseline: baselineOf(3, noon(TODAY)), unread: [] }
}

/** Runs `act` as the import writes its `count`th value. */
function atWrite(count, act) {
  const { put } = IDBObjectStore.prototype
  let writes = 0
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...given) {
    if (++writes === count) act()
    return put.apply(this, given)
  })
}

test('an import of several batches worsens no round and covers no unread one, at the ends of a batch too', async () => {
  const tab = openTab()
  const history = longHistory()
  const [first, last] = [TODAY - 4 - IMPORT_BATCH, TODAY - 5]
  await set(`guess/daily/${first}`, recordOf(wonDaily(first, 1)), database())
  await set(`guess/daily/${last}`, 'junk', database())
  await set(`guess/daily/${last}+`, recordOf(wonDaily(last, 1)), database())
  await set(`guess/daily/${TODAY}`, recordOf(wonDaily(TODAY, 6)), database())

  const { result } = await tab.importBackup(history)
  expect(result).toMatchObject({
    improved: { rounds: [wonDaily(TODAY)] },
    added: { baseline: history.baseline },
  })
  expect(result.unchanged.rounds).toHaveLength(2)
  expect(result.added.rounds).toHaveLength(history.rounds.length - 3)
  const expected = history.rounds.map(({ origin: { day } }) =>
    wonDaily(day, [first, last].includes(day) ? 1 : 3),
  )
  expect(await tab.exportBackup({})).toMatchObject({
    rounds: expected.toReversed(),
    unread: [[`guess/daily/${last}`, 'junk']],
  })
  expect((await tab.importBackup(history)).result.writes).toEqual([])
})

test('a long import that fills the disk keeps whole batches, and a second one adds the rest', async () => {
  const tab = openTab()
  const history = longHistory()
  atWrite(IMPORT_BATCH + 50, () => {
    throw new DOMException('No room.', 'QuotaExceededError')
  })
  expect(await tab.importBackup(history)).toEqual({ kind: 'stopped', cause: 'full' })
  expect(await entries(database())).toHaveLength(IMPORT_BATCH)
  await tab.importBackup(history)
  expect((await tab.exportBackup({})).rounds).toEqual(history.rounds.toReversed())
})

test('a long import does not undo an erasure that another tab makes meanwhile', async () => {
  const [tab, other] = [openTab(), openTab()]
  atWrite(50, () => other.erase())
  expect(await tab.importBackup(longHistory())).toEqual({ kind: 'stopped', cause: 'erased' })
  expect(await entries(database())).toEqual([['erased', noon(TODAY)]])
})

test('the coach is given the rounds of Guess in every language, and no other game', async () => {
  const won = wonDaily(TODAY)
  const rounds = LANGUAGES.map((language) => ({ ...won, puzzle: { ...inLanguage(language), ...won.puzzle } }))
  const tab = openTab()
  for (const round of [...rounds, reverseRound(daily(TODAY), FILLS)]) await saved(tab, round)
  expect((await openTab().guessGames()).rounds).toEqual(rounds)
})

test('a group that is read back after its save is the same object, until it changes or is erased', async () => {
  const tab = openTab()
  const shown = []
  const stop = tab.followGroups(({ all }) => shown.push(all[0]))
  await expect.poll(() => shown).toEqual([undefined])
  const group = groupOf({ Ada: [3] })
  await tab.saveGroup(group)
  await expect.poll(() => shown).toEqual([undefined, group, group])
  expect(shown[2]).toBe(shown[1])
  const more = withAdd(group, 'more', sheetOf('Ben', 1, 4))
  await tab.saveGroup(more)
  await expect.poll(() => shown.at(-1)).toEqual(more)
  await tab.erase()
  await expect.poll(() => shown.at(-1)).toBeUndefined()
  stop()
})
