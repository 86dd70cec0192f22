import { readFileSync } from 'node:fs'
import { expect } from 'vitest'
import { readList } from '../../../scripts/words/read.ts'
import { cycleIndex } from '../../../src/core/days.ts'
import { ENGLISH_FIVE } from '../../../src/core/word-pack.ts'
import { keyOfRound } from '../../../src/history/keys.ts'
import { recordOf } from '../../../src/history/record.ts'
import { daily, guessRound, MISSES, noon } from '../../history/rounds.fixture.ts'

const schedule = readList('guess-schedule', ENGLISH_FIVE)

export const answerOn = (day) => schedule[cycleIndex(day)]

/** That date's real Daily, won at noon after `misses`. */
export const wonOn = (day, misses = 2) =>
  guessRound(daily(day), [...MISSES.slice(0, misses), answerOn(day)], noon(day), answerOn(day))

export const entriesOf = (rounds) =>
  Object.fromEntries(rounds.map((round) => [keyOfRound(round), recordOf(round)]))

/** Writes `entries` straight to the database, behind the app's back, and returns all that it holds. */
export function stored(page, entries = {}) {
  return page.evaluate(async (entries) => {
    const done = (request) =>
      new Promise((resolve) =>
        Object.assign(request, { onsuccess: resolve, oncomplete: resolve, onabort: resolve }),
      )
    const opening = (globalThis.realOpen ?? indexedDB.open.bind(indexedDB))('fivefold')
    opening.onupgradeneeded = () => opening.result.createObjectStore('history')
    await done(opening)
    const store = opening.result.transaction('history', 'readwrite').objectStore('history')
    for (const [key, value] of Object.entries(entries)) store.put(value, key)
    const [keys, values] = [store.getAllKeys(), store.getAll()]
    await done(store.transaction)
    opening.result.close()
    return Object.fromEntries(keys.result.map((key, index) => [key, values.result[index]]))
  }, entries)
}

export async function storedWords(page, key) {
  return (await stored(page))[key]?.moves.map((move) => move.word)
}

/** A fresh profile that already holds `entries`, on `route`. */
export async function openWith(app, entries, route, options = {}) {
  return app.open(route, {
    ...options,
    async before(context) {
      const page = await blankPage(app, context)
      await stored(page, entries)
      await page.close()
      await options.before?.(context)
    },
  })
}

/** A page of the app's origin on which the app does not run. */
export async function blankPage(app, context) {
  const page = await context.newPage()
  await page.route('**/blank', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<link rel=icon href=data:,>' }),
  )
  await page.goto(`${app.host.url}blank`)
  return page
}

export async function anotherTab(app, page, route = '#/') {
  const tab = await page.context().newPage()
  await tab.goto(app.host.url + route)
  return tab
}

/** Played, won, streak and best streak, as the Stats page comes to show them. */
export function expectFigures(page, figures) {
  return expect
    .poll(async () => (await page.locator('[data-stat]').allTextContents()).map(Number))
    .toEqual(figures)
}

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click()

export async function unfold(page, title) {
  const fold = page.locator('details', { hasText: title })
  if ((await fold.getAttribute('open')) === null) await fold.locator('summary').click()
}

/** Presses a button in the fold of Settings' backups. */
export async function pressInMore(page, name) {
  await unfold(page, 'More options')
  await press(page, name)
}

/** In a dialog that erases: ticks its box, and presses the button `name`. */
export async function confirmErasing(page, name) {
  await page.getByRole('dialog').getByRole('checkbox').check()
  await press(page, name)
}

export const see = (page, text) => page.getByText(text).first().waitFor()

/** The file that the button `name` downloads. */
export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)])
  return {
    name: download.suggestedFilename(),
    mimeType: 'application/json',
    buffer: readFileSync(await download.path()),
  }
}

export function pickBackup(page, file) {
  return page.getByLabel('Import backup', { exact: true }).setInputFiles(file)
}
