import { expect, test, vi } from 'vitest'
import { go, PROFILE, SIZES, setScheme, useApp } from './harness/app.ts'
import { axeFindings, hearingFaults, layoutFaults } from './harness/checks.ts'
import { overlaps } from './harness/overlaps.ts'
import { TOUR } from './harness/tour.ts'
import { untilRedrawn } from './harness/waiting.ts'

const app = useApp()

const OTHER_LOOKS = {
  dark: { colorScheme: 'dark' },
  'forced colours': { colorScheme: 'dark', forcedColors: 'active' },
  'light, high contrast': { colorScheme: 'light', contrast: 'high' },
  'dark, high contrast': { colorScheme: 'dark', contrast: 'high' },
}

async function wear(page, { colorScheme, forcedColors = 'none', contrast = 'normal' }) {
  await setScheme(page, colorScheme, { forcedColors })
  await page.evaluate(
    (contrast) => document.documentElement.setAttribute('data-contrast', contrast),
    contrast,
  )
}

/** Visits every route from the cache of one first visit, and returns all that `inspect` or the network found. */
async function tourOffline(inspect) {
  // Here the service worker's own requests count too.
  vi.stubEnv('PLAYWRIGHT_DISABLE_SERVICE_WORKER_NETWORK', undefined)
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

async function inspectLooks(page, note) {
  note('by ear', await hearingFaults(page))
  note('light', await axeFindings(page))
  for (const [name, look] of Object.entries(OTHER_LOOKS)) {
    await wear(page, look)
    // A theme changes only colours.
    note(name, await axeFindings(page, COLOUR_RULES))
  }
  await wear(page, { colorScheme: 'light' })
}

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

async function inspectScreens(page, note, session) {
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
  await untilRedrawn(page)
}

test('offline, every route passes axe in any theme, loses nothing on a listener, and fits any size of screen or text', {
  timeout: 800_000,
}, async () => {
  let session = null
  const faults = await tourOffline(async (page, note) => {
    session ??= await page.context().newCDPSession(page)
    await inspectLooks(page, note)
    await inspectScreens(page, note, session)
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
