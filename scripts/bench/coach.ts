import type { Browser, Page } from 'playwright-core'
import { guessCode } from '../../src/core/guess-code.ts'
import { RULE_NAMES } from '../../src/ui/wording.ts'
import { readLexicon } from '../words/read.ts'
import { type Bench, newProfile, percentile } from './bench.ts'
import { type BenchRound, variedRounds } from './coach-rounds.ts'

/** Milliseconds from the moment that the worker is asked for until the page holds the result. */
interface Timing {
  readonly first: number
  readonly final: number
  readonly isCutShort: boolean
  readonly longTasks: number
}

export async function measure({ browser, url, report }: Bench): Promise<void> {
  const context = await newProfile(browser, { reducedMotion: 'reduce' })
  const page = await context.newPage()
  await page.goto(url)
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated')

  const runs: (Timing & { round: BenchRound; route: string })[] = []
  for (const round of variedRounds(readLexicon())) {
    const route = await play(page, url, round)
    await dropWorker(page, url)
    runs.push({ round, route, ...(await coach(page, route)) })
  }

  // Asking for the heap's size interrupts the worker, so memory has runs of its own.
  let megabytes = 0
  for (const { route } of runs.toSorted((a, b) => b.final - a.final).slice(0, 5)) {
    await dropWorker(page, url)
    megabytes = Math.max(megabytes, await peakWorkerMegabytes(browser, page, () => coach(page, route)))
  }
  await context.close()

  const cutShort = (sensible: boolean): number =>
    runs.filter(({ isCutShort, round }) => isCutShort && round.hasSensibleOpener === sensible).length
  const finals = runs.map(({ final }) => final)
  report('Rounds coached, each from a cold worker', runs.length, '', { atLeast: 50 })
  report(
    'First result, 95th percentile',
    percentile(
      runs.map(({ first }) => first),
      95,
    ),
    'ms',
    { atMost: 150 },
  )
  report('Final result, median', percentile(finals, 50), 'ms', { atMost: 400 })
  report('Final result, slowest', Math.max(...finals), 'ms', { atMost: 3000 })
  report('Searches cut short after a sensible opener', cutShort(true), '', { atMost: 0 })
  report('Searches cut short after a bad opener', cutShort(false), '')
  report(
    'Main-thread tasks over 50 ms',
    runs.reduce((sum, run) => sum + run.longTasks, 0),
    '',
    { atMost: 0 },
  )
  report("Worker's heap and buffers, peak in the five slowest rounds", megabytes, 'MB', { atMost: 100 })
}

/** Plays the round as a Custom puzzle, and returns the route of its coach. */
async function play(page: Page, url: string, { answer, rows, rule }: BenchRound): Promise<string> {
  await page.goto(`${url}#/settings`)
  await page.getByRole('radio', { name: RULE_NAMES[rule] }).check()
  await page.goto(
    `${url}#/guess/custom/${guessCode({ answer, message: rows.map(({ word }) => word).join() })}`,
  )
  await page.waitForSelector('[data-board]')
  for (const { word } of rows) await page.keyboard.type(`${word}\n`)
  return (await page.getByRole('link', { name: 'Ask the coach' }).getAttribute('href')) ?? ''
}

/** Loads a page that needs no worker, and lets it settle. */
async function dropWorker(page: Page, url: string): Promise<void> {
  await page.goto(`${url}#/guess/create`)
  await page.reload()
  await page.getByLabel('Secret word').waitFor()
  await page.waitForTimeout(300)
  if (page.workers().length > 0) throw new Error('The worker is running before the coach was opened.')
}

function coach(page: Page, route: string): Promise<Timing> {
  return page.evaluate(async (hash) => {
    let started = Number.NaN
    let longTasks = 0
    globalThis.Worker = new Proxy(Worker, {
      construct(target, args) {
        started = performance.now()
        return Reflect.construct(target, args)
      },
    })
    new PerformanceObserver((list) => {
      longTasks += list.getEntries().length
    }).observe({ type: 'longtask' })
    const until = (selector: string): Promise<number> =>
      new Promise((resolve) => {
        const check = (): unknown => document.querySelector(selector) && resolve(performance.now() - started)
        new MutationObserver(check).observe(document.body, {
          subtree: true,
          childList: true,
          attributes: true,
        })
      })
    const arrivals = Promise.all([until('[data-coach-row]'), until('[data-coach=final]')])
    location.hash = hash
    const [first, final] = await arrivals
    await new Promise((resolve) => setTimeout(resolve, 100))
    return { first, final, longTasks, isCutShort: document.querySelector('[data-searched=false]') !== null }
  }, route)
}

async function peakWorkerMegabytes(
  browser: Browser,
  page: Page,
  work: () => Promise<unknown>,
): Promise<number> {
  const devtools = await browser.newBrowserCDPSession()
  const working = work()
  await page.waitForSelector('[data-coach-row]')
  const { targetInfos } = await devtools.send('Target.getTargets')
  const targetId = targetInfos.find(({ type }) => type === 'worker')?.targetId ?? ''
  const { sessionId } = await devtools.send('Target.attachToTarget', { targetId })
  const sample = (): Promise<number> =>
    new Promise((resolve, reject) => {
      const hear = ({ message }: { message: string }): void => {
        const reply: { id?: number; result?: { totalSize: number; backingStorageSize: number } } =
          JSON.parse(message)
        // The worker's own events arrive this way too, without an id.
        if (reply.id === undefined) return
        devtools.off('Target.receivedMessageFromTarget', hear)
        if (reply.result) resolve((reply.result.totalSize + reply.result.backingStorageSize) / 2 ** 20)
        else reject(new Error(`The worker's heap could not be read: ${message}`))
      }
      devtools.on('Target.receivedMessageFromTarget', hear)
      const message = JSON.stringify({ id: 1, method: 'Runtime.getHeapUsage' })
      devtools.send('Target.sendMessageToTarget', { sessionId, message }).catch(reject)
    })
  let peak = 0
  for (let isDone = false; !isDone; ) {
    isDone = await Promise.race([working.then(() => true), page.waitForTimeout(40).then(() => false)])
    peak = Math.max(peak, await sample())
  }
  await devtools.detach()
  return peak
}
