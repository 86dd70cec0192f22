import { setTimeout } from 'node:timers/promises'
import type { Browser, Page } from 'playwright-core'
import { type Bench, newProfile, percentile } from './bench.ts'
import { type KeyWork, keyWorkIn, TRACE_CATEGORIES } from './key-work.ts'

/** None is an answer, so every round runs to six rows. One is refused, and rubbed out. */
const ENTRIES = ['soare', 'roate', 'xxxxx', 'tarse', 'salet', 'guano', 'snafu']
const KEYS = ENTRIES.flatMap((entry) => [
  ...entry,
  'Enter',
  ...(entry === 'xxxxx' ? Array<string>(5).fill('Backspace') : []),
])
const ROUNDS = ['#/', '#/guess/2026-01-01', '#/guess/2026-01-02', '#/guess/2026-01-03']

/** A brisk typist's pace. */
const KEY_INTERVAL = 150

const FIRST_EVENTS = { keyboard: 'keydown', touch: 'pointerdown' }

type Hand = keyof typeof FIRST_EVENTS

export async function measure({ browser, url, report }: Bench): Promise<void> {
  for (const hand of ['keyboard', 'touch'] as const) {
    const context = await newProfile(browser)
    await context.addInitScript(watchLayoutShifts)
    const page = await context.newPage()
    await page.goto(url)
    await page.getByText('Ready offline').waitFor()
    await slowDown(page)

    const work: KeyWork[] = []
    for (const route of ROUNDS) {
      await page.goto(url + route)
      await page.waitForTimeout(1000)
      work.push(...(await typeRound(browser, page, hand)))
      await page.waitForSelector('.result')
      await page.waitForTimeout(1000)
    }
    const untilDrawn = work.map((key) => key.untilDrawn)
    const inAll = work.map((key) => key.inAll)
    report(`By ${hand}, CPU slowed 4×: work until a key is drawn, median`, percentile(untilDrawn, 50), 'ms')
    report(`  95th percentile of ${work.length} keys`, percentile(untilDrawn, 95), 'ms', { atMost: 16 })
    report('  with later frames and saving, median', percentile(inAll, 50), 'ms')
    report('  with later frames and saving, 95th percentile', percentile(inAll, 95), 'ms')
    const shift = await page.evaluate(() => Number(sessionStorage.getItem('shift')))
    report(`  layout shift over the first load and ${ROUNDS.length} whole rounds`, shift, '', { atMost: 0 })
    await context.close()

    const bare = (await typeOnBarePage(browser, hand)).map((key) => key.untilDrawn)
    report('  a bare page that only prints the key: until drawn, median', percentile(bare, 50), 'ms')
    report('  a bare page, 95th percentile', percentile(bare, 95), 'ms')
  }
}

/** What the browser itself costs on this machine, to compare with. */
async function typeOnBarePage(browser: Browser, hand: Hand): Promise<KeyWork[]> {
  const context = await newProfile(browser)
  const page = await context.newPage()
  const keys = [...new Set(KEYS)].map((key) => `<button data-key="${key.toLowerCase()}">${key}</button>`)
  await page.setContent(`${keys.join(' ')}<p>a</p><script>
    onkeydown = onpointerdown = () => document.querySelector('p').append('a')
    addEventListener('touchend', (event) => event.preventDefault())
  </script>`)
  await slowDown(page)
  const work: KeyWork[] = []
  for (const _ of ROUNDS) work.push(...(await typeRound(browser, page, hand)))
  await context.close()
  return work
}

async function slowDown(page: Page): Promise<void> {
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 })
}

async function typeRound(browser: Browser, page: Page, hand: Hand): Promise<KeyWork[]> {
  const press = await presserFor(page, hand)
  await browser.startTracing(page, { categories: TRACE_CATEGORIES })
  for (const key of KEYS) {
    await press(key)
    await setTimeout(KEY_INTERVAL)
  }
  return keyWorkIn(await browser.stopTracing(), FIRST_EVENTS[hand])
}

async function presserFor(page: Page, hand: Hand): Promise<(key: string) => Promise<void>> {
  const centres = await page.$$eval('[data-key]', (keys) =>
    keys.map((key) => {
      const { x, y, width, height } = key.getBoundingClientRect()
      return { name: key.getAttribute('data-key'), x: x + width / 2, y: y + height / 2 }
    }),
  )
  return (key) => {
    const centre = centres.find(({ name }) => name === key.toLowerCase())
    return hand === 'touch' && centre ? page.touchscreen.tap(centre.x, centre.y) : page.keyboard.press(key)
  }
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
