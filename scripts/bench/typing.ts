import type { CDPSession, Page } from 'playwright-core'
import { type Bench, newProfile, percentile } from './bench.ts'

/** None is an answer, so every round runs to six rows. One is refused, and rubbed out. */
const ENTRIES = ['soare', 'roate', 'xxxxx', 'tarse', 'salet', 'guano', 'snafu']
const KEYS = ENTRIES.flatMap((entry) => [
  ...entry,
  'Enter',
  ...(entry === 'xxxxx' ? Array<string>(5).fill('Backspace') : []),
])
const ROUNDS = ['#/', '#/guess/2026-01-01', '#/guess/2026-01-02', '#/guess/2026-01-03']

/** A brisk typist's pace. All that the main thread does in this time is charged to the key. */
const KEY_INTERVAL = 150

export async function measure({ browser, url, report }: Bench): Promise<void> {
  for (const hand of ['keyboard', 'touch'] as const) {
    const context = await newProfile(browser)
    await context.addInitScript(watchLayoutShifts)
    const page = await context.newPage()
    const session = await context.newCDPSession(page)
    await session.send('Performance.enable')
    await page.goto(url)
    await page.getByText('Ready offline').waitFor()
    await session.send('Emulation.setCPUThrottlingRate', { rate: 4 })

    const costs: number[] = []
    for (const route of ROUNDS) {
      await page.goto(url + route)
      await page.waitForTimeout(1000)
      costs.push(...(await playRound(page, session, hand)))
      await page.waitForSelector('.result')
      await page.waitForTimeout(1000)
    }
    report(`Main-thread work per key by ${hand}, CPU slowed 4×, median`, percentile(costs, 50), 'ms')
    report(`  the same, 95th percentile of ${costs.length}`, percentile(costs, 95), 'ms', { atMost: 16 })
    const shift = await page.evaluate(() => Number(sessionStorage.getItem('shift')))
    report(`Layout shift over the first load and ${ROUNDS.length} whole rounds`, shift, '', { atMost: 0 })
    await context.close()
  }
}

async function playRound(page: Page, session: CDPSession, hand: 'keyboard' | 'touch'): Promise<number[]> {
  const centres = await page.$$eval('[data-key]', (keys) =>
    keys.map((key) => {
      const { x, y, width, height } = key.getBoundingClientRect()
      return { name: key.getAttribute('data-key'), x: x + width / 2, y: y + height / 2 }
    }),
  )
  const busyTime = async (): Promise<number> => {
    const { metrics } = await session.send('Performance.getMetrics')
    return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN)
  }
  const costs: number[] = []
  let before = await busyTime()
  for (const key of KEYS) {
    const centre = centres.find(({ name }) => name === key.toLowerCase())
    await (hand === 'touch' && centre ? page.touchscreen.tap(centre.x, centre.y) : page.keyboard.press(key))
    await new Promise((resolve) => setTimeout(resolve, KEY_INTERVAL))
    const after = await busyTime()
    costs.push(after - before)
    before = after
  }
  return costs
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
