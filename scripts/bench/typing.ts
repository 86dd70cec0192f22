import { setTimeout as sleep } from 'node:timers/promises'
import type { Browser, Page } from 'playwright-core'
import { type Bench, byTurns, newProfile, percentile, reportAgainstRelease } from './bench.ts'

/** None is an answer, so every round runs to six rows. */
const WORDS = ['soare', 'roate', 'tarse', 'salet', 'guano', 'snafu']
const ROUNDS = ['#/', '#/guess/2026-01-01']

/** A brisk typist's pace, and time for a row to be revealed and saved. */
const AFTER_LETTER = 150
const AFTER_ENTER = 800

type Hand = 'keyboard' | 'touch'

/** Main-thread CPU, in ms, from a key until the next: its release, its animation and the saving too. */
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
    reportAgainstRelease(bench, `By ${hand}: main-thread CPU for a letter`, times('letter'), 0.7)
    report('  a bare page that only prints the key', await letterOnBarePage(browser, hand), 'ms')
    reportAgainstRelease(bench, `By ${hand}: main-thread CPU for Enter`, times('enter'), 1)
    const shift = await pages[0]?.evaluate(() => Number(sessionStorage.getItem('shift')))
    report(`  layout shift over the first load and ${ROUNDS.length} whole rounds`, shift ?? Number.NaN, '', {
      atMost: 0,
    })
    for (const page of pages) await page.context().close()
  }
}

/** What the browser itself costs on this machine, to compare with. */
async function letterOnBarePage(browser: Browser, hand: Hand): Promise<number> {
  const page = await (await newProfile(browser)).newPage()
  const keys = [...new Set(WORDS.join('')), 'enter'].map((key) => `<button data-key="${key}">${key}</button>`)
  await page.setContent(`${keys.join(' ')}<p>a</p><script>
    onkeydown = onpointerdown = () => document.querySelector('p').append('a')
    addEventListener('touchend', (event) => event.preventDefault())
  </script>`)
  const typeRow = await typistOn(page, hand)
  const letters: number[] = []
  for (const word of WORDS) letters.push((await typeRow(word)).letter)
  await page.context().close()
  return percentile(letters, 50)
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
  const workFor = async (keys: readonly string[], pause: number): Promise<number> => {
    const start = await cpuTime()
    for (const key of keys) {
      const centre = centres.find(({ name }) => name === key.toLowerCase())
      await (hand === 'touch' && centre ? page.touchscreen.tap(centre.x, centre.y) : page.keyboard.press(key))
      await sleep(pause)
    }
    return ((await cpuTime()) - start) / keys.length
  }
  return async (word) => ({
    letter: await workFor([...word], AFTER_LETTER),
    enter: await workFor(['Enter'], AFTER_ENTER),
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
