import type { Browser, BrowserContextOptions, Page } from 'playwright-core'
import { cycleIndex, dayAt, startOf } from '../../src/core/days.ts'
import { ENGLISH_FIVE } from '../../src/core/word-pack.ts'
import { PHONE } from '../drive/chromium.ts'
import { readList } from '../words/read.ts'

/** A date long past, so that the pictures spoil no Daily. */
const NOW = Date.parse('2026-01-08T12:00:00Z')

/** How many guesses missed on each of the days before. */
const PAST_MISSES = [3, 2, 3, 4, 1, 2, 3]
const MISSES = ['crane', 'moist', 'pudgy', 'shelf']

const schedule = readList('guess-schedule', ENGLISH_FIVE)

type Scene = 'guess' | 'result' | 'today' | 'reverse' | 'boards' | 'wide' | 'board'

/** Plays the real app for a week, and takes its pictures. The manifest states their sizes. */
export async function photograph(browser: Browser, url: string): Promise<Record<Scene, Buffer>> {
  const open = async (options: BrowserContextOptions): Promise<Page> => {
    const page = await browser.newPage({
      ...options,
      locale: 'en-US',
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
    })
    for (const [index, misses] of [...PAST_MISSES, undefined].entries()) {
      const time = NOW - startOf(PAST_MISSES.length - index)
      await page.clock.setFixedTime(time)
      await page.goto(url)
      await page.waitForSelector('[data-status=playing]')
      if (misses === undefined) break
      await page.keyboard.type([...MISSES.slice(0, misses), schedule[cycleIndex(dayAt(time))], ''].join('\n'))
      await page.waitForSelector('.dial-ring b')
    }
    // A phone's typeface, where this computer has one, in place of a Linux desktop's.
    await page.evaluate(() =>
      document.documentElement.style.setProperty('--sans', 'Inter, Roboto, system-ui'),
    )
    await page.keyboard.type('crane\nabout\nmodal\ndog')
    return page
  }
  const finish = async (page: Page): Promise<Buffer> => {
    await page.keyboard.type('ma\n')
    await page.waitForSelector('.dial-ring b')
    return picture(page)
  }
  const play = async (page: Page, route: string, keys: string): Promise<Buffer> => {
    await page.goto(`${url}#/today`)
    await page.waitForSelector('.game-row')
    await page.goto(url + route)
    await page.waitForSelector('[data-board]')
    await page.keyboard.type(keys)
    return picture(page)
  }

  const wide = await finish(await open({ viewport: { width: 1280, height: 800 } }))

  const phone = await open({ ...PHONE, viewport: { width: 390, height: 780 }, deviceScaleFactor: 2 })
  const guess = await picture(phone)
  const boards = await play(phone, '#/boards-4', 'crane\nmoist\npudgy\nsh')

  await phone.emulateMedia({ colorScheme: 'dark' })
  const reverse = await play(phone, '#/reverse', 'maybe\nearly\nas')

  // Guess ends last, so that its next step agrees with Today.
  await phone.emulateMedia({ colorScheme: 'light' })
  await play(phone, '#/guess', '')
  const result = await finish(phone)
  const board = await phone.screenshot({ clip: await playedRows(phone) })
  await phone.goto(`${url}#/today`)
  return { guess, result, today: await picture(phone), reverse, boards, wide, board }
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
