import type { Browser, BrowserContextOptions, Page } from 'playwright-core'
import { PHONE } from '../drive/chromium.ts'

/** A date long past, so that the pictures spoil no Daily. */
const NOW = Date.parse('2026-01-08T12:00:00Z')

type Scene = 'guess' | 'result' | 'reverse' | 'wide' | 'board'

/** Plays the real app, and takes its pictures. The manifest states their sizes. */
export async function photograph(browser: Browser, url: string): Promise<Record<Scene, Buffer>> {
  const open = async (options: BrowserContextOptions): Promise<Page> => {
    const page = await browser.newPage({ ...options, reducedMotion: 'reduce', serviceWorkers: 'block' })
    await page.clock.setFixedTime(NOW)
    await page.goto(url)
    await page.waitForSelector('[data-board]')
    // A phone's typeface, where this computer has one, in place of a Linux desktop's.
    await page.evaluate(() =>
      document.documentElement.style.setProperty('--sans', 'Inter, Roboto, system-ui'),
    )
    await page.keyboard.type('crane\nabout\nmodal\ndog')
    return page
  }

  const wide = await picture(await open({ viewport: { width: 1280, height: 800 }, locale: 'en-US' }))

  const phone = await open({ ...PHONE, viewport: { width: 390, height: 780 }, deviceScaleFactor: 2 })
  const guess = await picture(phone)
  await phone.keyboard.type('ma')
  await phone.keyboard.press('Enter')
  await phone.waitForSelector('.result')
  await decline(phone)
  const result = await picture(phone)
  const board = await phone.screenshot({ clip: await playedRows(phone) })

  await phone.emulateMedia({ colorScheme: 'dark' })
  await phone.goto(`${url}#/reverse`)
  await decline(phone)
  await phone.keyboard.type('maybe\nearly\nas')
  const reverse = await picture(phone)
  return { guess, result, reverse, wide, board }
}

/** A first visit makes offers that the pictures are better without. */
async function decline(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Not now' }).click()
}

async function picture(page: Page): Promise<Buffer> {
  // Time for whatever loads late, such as the coach's first word.
  await page.waitForTimeout(2500)
  return page.screenshot()
}

async function playedRows(page: Page): Promise<{ x: number; y: number; width: number; height: number }> {
  const tiles = page.locator('[data-board] [data-tile]:not([data-letter=""])')
  const [first, last] = [await tiles.first().boundingBox(), await tiles.last().boundingBox()]
  if (!first || !last) throw new Error('The board is not in view.')
  const [x, y] = [first.x - 2, first.y - 2]
  return { x, y, width: last.x + last.width + 2 - x, height: last.y + last.height + 2 - y }
}
