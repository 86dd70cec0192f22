import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, inject, test } from 'vitest'
import { go, untilCached, useApp } from './harness/app.ts'
import { otherBuild } from './harness/other-builds.ts'
import { alertText, boardWords, typeWords } from './harness/play.ts'
import {
  accept,
  builtVersion,
  expectOnlyFilesOf,
  filesHolding,
  offer,
  runningVersion,
  untilOffered,
} from './harness/stored.ts'

const app = useApp()
const first = inject('build')
// The contact is in the code, so most files get new names, as in any real release.
const second = await otherBuild('buildWithEmail')

const read = (build, path) => readFileSync(join(build, path))

/** A first visit, stored for offline play, with one row played and two letters typed. */
async function midRound(options) {
  const host = await app.ownHost()
  const page = await app.open('#/', { host, serviceWorkers: 'allow', ...options })
  await typeWords(page, 'alley')
  await page.keyboard.type('pu')
  await untilCached(page)
  return { host, page }
}

function countLoads(page) {
  const loads = { count: 0 }
  page.on('domcontentloaded', () => loads.count++)
  return loads
}

/** Returns to the page, which starts a download. Gives the state that the new worker ends in. */
function download(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready
    return new Promise((resolve) => {
      registration.onupdatefound = () => {
        registration.installing.onstatechange = (event) => resolve(event.target.state)
      }
      document.dispatchEvent(new Event('visibilitychange'))
    })
  })
}

function evictFiles(page, version, files) {
  return page.evaluate(
    async ([version, files]) => {
      const cache = await caches.open((await caches.keys()).find((name) => name.includes(version)))
      for (const stored of await cache.keys())
        if (files.some((file) => stored.url.includes(file))) await cache.delete(stored)
    },
    [version, files],
  )
}

test('a build that knows its public address gives link previews a whole address', () => {
  expect(String(read(second, 'index.html'))).toContain('content="https://example.org/play/preview.png"')
})

test('an update mid-round on a first visit, with a second tab open, interrupts and loses nothing', async () => {
  const { host, page } = await midRound()
  const other = await page.context().newPage()
  await other.goto(`${host.url}#/guess/practice`)
  await typeWords(other, 'guano')
  await other.keyboard.type('all')
  await other.waitForSelector('.app-news', { state: 'attached' })
  const [loads, otherLoads] = [countLoads(page), countLoads(other)]
  const board = await page.locator('[data-board]').boundingBox()

  host.deploy(second)
  await untilOffered(page)
  await page.keyboard.type('p')
  expect(await page.locator('[data-board]').boundingBox()).toEqual(board)
  expect(loads.count).toBe(0)

  // All of the new version is already stored.
  await host.stop()
  await accept(page)
  expect(builtVersion(second)).not.toBe(builtVersion(first))
  expect(await runningVersion(page)).toBe(builtVersion(second))
  expect(await boardWords(page)).toEqual(['alley', 'pup'])
  await page.waitForSelector('.app-news', { state: 'attached' })
  expect(await offer(page).count()).toBe(0)

  await other.keyboard.type('e')
  expect(otherLoads.count).toBe(0)
  expect(await runningVersion(other)).toBe(builtVersion(first))
  await accept(other)
  expect(await runningVersion(other)).toBe(builtVersion(second))
  expect(await boardWords(other)).toEqual(['guano', 'alle'])
  expect([loads.count, otherLoads.count]).toEqual([1, 1])

  await expectOnlyFilesOf(second, page)
})

test('an offer outlasts a reload, and an old tab that asks for a file that is gone reloads once', async () => {
  const { host, page } = await midRound({ expectsErrors: true })
  const other = await page.context().newPage()
  await other.goto(`${host.url}#/guess/create`)
  await other.getByLabel('Secret word').fill('app')
  host.deploy(second)
  await untilOffered(other)
  await other.reload()
  expect(await runningVersion(other)).toBe(builtVersion(first))
  await accept(other)
  expect(await other.getByLabel('Secret word').inputValue()).toBe('app')
  await untilCached(other)
  // Else the browser's own cache would still have the old file.
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache')

  const loads = countLoads(page)
  await page.evaluate(() => location.assign('#/stats'))
  await page.waitForSelector('[data-stat=played]')
  expect(await runningVersion(page)).toBe(builtVersion(second))
  await go(page, '#/')
  expect(await boardWords(page)).toEqual(['alley', 'pu'])
  expect(loads.count).toBe(1)
})

test('a broken download leaves the old version working, and a later whole one is offered', async () => {
  const { host, page } = await midRound()
  const fresh = readdirSync(join(second, 'assets')).filter((name) => !existsSync(join(first, 'assets', name)))
  const name = fresh.toSorted()[fresh.length >> 1]
  const code = read(second, `assets/${name}`)
  const half = code.subarray(0, code.length >> 1)
  const oneFile = new RegExp(name)
  const forAYear = { 'Cache-Control': 'max-age=31536000' }
  const frontPage = (build) => (response) =>
    response.writeHead(200, { 'Content-Type': 'text/html', ...forAYear }).end(read(build, 'index.html'))
  const faults = {
    "the last version's page from a cache": [/index\.html/, frontPage(first)],
    'a sign-in page': [/index\.html/, (response) => response.end('<h1>Sign in to this network</h1>')],
    'a page half uploaded': [
      /index\.html/,
      (response) => response.end(read(second, 'index.html').subarray(0, 2000)),
    ],
    'a server error': [oneFile],
    'a connection that drops': [
      oneFile,
      (response) =>
        response.writeHead(200, { 'Content-Length': code.length }).write(half, () => response.destroy()),
    ],
    'a file half uploaded': [oneFile, (response) => response.writeHead(200, forAYear).end(half)],
    'the front page for a missing file': [oneFile, frontPage(second)],
  }
  host.deploy(second)
  for (const [fault, [paths, answer]] of Object.entries(faults)) {
    host.fail(paths, answer)
    expect(await download(page), fault).toBe('redundant')
    expect(await offer(page).count(), fault).toBe(0)
    // What did arrive is kept for the next attempt, which would then never meet the next fault.
    await evictFiles(page, builtVersion(second), ['index.html', name])
  }

  host.fail(/./, (response) => response.destroy())
  const offline = await page.context().newPage()
  await offline.goto(host.url)
  await typeWords(offline)
  expect(await runningVersion(offline)).toBe(builtVersion(first))
  expect(await boardWords(offline)).toEqual(['alley', 'pu'])
  await go(offline, '#/stats')
  await offline.waitForSelector('[data-stat=played]')
  await offline.close()

  // A host may add to the page, as some do for their own counters.
  host.fail(/index\.html/, (response, path) =>
    response
      .writeHead(200, { 'Content-Type': 'text/html' })
      .end(String(read(second, path)).replace('</head>', '<meta name="added">$&')),
  )
  await untilOffered(page)
  await accept(page)
  expect(await runningVersion(page)).toBe(builtVersion(second))
  expect(await boardWords(page)).toEqual(['alley', 'pu'])
  expect(await page.locator('meta[name=added]').count()).toBe(1)
})

test('a first download that fails never says "Ready offline", and is tried again when back online', async () => {
  const host = await app.ownHost()
  let isAsked = false
  host.fail(/icon-maskable/, (response) => {
    isAsked = true
    response.writeHead(200, { 'Content-Type': 'text/html' }).end(read(first, 'index.html'))
  })
  const page = await app.open('#/', { host, serviceWorkers: 'allow' })
  await expect.poll(() => isAsked, { timeout: 60_000 }).toBe(true)
  await page.waitForSelector('.app-news', { state: 'attached' })
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length))
    .toBe(0)
  expect(await page.getByText('Ready offline').count()).toBe(0)

  host.fail(undefined)
  await page.evaluate(() => dispatchEvent(new Event('online')))
  await page.getByText('Ready offline').waitFor({ timeout: 60_000 })
})

test('a file that stays missing costs one reload, then a message, and never a loop', async () => {
  const host = await app.ownHost()
  const page = await app.open('#/', { host, expectsErrors: true })
  await typeWords(page, 'alley')
  await page.keyboard.type('pu')
  host.fail(filesHolding(first, 'best-streak'))
  const loads = countLoads(page)
  await page.evaluate(() => location.assign('#/stats'))
  await page.getByRole('alert').filter({ hasText: 'not on your device' }).waitFor()
  await go(page, '#/')
  expect(await boardWords(page)).toEqual(['alley', 'pu'])
  await go(page, '#/stats')
  expect(await alertText(page)).toContain('not on your device')
  expect(loads.count).toBe(1)
})

test('offline before the app is stored, a missing file does not reload the game away', async () => {
  const host = await app.ownHost()
  const page = await app.open('#/', { host, expectsErrors: true })
  await typeWords(page, 'alley')
  await host.stop()
  const loads = countLoads(page)
  await go(page, '#/stats')
  expect(await alertText(page)).toContain('not on your device')
  await go(page, '#/')
  expect(await boardWords(page)).toEqual(['alley'])
  expect(loads.count).toBe(0)
})
