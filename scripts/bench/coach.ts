import type { Page } from 'playwright-core'
import { playedCode } from '../../src/core/played-round.ts'
import { ENGLISH_FIVE, type PackId, packName } from '../../src/core/word-pack.ts'
import { readLexicon } from '../words/read.ts'
import { type Bench, newProfile, percentile } from './bench.ts'
import { type BenchRound, variedRounds } from './coach-rounds.ts'
import { peakWorkerMegabytes } from './worker-memory.ts'

/** Milliseconds from following the link until the page holds the result. */
interface Timing {
  readonly first: number
  readonly final: number
  readonly isNarrow: boolean
  readonly longTasks: number
}

interface Targets {
  readonly rounds: number
  readonly first: number
  /** Of the final result. */
  readonly median?: number
  readonly slowest?: number
  readonly megabytes: number
}

export function measure(bench: Bench): Promise<void> {
  return measureReviews(bench, ENGLISH_FIVE, {
    rounds: 60,
    first: 200,
    median: 600,
    slowest: 3000,
    megabytes: 120,
  })
}

export async function measureReviews(
  { browser, url, report }: Bench,
  pack: PackId,
  targets: Targets,
): Promise<void> {
  const context = await newProfile(browser, { reducedMotion: 'reduce' })
  const page = await context.newPage()
  await page.goto(url)
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated')

  const runs: (Timing & { round: BenchRound })[] = []
  for (const round of variedRounds(readLexicon(pack), targets.rounds)) {
    await dropWorker(page, url)
    runs.push({ round, ...(await review(page, round)) })
  }
  let megabytes = 0
  for (const { round } of runs.toSorted((a, b) => b.final - a.final).slice(0, 3)) {
    await dropWorker(page, url)
    megabytes = Math.max(megabytes, await peakWorkerMegabytes(browser, page, () => review(page, round)))
  }
  await context.close()

  const of = (field: 'first' | 'final' | 'longTasks'): number[] => runs.map((run) => run[field])
  const atMost = (limit: number | undefined) => (limit ? { atMost: limit } : undefined)
  const narrow = (sensible: boolean): number =>
    runs.filter(({ isNarrow, round }) => isNarrow && round.hasSensibleOpener === sensible).length
  report(`Rounds of ${packName(pack)} reviewed, each from a cold worker`, runs.length, '')
  report('First result, 95th percentile', percentile(of('first'), 95), 'ms', { atMost: targets.first })
  report('Final result, median', percentile(of('final'), 50), 'ms', atMost(targets.median))
  report('Final result, slowest', Math.max(...of('final')), 'ms', atMost(targets.slowest))
  report('Reviews with a row searched only narrowly, after a sensible opener', narrow(true), '')
  report('The same, after a bad opener', narrow(false), '')
  report(
    'Main-thread tasks over 50 ms',
    of('longTasks').reduce((sum, count) => sum + count),
    '',
    { atMost: 0 },
  )
  report("Worker's heap and buffers, peak in the three slowest rounds", megabytes, 'MB', {
    atMost: targets.megabytes,
  })
}

/** Loads Coach with no history, which needs no worker, and lets it settle. */
async function dropWorker(page: Page, url: string): Promise<void> {
  await page.goto(`${url}#/coach`)
  await page.reload()
  await page.getByLabel('Guesses').waitFor()
  await page.waitForTimeout(300)
  if (page.workers().length > 0) throw new Error('The worker is running before a review was asked for.')
}

function review(page: Page, round: BenchRound): Promise<Timing> {
  return page.evaluate(async (code) => {
    let longTasks = 0
    new PerformanceObserver((list) => {
      longTasks += list.getEntries().length
    }).observe({ type: 'longtask' })
    const started = performance.now()
    const until = (selector: string): Promise<number> =>
      new Promise((resolve) => {
        const check = (): unknown => document.querySelector(selector) && resolve(performance.now() - started)
        new MutationObserver(check).observe(document.body, {
          subtree: true,
          childList: true,
          attributes: true,
        })
      })
    const arrivals = Promise.all([until('[data-review-row]'), until('[data-review=final]')])
    location.hash = `#/coach/game/${code}`
    const [first, final] = await arrivals
    await new Promise((resolve) => setTimeout(resolve, 100))
    return { first, final, longTasks, isNarrow: document.querySelector('[data-depth=narrow]') !== null }
  }, playedCode(round))
}
