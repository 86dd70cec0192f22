import { setTimeout as sleep } from 'node:timers/promises'
import type { Page } from 'playwright-core'
import { type Bench, byTurns, newProfile, reportAgainstRelease } from './bench.ts'

/** None is an answer, so every round runs to six rows. */
const WORDS = ['soare', 'roate', 'tarse', 'salet', 'guano', 'snafu']
const ROUNDS = ['#/', '#/guess/2026-01-01']

/** A brisk typist's pace. */
const AFTER_KEY = 150
/** After a word, and after Enter. The last release's pop lasts two seconds, and its end is work too. */
const UNTIL_ANIMATIONS_END = 2100

type Hand = 'keyboard' | 'touch'

/** Main-thread CPU, in ms, for a key: its release, its whole animation and the saving too. */
interface RowWork {
  readonly letter: number
  readonly enter: number
}

export async function measure(bench: Bench): Promise<void> {
  const { browser, report } = bench
  for (const hand of ['keyboard', 'touch'] as const) {
    const pages: Page[] = []
    const { now, before } = await byTurns(bench.url, ROUNDS.length * WORDS.length, async (url) => {
      const page = await (await newProfile(browser)).newPage()
      pages.push(page)
      await page.addInitScript(watchLayoutShifts)
      await page.goto(url)
      await page.getByText('Ready offline').waitFor()
      const typeRow = await typistOn(page, hand)
      return async (turn) => {
        const row = turn % WORDS.length
        if (row === 0) await page.goto(url + ROUNDS[turn / WORDS.length]).then(() => sleep(1000))
        const work = await typeRow(WORDS[row] ?? '')
        if (row === WORDS.length - 1) await page.waitForSelector('[data-status=lost]').then(() => sleep(1000))
        return work
      }
    })
    const times = (key: keyof RowWork) => ({
      now: now.map((work) => work[key]),
      before: before.map((work) => work[key]),
    })
    reportAgainstRelease(bench, `By ${hand}: main-thread CPU for a letter`, times('letter'), 'mean', 1.25)
    reportAgainstRelease(bench, `By ${hand}: main-thread CPU for Enter`, times('enter'), 'mean', 1.25)
    const shift = await pages[0]?.evaluate(() => Number(sessionStorage.getItem('shift')))
    report(`  layout shift over the first load and ${ROUNDS.length} whole rounds`, shift ?? Number.NaN, '', {
      atMost: 0,
    })
    for (const page of pages) await page.context().close()
  }
}

/** The thread's own clock stops while it waits for the processor, so other programs hardly move these figures. */
async function typistOn(page: Page, hand: Hand): Promise<(word: string) => Promise<RowWork>> {
  const session = await page.context().newCDPSession(page)
  await session.send('Performance.enable')
  const cpuTime = async (): Promise<number> => {
    const { metrics } = await session.send('Performance.getMetrics')
    return 1000 * (metrics.find(({ name }) => name === 'ThreadTime')?.value ?? Number.NaN)
  }
  const centres = await page.$$eval('[data-key]', (keys) =>
    keys.map((key) => {
      const { x, y, width, height } = key.getBoundingClientRect()
      return { name: key.getAttribute('data-key'), x: x + width / 2, y: y + height / 2 }
    }),
  )
  const workFor = async (keys: readonly string[]): Promise<number> => {
    const start = await cpuTime()
    for (const key of keys) {
      const centre = centres.find(({ name }) => name === key.toLowerCase())
      await (hand === 'touch' && centre ? page.touchscreen.tap(centre.x, centre.y) : page.keyboard.press(key))
      await sleep(AFTER_KEY)
    }
    await sleep(UNTIL_ANIMATIONS_END)
    return ((await cpuTime()) - start) / keys.length
  }
  return async (word) => ({
    letter: await workFor([...word]),
    enter: await workFor(['Enter']),
  })
}

/** Counts every shift, even those just after a key press, which the usual score forgives. */
function watchLayoutShifts(): void {
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) {
      const value = 'value' in entry ? Number(entry.value) : 0
      sessionStorage.setItem('shift', String(Number(sessionStorage.getItem('shift')) + value))
    }
  }).observe({ type: 'layout-shift', buffered: true })
}
