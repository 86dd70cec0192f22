import { expect, test } from 'vitest'
import { go, PROFILE, SIZES, useApp } from './harness/app.ts'
import { axeFindings, hearingFaults, layoutFaults } from './harness/checks.ts'
import { overlaps } from './harness/overlaps.ts'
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
async function tourOffline(inspect) {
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
  for (const [route, act] of TOUR) {
    await go(page, route)
    await act?.(page)
    const note = (label, found) =>
      faults.push(...found.map((fault) => `${route.slice(0, 30)}, ${label}: ${fault}`))
    if ((await page.locator('h1').count()) !== 1) note('headings', ['not one h1'])
    if ((await page.locator('.problem').count()) !== Number(['#/nowhere', '#/friends/chess'].includes(route)))
      note('page', ['a problem'])
    await inspect(page, note)
  }
  // Offline, the check for a new version is the one request that has to fail.
  return faults.filter((fault) => !/^failed: .*\/sw\.js$/.test(fault))
}

const COLOUR_RULES = ['color-contrast', 'link-in-text-block']

test('offline, axe finds nothing on any route in any theme, and nothing is lost on a listener', {
  timeout: PATIENCE,
}, async () => {
  const faults = await tourOffline(async (page, note) => {
    note('by ear', await hearingFaults(page))
    for (const [name, look] of Object.entries(LOOKS)) {
      await wear(page, look)
      // A theme changes only colours.
      note(name, await axeFindings(page, name === 'light' ? undefined : COLOUR_RULES))
    }
  })
  expect(faults).toEqual([])
})

/** `text` is the browser's font size. A result may scroll only on a screen that has been zoomed or given large text. */
const SCREENS = [
  { width: 277, height: 500, text: 16, mayResultScroll: true },
  {
    width: 390,
    height: 844,
    text: 32,
    mayResultScroll: true,
    axeRules: ['scrollable-region-focusable'],
  },
  { width: 320, height: 568, text: 32, mayResultScroll: true },
  { width: 768, height: 1024, text: 16 },
  ...SIZES.map((size) => ({ ...size, text: 16 })),
]

test('offline, nothing overlaps or is cut off on any route, at any size of screen or text', {
  timeout: PATIENCE,
}, async () => {
  const sessions = new Map()
  const faults = await tourOffline(async (page, note) => {
    if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page))
    const session = sessions.get(page)
    for (const { width, height, text, mayResultScroll, axeRules } of SCREENS) {
      await session.send('Page.setFontSizes', { fontSizes: { standard: text, fixed: (text * 13) / 16 } })
      await page.setViewportSize({ width, height })
      await page.waitForFunction(
        (size) => getComputedStyle(document.documentElement).fontSize === size,
        `${text}px`,
      )
      const found = [...(await layoutFaults(page, { mayResultScroll })), ...(await overlaps(page))]
      if (axeRules) found.push(...(await axeFindings(page, axeRules)))
      note(`${width}x${height}, ${text} px text`, found)
    }
    await page.setViewportSize(PROFILE.viewport)
  })
  expect(faults).toEqual([])
})

test('the check for overlaps sees text on text, a covered button and a label that spills', async () => {
  const page = await (await app.browser.newContext()).newPage()
  await page.setContent(`<p>under</p><p style="margin-top:-34px">over</p>
    <button style="width:30px;white-space:nowrap">far too long</button>
    <a href="#" style="position:fixed;top:200px">floating</a><button style="position:absolute;left:8px;top:200px">low</button>`)
  expect(await overlaps(page)).toEqual(
    expect.arrayContaining([
      '"under" overlaps "over"',
      '"far too long" spills out of its control',
      '[low] overlaps "floating"',
    ]),
  )
  await page.context().close()
})
