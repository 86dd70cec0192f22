import type { Browser, BrowserContext, Page } from 'playwright-core'
import { type Bench, byTurns, newProfile, reportAgainstRelease } from './bench.ts'

const COLD_STARTS = 15
const STORED_STARTS = 25

/** Lighthouse's slow phone: 1.6 Mbit/s and 150 ms, with the processor slowed four times. */
const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 }
const SLOWDOWN = 4

/** For the last start's work to end before the next is timed. */
const SETTLE = 250

export async function measure(bench: Bench): Promise<void> {
  const { browser } = bench
  const cold = await byTurns(bench.url, COLD_STARTS, async (url) => () => timeFirstVisit(browser, url, 'en'))
  reportAgainstRelease(
    bench,
    'A first visit on a slow phone, until the board takes letters',
    cold,
    'median',
    1.15,
  )

  const profiles: BrowserContext[] = []
  const stored = await byTurns(bench.url, STORED_STARTS, async (url) => {
    const page = await (await watchedProfile(browser, 'en')).newPage()
    profiles.push(page.context())
    await page.goto(url)
    await page.getByText('Ready offline').waitFor()
    await page.close()
    // A new tab each time, as when the app is opened: an old one would still hold the compiled code.
    return async () => {
      const tab = await page.context().newPage()
      await slowDown(tab)
      const time = await timeToBoard(tab, url)
      await tab.close()
      return time
    }
  })
  for (const profile of profiles) await profile.close()
  reportAgainstRelease(bench, 'The same from the service worker', stored, 'median', 1.05)
}

/** `locale` is the browser's language. */
export async function timeFirstVisit(browser: Browser, url: string, locale: string): Promise<number> {
  const page = await (await watchedProfile(browser, locale)).newPage()
  await slowDown(page)
  const time = await timeToBoard(page, url)
  await page.context().close()
  return time
}

/** Its pages' `drawnAt` is the end of the first frame that shows the board, which appears once it takes letters. */
async function watchedProfile(browser: Browser, locale: string): Promise<BrowserContext> {
  const context = await newProfile(browser, { locale })
  await context.addInitScript(`
    globalThis.drawnAt = new Promise((resolve) => new MutationObserver((_, observer) => {
      if (document.body?.hidden || !document.querySelector('[data-board]')) return
      observer.disconnect()
      requestAnimationFrame(() => scheduler.postTask(() => resolve(performance.now()), { priority: 'user-blocking' }))
    }).observe(document, { childList: true, subtree: true, attributeFilter: ['hidden'] }))`)
  return context
}

async function slowDown(page: Page): Promise<void> {
  await page.waitForTimeout(SETTLE)
  const session = await page.context().newCDPSession(page)
  await session.send('Network.enable')
  await session.send('Network.emulateNetworkConditions', SLOW_LINE)
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN })
}

async function timeToBoard(page: Page, url: string): Promise<number> {
  await page.goto(url, { waitUntil: 'commit' })
  // Through the bare protocol: Playwright's own way would first run its large helper script in the slowed page.
  const session = await page.context().newCDPSession(page)
  const { result } = await session.send('Runtime.evaluate', { expression: 'drawnAt', awaitPromise: true })
  if (typeof result.value !== 'number') throw new Error(`The board was not timed: ${result.description}`)
  return result.value
}
