import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Page } from 'playwright-core'
import { type Day, dayAt, startOf } from '../../src/core/days.ts'
import { type Bench, newProfile, percentile } from './bench.ts'
import { FIVE_GAMES, longChat, SIX } from './long-chat.ts'

/** Nearly three years, in which six players at five games make 30,000 results. */
const DAYS = 1000
const LAST_DAY: Day = dayAt(Date.parse('2026-12-20'))
const RUNS = 3

type Run = Readonly<Record<'read' | 'open' | 'addDay' | 'longestTask', number>>

export async function measure(bench: Bench): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'fivefold-chat-'))
  const [file, longerFile] = [join(folder, 'chat.txt'), join(folder, 'longer.txt')]
  const chat = longChat(DAYS, LAST_DAY)
  writeFileSync(file, chat)
  // Ten times the players, since the games are not thirty years old.
  const sixty = Array.from({ length: 10 }, (_, copy) =>
    SIX.map((name) => `${name.slice(0, 2)}${copy}`),
  ).flat()
  writeFileSync(longerFile, longChat(DAYS, LAST_DAY, sixty))
  const runs: Run[] = []
  const longerReads: number[] = []
  const drawings: number[] = []
  for (let count = 0; count < RUNS; count++) {
    runs.push(await run(bench, file))
    const page = await openFriends(bench)
    longerReads.push(await timeReading(page, longerFile))
    await page.context().close()
    drawings.push(await timeDrawing(bench))
  }
  rmSync(folder, { recursive: true })

  const all = (figure: keyof Run): number[] => runs.map((each) => each[figure])
  const { report } = bench
  const results = (DAYS * SIX.length * FIVE_GAMES.length).toLocaleString('en')
  report(`A chat of ${results} results`, Buffer.byteLength(chat) / 1e6, 'MB', { atLeast: 4.9 })
  report('From choosing its file to the preview', percentile(all('read'), 50), 'ms', { atMost: 2000 })
  report(
    'Longest main-thread task, reading, adding and opening (0: under 50)',
    Math.max(...all('longestTask')),
    'ms',
    {
      atMost: 100,
    },
  )
  report('Opening its table', percentile(all('open'), 50), 'ms', { atMost: 300 })
  report('Adding one day to it, from the tap until it is saved', percentile(all('addDay'), 50), 'ms', {
    atMost: 300,
  })
  report('Reading ten times the chat', percentile(longerReads, 50), 'ms')
  report('  ratio', percentile(longerReads, 50) / percentile(all('read'), 50), '', { atMost: 12 })
  report('The picture of a week of 30 players, from the tap to its PNG', percentile(drawings, 50), 'ms', {
    atMost: 300,
  })
}

async function timeDrawing(bench: Bench): Promise<number> {
  const page = await openFriends(bench)
  const thirty = Array.from({ length: 30 }, (_, place) => `Great-aunt Philomena 🐝 ${place}`)
  const buffer = Buffer.from(longChat(90, LAST_DAY, thirty, ['wordle']))
  await page.setInputFiles('input[type=file]', { name: 'chat.txt', mimeType: 'text/plain', buffer })
  await shown(page, '.friends-label')
  await timeAdding(page)
  await page.evaluate(() => {
    const { toBlob } = HTMLCanvasElement.prototype
    HTMLCanvasElement.prototype.toBlob = function (done) {
      toBlob.call(this, (blob) => {
        this.dataset.encoded = ''
        done(blob)
      })
    }
  })
  const time = await shown(page, 'canvas[data-encoded]', { tap: '.friends-period > .primary' })
  await page.context().close()
  return time
}

/** In a fresh profile, so the worker's start is included. */
async function openFriends({ browser, url }: Bench): Promise<Page> {
  const context = await newProfile(browser, { reducedMotion: 'reduce' })
  await context.addInitScript(() => {
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries())
        sessionStorage.longestTask = Math.max(duration, Number(sessionStorage.longestTask ?? 0))
    }).observe({ type: 'longtask' })
  })
  // A result waits for its date, whenever this is run.
  await context.addInitScript(
    (offset) => {
      const realNow = Date.now
      Date.now = () => realNow() + offset
    },
    startOf(LAST_DAY + 2) - Date.now(),
  )
  const page = await context.newPage()
  await page.goto(`${url}#/friends`)
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated')
  await page.waitForSelector('input[type=file]')
  await page.evaluate(() => sessionStorage.removeItem('longestTask'))
  return page
}

async function timeReading(page: Page, file: string): Promise<number> {
  const start = performance.now()
  await page.setInputFiles('input[type=file]', file)
  await shown(page, '.friends-label')
  return performance.now() - start
}

/** Undo is offered once the results are saved. */
const timeAdding = (page: Page): Promise<number> =>
  shown(page, '.friends-news button', { tap: '.friends-confirm .primary' })

async function run(bench: Bench, file: string): Promise<Run> {
  const page = await openFriends(bench)
  const read = await timeReading(page, file)
  await timeAdding(page)
  // The page reads the saved group back.
  await page.waitForTimeout(500)
  const adding = await longestTask(page)

  await page.getByRole('radio', { name: 'All time' }).check()
  await page.goto('about:blank')
  await page.goto(`${bench.url}#/about`, { waitUntil: 'networkidle' })
  await page.evaluate(() => sessionStorage.removeItem('longestTask'))
  const open = await shown(page, `[data-played="${DAYS}"]`, { route: '#/friends' })
  await page.waitForTimeout(300)

  await page.click('.friends-add-chat')
  const buffer = Buffer.from(longChat(1, LAST_DAY + 1))
  await page.setInputFiles('input[type=file]', { name: 'day.txt', mimeType: 'text/plain', buffer })
  await shown(page, '.friends-label')
  const addDay = await timeAdding(page)
  await shown(page, `[data-played="${DAYS + 1}"]`)
  await page.waitForTimeout(500)
  const later = await longestTask(page)
  await page.context().close()
  return { read, open, addDay, longestTask: Math.max(adding, later) }
}

const longestTask = (page: Page): Promise<number> =>
  page.evaluate(() => Number(sessionStorage.longestTask ?? 0))

/** Milliseconds, from a change to `route` or a `tap` if there is one, until the frame that has `selector`. */
function shown(page: Page, selector: string, { route = '', tap = '' } = {}): Promise<number> {
  return page.evaluate(
    ([wanted = '', hash, button]) =>
      new Promise<number>((resolve) => {
        const start = performance.now()
        if (hash) location.hash = hash
        if (button) document.querySelector<HTMLElement>(button)?.click()
        const look = (): unknown =>
          document.querySelector(wanted)
            ? setTimeout(() => resolve(performance.now() - start))
            : requestAnimationFrame(look)
        look()
      }),
    [selector, route, tap],
  )
}
