import 'fake-indexeddb/auto'
import { IDBFactory, IDBObjectStore } from 'fake-indexeddb'
import { createStore, entries, set, setMany } from 'idb-keyval'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { recordOf } from '../../src/history/record.ts'
import { baselineOf, daily, guessRound, noon, TODAY, wonDaily } from './rounds.fixture.ts'

// Faults are injected in a real browser, in tests/browser/storage.test.ts. This covers what is read and where.

const database = () => createStore('fivefold', 'history')
const channels = []

/** The history modules as a newly opened tab has them. */
async function openTab() {
  vi.resetModules()
  channels.push((await import('../../src/history/news.ts')).otherTabs)
  return {
    ...(await import('../../src/history/rounds.ts')),
    ...(await import('../../src/history/ranges.ts')),
    ...(await import('../../src/history/practice.ts')),
    ...(await import('../../src/history/streak.ts')),
    ...(await import('../../src/history/whole.ts')),
    ...(await import('../../src/history/backup/importing.ts')),
  }
}

/** Other tabs hear of every save, so this listens as one of them. */
const saved = (tab, round) =>
  new Promise((resolve) => {
    const listener = new BroadcastChannel('fivefold')
    channels.push(listener)
    listener.onmessage = resolve
    tab.saveRound(round)
  })

beforeEach(() => {
  globalThis.indexedDB = new IDBFactory()
})

afterEach(() => {
  vi.restoreAllMocks()
  for (const channel of channels.splice(0)) channel.close()
})

test('a stale tab cannot take back a win', async () => {
  await saved(await openTab(), wonDaily(TODAY))
  await saved(await openTab(), guessRound(daily(TODAY), ['crane']))
  expect(await entries(database())).toEqual([['guess/daily/20812', recordOf(wonDaily(TODAY))]])
})

test('a round without a move is not kept', async () => {
  const tab = await openTab()
  tab.saveRound(guessRound(daily(TODAY), []))
  expect(await tab.loadRound('guess', daily(TODAY))).toBeUndefined()
})

test('a round played over unread records is saved beside them, and counts once', async () => {
  await set('guess/daily/20812', { version: 2 }, database())
  await set('guess/daily/20812+', 'junk', database())
  await saved(await openTab(), wonDaily(TODAY))
  expect((await entries(database())).map(([, value]) => value)).toEqual([
    { version: 2 },
    'junk',
    recordOf(wonDaily(TODAY)),
  ])
  const tab = await openTab()
  expect(await tab.loadRounds('guess', 'daily')).toEqual({
    rounds: [wonDaily(TODAY)],
    failed: false,
    unreadable: 1,
    newer: 1,
  })
  expect(await tab.loadRound('guess', daily(TODAY))).toEqual(wonDaily(TODAY))
})

test.each([500, 1001])('a history of %i rounds is read whole, across its batches', async (count) => {
  const rounds = Array.from({ length: count }, (_, index) => wonDaily(TODAY - count + index, 1))
  await setMany(
    rounds.map((round) => [`guess/daily/${round.origin.day}`, recordOf(round)]),
    database(),
  )
  const tab = await openTab()
  expect((await tab.loadRounds('guess', 'daily')).rounds).toEqual(rounds)
  expect(await tab.loadHistory()).toEqual({ rounds, baseline: undefined, unread: [], failed: false })
})

test('a Custom code does not open the round of a longer code that starts with it', async () => {
  await saved(await openTab(), guessRound({ mode: 'custom', code: 'g1Abcd' }, ['crane']))
  expect(await (await openTab()).loadRound('guess', { mode: 'custom', code: 'g1Abc' })).toBeUndefined()
})

test('a range of days holds both its ends, and the latest Practice round is the last by id', async () => {
  const writer = await openTab()
  for (const ago of [0, 1, 2, 3]) await saved(writer, wonDaily(TODAY - ago))
  for (const id of ['b', 'c', 'a']) await saved(writer, guessRound({ mode: 'practice', id }, ['crane']))
  const tab = await openTab()
  const days = async (range) =>
    (await tab.loadRounds('guess', 'daily', range)).rounds.map(({ origin }) => TODAY - origin.day)
  expect(await days({ from: TODAY - 2, to: TODAY - 1 })).toEqual([2, 1])
  expect(await days({ from: 900, to: TODAY - 3 })).toEqual([3])
  expect((await tab.loadLatestPractice('guess')).origin.id).toBe('c')
  expect(await tab.loadLatestPractice('reverse')).toBeUndefined()
})

test("the baseline entered last replaces any other, and counts in Guess's streak only", async () => {
  const tab = await openTab()
  const { version, enteredAt, ...figures } = baselineOf(9, 0)
  await tab.saveBaseline({ ...figures, streak: 1 }, noon(TODAY + 500))
  await tab.saveBaseline(figures, noon(TODAY))
  expect((await tab.loadStreak('guess', noon(TODAY))).current).toBe(9)
  expect((await tab.loadStreak('reverse', noon(TODAY))).current).toBe(0)
})

test('a tab that missed the news of an erasure forgets its round instead of saving it again', async () => {
  const sleeper = await openTab()
  await saved(sleeper, guessRound(daily(TODAY), ['crane']))
  channels[0].onmessage = null
  const eraser = await openTab()
  await eraser.eraseHistory(noon(TODAY))
  await new Promise((resolve) => {
    sleeper.onErased(resolve)
    sleeper.saveRound(guessRound(daily(TODAY), ['crane', 'moist']))
  })
  expect(await eraser.isHistoryEmpty()).toBe(true)
  expect(await sleeper.loadRound('guess', daily(TODAY))).toBeUndefined()
  await saved(sleeper, wonDaily(TODAY))
  expect(await eraser.loadHistory()).toMatchObject({ rounds: [wonDaily(TODAY)], unread: [] })
})

/** Two whole batches of Dailies and five more, the newest first. */
function longHistory(tab) {
  const rounds = Array.from({ length: 2 * tab.IMPORT_BATCH + 5 }, (_, index) => wonDaily(TODAY - index))
  return { rounds, baseline: baselineOf(3, noon(TODAY)), unread: [] }
}

/** Runs `act` as the import writes its `count`th value. */
function atWrite(count, act) {
  const { put } = IDBObjectStore.prototype
  let writes = 0
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...given) {
    if (++writes === count) act()
    return put.apply(this, given)
  })
}

test('an import of several batches worsens no round and covers no unread one, at the ends of a batch too', async () => {
  const tab = await openTab()
  const history = longHistory(tab)
  const [first, last] = [TODAY - 4 - tab.IMPORT_BATCH, TODAY - 5]
  await set(`guess/daily/${first}`, recordOf(wonDaily(first, 1)), database())
  await set(`guess/daily/${last}`, 'junk', database())
  await set(`guess/daily/${last}+`, recordOf(wonDaily(last, 1)), database())
  await set(`guess/daily/${TODAY}`, recordOf(wonDaily(TODAY, 6)), database())

  const { result } = await tab.importHistory(history)
  expect(result).toMatchObject({ improved: [wonDaily(TODAY)], unchanged: 2, baseline: history.baseline })
  expect(result.added).toHaveLength(history.rounds.length - 3)
  const expected = history.rounds.map(({ origin: { day } }) =>
    wonDaily(day, [first, last].includes(day) ? 1 : 3),
  )
  expect(await tab.loadHistory()).toMatchObject({
    rounds: expected.toReversed(),
    unread: [[`guess/daily/${last}`, 'junk']],
  })
  expect((await tab.importHistory(history)).result.writes).toEqual([])
})

test('a long import that fills the disk keeps whole batches, and a second one adds the rest', async () => {
  const tab = await openTab()
  const history = longHistory(tab)
  atWrite(tab.IMPORT_BATCH + 50, () => {
    throw new DOMException('No room.', 'QuotaExceededError')
  })
  expect(await tab.importHistory(history)).toEqual({ kind: 'stopped', cause: 'full' })
  expect((await tab.loadHistory()).rounds).toHaveLength(tab.IMPORT_BATCH)
  await tab.importHistory(history)
  expect((await tab.loadHistory()).rounds).toEqual(history.rounds.toReversed())
})

test('a long import does not undo an erasure that another tab makes meanwhile', async () => {
  const [tab, other] = [await openTab(), await openTab()]
  atWrite(50, () => other.eraseHistory(noon(TODAY)))
  expect(await tab.importHistory(longHistory(tab))).toEqual({ kind: 'stopped', cause: 'erased' })
  expect(await entries(database())).toEqual([['erased', noon(TODAY)]])
})
