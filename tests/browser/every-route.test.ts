import { expect, test } from 'vitest'
import { go, SIZES, useApp } from './harness/app.ts'
import { axeFindings, layoutFaults } from './harness/checks.ts'
import { TOUR } from './harness/tour.ts'

const app = useApp()
const PATIENCE = 400_000

const LOOKS = {
  light: { colorScheme: 'light' },
  dark: { colorScheme: 'dark' },
  'forced colours': { colorScheme: 'dark', forcedColors: 'active' },
  'light, high contrast': { colorScheme: 'light', contrast: 'high' },
  'dark, high contrast': { colorScheme: 'dark', contrast: 'high' },
}

async function wear(page, { colorScheme, forcedColors = 'none', contrast = 'normal' }) {
  await page.emulateMedia({ colorScheme, forcedColors })
  await page.waitForSelector(`html[data-theme=${colorScheme}]`)
  await page.evaluate(
    (contrast) => document.documentElement.setAttribute('data-contrast', contrast),
    contrast,
  )
}

/** Visits every route from the cache of one first visit, and returns all that `inspect` or the network found. */
async function tourOffline(inspect, prepare) {
  const page = await app.openOffline()
  const { origin } = new URL(page.url())
  const faults = []
  page.context().on('requestfailed', (request) => faults.push(`failed: ${request.url()}`))
  page
    .context()
    .on(
      'request',
      (request) => new URL(request.url()).origin === origin || faults.push(`foreign: ${request.url()}`),
    )
  await prepare?.(page)
  for (const [route, act] of TOUR) {
    await go(page, route)
    await act?.(page)
    const note = (label, found) =>
      faults.push(...found.map((fault) => `${route.slice(0, 30)}, ${label}: ${fault}`))
    if ((await page.locator('h1').count()) !== 1) note('headings', ['not one h1'])
    if ((await page.locator('.problem').count()) !== Number(route === '#/nowhere'))
      note('page', ['a problem'])
    await inspect(page, note)
  }
  // Offline, the check for a new version is the one request that has to fail.
  return faults.filter((fault) => !/^failed: .*\/sw\.js$/.test(fault))
}

test('offline, axe finds nothing on any route in any theme', { timeout: PATIENCE }, async () => {
  const faults = await tourOffline(async (page, note) => {
    for (const [name, look] of Object.entries(LOOKS)) {
      await wear(page, look)
      note(name, await axeFindings(page, look.contrast && ['color-contrast', 'link-in-text-block']))
    }
  })
  expect(faults).toEqual([])
})

test('offline, nothing scrolls or is cut off on any route at the four sizes', {
  timeout: PATIENCE,
}, async () => {
  const faults = await tourOffline(async (page, note) => {
    for (const size of SIZES) {
      await page.setViewportSize(size)
      note(`${size.width}x${size.height}`, await layoutFaults(page))
    }
  })
  expect(faults).toEqual([])
})

test('offline, at 200% text size, every route fits sideways and axe finds nothing', {
  timeout: PATIENCE,
}, async () => {
  const doubleText = async (page) => {
    const session = await page.context().newCDPSession(page)
    await session.send('Page.setFontSizes', { fontSizes: { standard: 32, fixed: 26 } })
    await expect
      .poll(() => page.evaluate(() => getComputedStyle(document.documentElement).fontSize))
      .toBe('32px')
  }
  const faults = await tourOffline(async (page, note) => {
    note('axe', await axeFindings(page))
    note('layout', await layoutFaults(page, { mayResultScroll: true }))
  }, doubleText)
  expect(faults).toEqual([])
})
