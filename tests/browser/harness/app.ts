import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest'
import { launchChromium, PHONE } from '../../../scripts/drive/chromium.ts'
import { hostBuild } from '../../../scripts/drive/host.ts'
import { dayAt } from '../../../src/core/days.ts'
import { followWork, makeActionsWait, untilHeading } from './waiting.ts'

// Playwright would follow each of the hundreds of files that a service worker stores.
process.env.PLAYWRIGHT_DISABLE_SERVICE_WORKER_NETWORK = '1'

/** Noon UTC on the date of puzzle 359, a Friday. Every profile's clock starts here. */
export const NOW = Date.parse('2026-12-25T12:00:00Z')
export const TODAY = dayAt(NOW)
export const DAY = 86_400_000

export const SIZES = [
  { width: 320, height: 568 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 1280, height: 800 },
]

export const PROFILE = { ...PHONE, timezoneId: 'America/Los_Angeles', reducedMotion: 'reduce' }

/** Moves `Date.now()` in a profile's pages, open or yet to open. Time runs on, and timers are real. */
export async function setClock(context, time) {
  const shift = (offset) => {
    globalThis.realNow ??= Date.now
    Date.now = () => globalThis.realNow() + offset
  }
  const offset = time - Date.now()
  await context.addInitScript(shift, offset)
  for (const page of context.pages()) await page.evaluate(shift, offset)
}

/** Collects whatever a profile's pages log as an error or throw. */
export function watchErrors(context) {
  const errors = []
  context.on('weberror', (error) => errors.push(String(error.error().stack)))
  context.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
  return errors
}

/**
 * Gives a test file a browser and a host. `open` makes a fresh profile and returns its page. A test fails
 * if a page logged an error, unless the profile was opened with `expectsErrors`.
 */
export function useApp() {
  let opened = []
  let ownHosts = []
  const app = {
    browser: undefined,
    host: undefined,
    async open(route = '#/', { now = NOW, host = app.host, before, expectsErrors = false, ...options } = {}) {
      const context = await app.browser.newContext({ ...PROFILE, serviceWorkers: 'block', ...options })
      context.setDefaultTimeout(20_000)
      opened.push({ context, errors: expectsErrors ? [] : watchErrors(context) })
      // With `now: null`, the test sets the clock itself.
      if (now !== null) await setClock(context, now)
      await context.addInitScript(followWork)
      await before?.(context)
      const page = await context.newPage()
      makeActionsWait(page)
      await page.goto(route.startsWith('http') ? route : host.url + route)
      await untilHeading(page)
      return page
    },
    /** A host for one test, to stop, break or deploy to. */
    async ownHost(headers = {}) {
      ownHosts.push(await hostBuild(inject('build'), { headers, compresses: false }))
      return ownHosts.at(-1)
    },
    /** A first visit to `#/`, after which the server is stopped for good and `route` is loaded afresh. */
    async openOffline(route = '#/', options = {}) {
      const host = await app.ownHost()
      const page = await app.open('#/', { ...options, host, serviceWorkers: 'allow' })
      await untilCached(page)
      // The first page may still be fetching from the server, and would log the cut as an error.
      await page.goto('about:blank')
      await host.stop()
      await page.goto(host.url + route)
      await untilHeading(page)
      return page
    },
  }
  beforeAll(async () => {
    app.browser = await launchChromium()
    app.host = await hostBuild(inject('build'), { compresses: false })
  })
  afterEach(async () => {
    const errors = opened.flatMap((profile) => profile.errors)
    await Promise.all(opened.map(({ context }) => context.close()))
    await Promise.all(ownHosts.map((host) => host.stop()))
    opened = []
    ownHosts = []
    expect(errors).toEqual([])
  })
  afterAll(async () => {
    await app.browser?.close()
    await app.host?.stop()
  })
  return app
}

export async function untilCached(page) {
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 60_000 })
    .toBe('activated')
}

/** Changes the route without a reload, and waits for the new page. */
export async function go(page, route) {
  await page.waitForFunction(
    (visit) => {
      const heading = document.querySelector('h1')
      if (!heading) return false
      if (visit.left) return !visit.left.isConnected
      visit.left = heading
      if (location.hash === visit.route) dispatchEvent(new HashChangeEvent('hashchange'))
      else location.hash = visit.route
      return false
    },
    { route },
  )
}

/** Changes the system's colour scheme, and waits for the app to follow. */
export async function setScheme(page, colorScheme, media = {}) {
  await page.emulateMedia({ colorScheme, ...media })
  await page.waitForFunction((theme) => document.documentElement.dataset.theme === theme, colorScheme)
}

/** As when a phone wakes. */
export function returnToPage(page) {
  return page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))
}
