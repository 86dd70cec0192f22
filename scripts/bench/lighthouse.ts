import { setTimeout as sleep } from 'node:timers/promises'
import lighthouse from 'lighthouse'
import puppeteer from 'puppeteer-core'
import { launchOptions } from '../drive/chromium.ts'
import { type Bench, percentile } from './bench.ts'

const RUNS = 3
const STARTING_TIME = 3000

const TARGETS = { performance: 99, accessibility: 100, 'best-practices': 100, seo: undefined }

const TIMINGS = ['first-contentful-paint', 'largest-contentful-paint', 'total-blocking-time']

type Result = NonNullable<Awaited<ReturnType<typeof lighthouse>>>['lhr']

/** Lighthouse's default run, a slow phone on a slow network, of a first visit to today's Guess. */
export async function measure({ url, report }: Bench): Promise<void> {
  const results: Result[] = []
  for (let run = 0; run < RUNS; run++) results.push(await audit(url))
  const median = (read: (result: Result) => number): number => percentile(results.map(read), 50)

  for (const [category, atLeast] of Object.entries(TARGETS)) {
    const score = median((result) => Math.round(100 * (result.categories[category]?.score ?? 0)))
    report(`Lighthouse ${category}, median of ${RUNS}`, score, '', atLeast ? { atLeast } : undefined)
    if (score < (atLeast ?? 0)) for (const line of shortfalls(results, category)) console.log(`    ${line}`)
  }
  for (const timing of TIMINGS) {
    const time = median((result) => result.audits[timing]?.numericValue ?? Number.NaN)
    report(`Lighthouse ${timing}, simulated`, time, 'ms')
  }
  // Lighthouse slows every processor by four, so a slow or busy one scores lower for the same page.
  report(
    "Lighthouse's rating of this processor",
    median((result) => result.environment.benchmarkIndex),
    '',
  )
}

/** In a browser of its own, since Lighthouse drives it through Puppeteer. */
async function audit(url: string): Promise<Result> {
  const { executablePath, args } = launchOptions('whole')
  // Chromium does not start as root with its sandbox on.
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  const browser = await puppeteer.launch({ executablePath, args: [...args, ...asRoot] })
  try {
    const flags = { onlyCategories: Object.keys(TARGETS), disableFullPageScreenshot: true }
    const page = await browser.newPage()
    // The browser's own start would take the processor from the page, and count against it.
    await sleep(STARTING_TIME)
    const run = await lighthouse(url, flags, undefined, page)
    if (!run || run.lhr.runtimeError) throw new Error(`Lighthouse failed: ${run?.lhr.runtimeError?.message}`)
    return run.lhr
  } finally {
    await browser.close()
  }
}

function shortfalls(results: readonly Result[], category: string): Set<string> {
  const audits = results.flatMap(({ categories, audits }) =>
    (categories[category]?.auditRefs ?? []).flatMap(({ id, weight }) => (weight > 0 && audits[id]) || []),
  )
  const short = audits.filter(({ score }) => score !== null && score < 1)
  return new Set(short.map(({ title, displayValue = '' }) => `${title} ${displayValue}`))
}
