import { setTimeout } from 'node:timers/promises'
import type { Browser, Page } from 'playwright-core'
import { type Bench, newProfile, percentile } from './bench.ts'
import { keyWorkIn, TRACE_CATEGORIES } from './key-work.ts'

/** None is an answer, so no board is ever solved. */
const MISSES = 'soare roate tarse salet guano snafu reast trape lares nares aeros tales rales'.split(' ')

/** A brisk typist's pace. */
const KEY_INTERVAL = 150

const DATES = ['2026-01-01', '2026-01-02']

export async function measure({ browser, url, report }: Bench): Promise<void> {
  const context = await newProfile(browser)
  const page = await context.newPage()
  await page.goto(url)
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated')

  const one: number[][] = []
  const eight: number[][] = []
  for (const date of DATES) {
    one.push(...(await typeRound(browser, page, `${url}#/guess/${date}`, MISSES.slice(0, 6))))
    eight.push(...(await typeRound(browser, page, `${url}#/boards-8/${date}`, MISSES)))
  }
  const letter = (words: number[][], percent: number): number =>
    percentile(
      words.flatMap((keys) => keys.slice(0, -1)),
      percent,
    )
  const enter = (words: number[][]): number =>
    percentile(
      words.flatMap((keys) => keys.slice(-1)),
      50,
    )
  report('CPU slowed 4×: a letter on one board until drawn, median', letter(one, 50), 'ms')
  report('  on eight boards', letter(eight, 50), 'ms')
  report('  eight boards against one', letter(eight, 50) / letter(one, 50), '×', { atMost: 2 })
  report('  the same at the 95th percentile', letter(eight, 95) / letter(one, 95), '×', { atMost: 2 })
  report('Enter on one board, median', enter(one), 'ms')
  report('  on eight boards', enter(eight), 'ms')

  const started = performance.now()
  await page.getByRole('link', { name: 'Ask the coach' }).dispatchEvent('click')
  await page.waitForSelector('[data-boards-review]')
  report('The review of thirteen guesses on eight boards, unslowed', performance.now() - started, 'ms')
  await context.close()
}

/** For each word, the main thread's work for its letters and then its Enter. */
async function typeRound(
  browser: Browser,
  page: Page,
  link: string,
  words: readonly string[],
): Promise<number[][]> {
  await page.goto(link)
  await page.waitForSelector('[data-board][data-status=playing]')
  await page.waitForTimeout(1000)
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 })
  await browser.startTracing(page, { categories: TRACE_CATEGORIES })
  for (const key of words.flatMap((word) => [...word, 'Enter'])) {
    await page.keyboard.press(key)
    await setTimeout(KEY_INTERVAL)
  }
  const work = keyWorkIn(await browser.stopTracing(), 'keydown').map((key) => key.untilDrawn)
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 })
  await page.waitForSelector('.result')
  return words.map(() => work.splice(0, 'crane\n'.length))
}
