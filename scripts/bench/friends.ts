import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Page } from 'playwright-core'
import { type Bench, newProfile, percentile } from './bench.ts'
import { EIGHT, longChat } from './long-chat.ts'

/** Five years and a few weeks, so that eight players make 15,000 results. */
const DAYS = 1875
const LAST_PUZZLE = 1900
const RUNS = 3

interface Run {
  readonly read: number
  readonly open: number
  readonly longestTask: number
}

export async function measure(bench: Bench): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'fivefold-chat-'))
  const runsOf = async (days: number): Promise<{ runs: Run[]; bytes: number }> => {
    const [file, chat] = [join(folder, 'chat.txt'), longChat(days, LAST_PUZZLE)]
    writeFileSync(file, chat)
    const runs: Run[] = []
    for (let count = 0; count < RUNS; count++) runs.push(await run(bench, file, days))
    return { runs, bytes: Buffer.byteLength(chat) }
  }
  const whole = await runsOf(DAYS)
  const tenth = await runsOf(Math.round(DAYS / 10))
  rmSync(folder, { recursive: true })

  const median = (runs: readonly Run[], figure: keyof Run): number =>
    percentile(
      runs.map((each) => each[figure]),
      50,
    )
  const { report } = bench
  report(`A chat of ${(DAYS * EIGHT.length).toLocaleString('en')} results`, whole.bytes / 1e6, 'MB', {
    atLeast: 10,
  })
  report('From choosing its file to the preview', median(whole.runs, 'read'), 'ms', { atMost: 3000 })
  report(
    'Longest main-thread task, reading, adding and opening (0: under 50)',
    Math.max(...whole.runs.map(({ longestTask }) => longestTask)),
    'ms',
    { atMost: 100 },
  )
  report('Opening its table', median(whole.runs, 'open'), 'ms', { atMost: 300 })
  report('Reading a tenth of it', median(tenth.runs, 'read'), 'ms')
  // Below ten, since both pay the same to start the worker and warm it up. Work that grew faster would be far above.
  report('The whole against the tenth', median(whole.runs, 'read') / median(tenth.runs, 'read'), 'times', {
    atMost: 12,
  })
}

/** In a fresh profile, so the worker's start is included. */
async function run({ browser, url }: Bench, file: string, days: number): Promise<Run> {
  const context = await newProfile(browser, { reducedMotion: 'reduce' })
  await context.addInitScript(() => {
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries())
        sessionStorage.longestTask = Math.max(duration, Number(sessionStorage.longestTask ?? 0))
    }).observe({ type: 'longtask' })
  })
  const page = await context.newPage()
  await page.goto(`${url}#/friends`)
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated')
  const field = await page.waitForSelector('input[type=file]')
  await page.evaluate(() => sessionStorage.removeItem('longestTask'))

  const start = performance.now()
  await field.setInputFiles(file)
  await shown(page, '.friends-tally')
  const read = performance.now() - start
  await page.evaluate(() => document.querySelector<HTMLElement>('.friends-confirm .primary')?.click())
  await shown(page, `[data-played="${days}"]`)
  await page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes('unsaved')))
  // The page reads the saved group back.
  await page.waitForTimeout(500)
  const adding = await longestTask(page)

  await page.goto('about:blank')
  await page.goto(`${url}#/about`, { waitUntil: 'networkidle' })
  await page.evaluate(() => sessionStorage.removeItem('longestTask'))
  const open = await shown(page, `[data-played="${days}"]`, '#/friends')
  await page.waitForTimeout(300)
  const opening = await longestTask(page)
  await context.close()
  return { read, open, longestTask: Math.max(adding, opening) }
}

const longestTask = (page: Page): Promise<number> =>
  page.evaluate(() => Number(sessionStorage.longestTask ?? 0))

/** Milliseconds, from a change to `route` if there is one, until the frame that has `selector`. */
function shown(page: Page, selector: string, route = ''): Promise<number> {
  return page.evaluate(
    ([wanted = '', hash]) =>
      new Promise<number>((resolve) => {
        const start = performance.now()
        if (hash) location.hash = hash
        const look = (): unknown =>
          document.querySelector(wanted)
            ? setTimeout(() => resolve(performance.now() - start))
            : requestAnimationFrame(look)
        look()
      }),
    [selector, route],
  )
}
