import { expect, test } from 'vitest'
import { DAY, go, NOW, setClock, TODAY, useApp } from './harness/app.ts'
import { field } from './harness/friends.ts'
import { anotherTab, openWith, press, see, stored, storedWords } from './harness/history.ts'
import { alertText, boardWords, typeWords } from './harness/play.ts'
import { untilSaved } from './harness/waiting.ts'

const app = useApp()

/** From now on this tab cannot open the database. */
const cutOff = (page) =>
  page.evaluate(() => {
    globalThis.realOpen = indexedDB.open.bind(indexedDB)
    indexedDB.open = () => {
      throw new DOMException('', 'UnknownError')
    }
  })

test('thirteen quick guesses on a slow disk are saved one write at a time, with no warning', async () => {
  const page = await app.open('#/boards-8')
  await page.waitForSelector('[data-board]')
  await page.evaluate(() => {
    const writes = { open: 0, most: 0 }
    const { transaction } = IDBDatabase.prototype
    IDBDatabase.prototype.transaction = function (store, mode, options) {
      const begun = transaction.call(this, store, mode, options)
      if (mode !== 'readwrite') return begun
      writes.most = Math.max(writes.most, ++writes.open)
      begun.addEventListener('complete', () => writes.open--, { capture: true })
      // A transaction lasts for as long as it is asked for something.
      let until: number
      const linger = () => {
        until ??= performance.now() + 400
        if (performance.now() < until) begun.objectStore(store).get('').onsuccess = linger
      }
      begun.objectStore(store).get('').onsuccess = linger
      return begun
    }
    Object.assign(globalThis, { writes })
  })
  const words = 'soare roate raile salet tares lares rales nares ranes reais tarse saine aloes'.split(' ')
  await typeWords(page, ...words)
  await untilSaved(page)
  expect([await page.evaluate('writes.most'), await alertText(page)]).toEqual([1, ''])
  expect(await storedWords(page, `boards-8/daily/${TODAY}`)).toEqual(words)
})

test('a tab that saves leaves the unsaved moves of another for the next start', async () => {
  const failing = await app.open('#/')
  const working = await anotherTab(app, failing)
  for (const tab of [failing, working]) await tab.waitForSelector('[data-board]')
  await cutOff(failing)
  await typeWords(failing, 'crane', 'moist')
  await see(failing, 'Not saved yet')
  await failing.close()
  await typeWords(working, 'jumpy')
  await expect.poll(() => storedWords(working, `guess/daily/${TODAY}`)).toEqual(['jumpy'])
  await working.reload()
  await expect.poll(() => boardWords(working)).toEqual(['crane', 'moist'])
})

test('a table stays on screen when reading it again fails', async () => {
  const entries = [{ number: 2015, rule: 'free', guesses: 3, grid: '' }]
  const sheets = [{ sender: 'Ada', game: 'wordle', entries }]
  const group = { version: 2, id: 'family', sheets, choices: [], deleted: false }
  const page = await openWith(app, { 'friends/family': group }, '#/friends')
  await page.waitForSelector('[data-player]')
  await cutOff(page)
  await page.evaluate(() => new BroadcastChannel('fivefold').postMessage('friends/family'))
  await see(page, "Your groups can't be read just now")
  expect(await page.locator('[data-player][data-name=Ada]').count()).toBe(1)
})

test('results show at once, and are said to be added only when their write has ended', async () => {
  const page = await app.open('#/friends')
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype
    IDBObjectStore.prototype.put = function (value, key) {
      const linger = () => {
        Object.assign(globalThis, { isWriting: true })
        if (!('mayEnd' in globalThis)) this.get('').onsuccess = linger
      }
      linger()
      return put.call(this, value, key)
    }
  })
  await field(page, 'Chat').fill('[25/12/2026, 07:40:11] Ada: Wordle 2,015 3/6')
  await press(page, 'Add results')
  await page.waitForSelector('[data-player]')
  await page.waitForFunction('globalThis.isWriting')
  expect(await page.getByText('Added 1 result').count()).toBe(0)
  await page.evaluate('globalThis.mayEnd = true')
  await see(page, 'Added 1 result')
  expect(Object.keys(await stored(page))).toEqual([expect.stringMatching(/^friends\//)])
})

test('a backup of 51 MB that the app exported is imported again', async () => {
  const page = await app.open('#/settings')
  await page.evaluate(async () => {
    const opening = indexedDB.open('fivefold')
    opening.onupgradeneeded = () => opening.result.createObjectStore('history')
    await new Promise((resolve) => opening.addEventListener('success', resolve))
    const writing = opening.result.transaction('history', 'readwrite')
    writing.objectStore('history').put('x'.repeat(51_000_000), 'ballast')
    await new Promise((resolve) => writing.addEventListener('complete', resolve))
    opening.result.close()
  })
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export backup')])
  const other = await app.open('#/settings')
  await other.getByLabel('Import backup', { exact: true }).setInputFiles(await download.path())
  await see(other, 'It adds 1 record')
})

test('letters left in a puzzle are there after a week, and cleared after a month untouched', async () => {
  const page = await app.open('#/guess/2026-03-14')
  const drafts = () =>
    page.evaluate(() => Object.keys(localStorage).filter((name) => name.includes('draft/')))
  const startOnDay = async (day) => {
    await setClock(page.context(), NOW + day * DAY)
    await page.reload()
    await page.waitForSelector('[data-board]')
  }
  await page.waitForSelector('[data-board]')
  await page.keyboard.type('cra')
  await startOnDay(7)
  expect(await boardWords(page)).toEqual(['cra'])
  await go(page, '#/')
  await startOnDay(36)
  await page.keyboard.type('mo')
  await startOnDay(37)
  await expect.poll(drafts).toEqual([`fivefold.draft/guess/daily/${TODAY + 36}`])
  expect(await stored(page)).toEqual({})
})
