import { fileURLToPath } from 'node:url'
import { gzipSync } from 'node:zlib'
import type { Page } from 'playwright-core'
import { build, type Rolldown } from 'vite'
import { guessCode } from '../../src/core/guess-code.ts'
import type { Word } from '../../src/core/word.ts'
import { type Bench, newProfile, percentile } from './bench.ts'
import { peakWorkerMegabytes } from './worker-memory.ts'

const GUESSES = ['crane', 'moist', 'light', 'might', 'night']
const SCREEN = { width: 390, height: 844 }
const SCALE = 3
const TURNS = 11

export async function measure({ browser, url, report }: Bench): Promise<void> {
  const context = await newProfile(browser, {
    viewport: SCREEN,
    deviceScaleFactor: SCALE,
    reducedMotion: 'reduce',
  })
  const page = await context.newPage()
  await page.goto(`${url}#/guess/custom/${guessCode({ answer: 'fight' as Word, message: '' })}`)
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated')
  for (const [row, word] of GUESSES.entries()) {
    await page.keyboard.type(`${word}\n`)
    await page.locator('[data-row]').nth(row).locator('[data-state=absent]').first().waitFor()
  }
  const picture = await page.screenshot()

  const openCoach = async (): Promise<void> => {
    await page.goto('about:blank')
    await page.goto(`${url}#/coach`)
    await page.waitForSelector('input[type=file]')
  }
  const times: number[] = []
  for (let turn = 0; turn < TURNS; turn++) {
    await openCoach()
    times.push(await read(page, picture))
  }
  await openCoach()
  const heap = await peakWorkerMegabytes(browser, page, () => read(page, picture))
  await context.close()

  // The page's bitmap, the worker's copy of it and the canvas are outside the heap.
  const pixels = (3 * 4 * SCREEN.width * SCREEN.height * SCALE ** 2) / 2 ** 20
  const name = `${SCREEN.width * SCALE}x${SCREEN.height * SCALE}`
  report(`A ${name} screenshot, picked to shown, cold worker, median`, percentile(times, 50), 'ms', {
    atMost: 300,
  })
  report("The worker's peak heap, and three copies of the pixels", heap + pixels, 'MB', { atMost: 150 })
  report('The reader with its glyphs, gzipped', await readerKilobytes(), 'KB', { atMost: 30 })
}

/** Milliseconds from picking the file until the page holds its board. */
async function read(page: Page, buffer: Buffer): Promise<number> {
  await page.evaluate(() => {
    addEventListener('change', () => performance.mark('picked'), { capture: true })
    new MutationObserver((_, observer) => {
      if (!document.querySelector('[data-reading]')) return
      performance.mark('shown')
      observer.disconnect()
    }).observe(document.body, { childList: true, subtree: true })
  })
  await page.setInputFiles('input[type=file]', { name: 'game.png', mimeType: 'image/png', buffer })
  const shown = await page.locator('[data-reading] .board').textContent()
  if (shown?.toLowerCase() !== GUESSES.join('')) throw new Error(`The screenshot was read as ${shown}.`)
  return page.evaluate(() => performance.measure('read', 'picked', 'shown').duration)
}

/** The app ships it inside the worker, so it is built again alone, with what it needs of core. */
async function readerKilobytes(): Promise<number> {
  const input = fileURLToPath(new URL('../../src/worker/vision-jobs.ts', import.meta.url))
  const { output } = (await build({
    configFile: false,
    logLevel: 'silent',
    build: { write: false, rolldownOptions: { input, preserveEntrySignatures: 'strict' } },
  })) as Rolldown.RolldownOutput
  return gzipSync(output[0].code).length / 1000
}
