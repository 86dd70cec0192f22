import type { Browser, BrowserContext, BrowserContextOptions } from 'playwright-core'
import { PHONE } from '../drive/chromium.ts'
import { hostBuild } from '../drive/host.ts'
import { releaseBuild, SECOND_RELEASE } from '../drive/releases.ts'

/** What each section's `measure` is handed. */
export interface Bench {
  readonly browser: Browser
  /** Where the production build is served, and where it lies. */
  readonly url: string
  readonly folder: string
  /** From the command line: word lists to measure the engine on. */
  readonly paths: Partial<Record<'answers' | 'accepted', string>>
  report(name: string, value: number, unit: string, target?: { atMost: number } | { atLeast: number }): void
}

/** By nearest rank: `percentile(values, 50)` is the median. */
export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1] ?? Number.NaN
}

/** A fresh phone-sized profile. */
export async function newProfile(
  browser: Browser,
  options: BrowserContextOptions = {},
): Promise<BrowserContext> {
  const context = await browser.newContext({ ...PHONE, ...options })
  // tsx wraps named functions in this call, which a function sent to the page would not find.
  await context.addInitScript('globalThis.__name = (named) => named')
  return context
}

/**
 * Measures this build and the last release by turns, each going first in every other turn, so that the
 * machine's noise falls on both alike. `prepare` is handed a build's address, and returns its measuring.
 */
export async function byTurns<Figure>(
  url: string,
  turns: number,
  prepare: (url: string) => Promise<(turn: number) => Promise<Figure>>,
): Promise<{ now: Figure[]; before: Figure[] }> {
  const host = await hostBuild(releaseBuild(SECOND_RELEASE))
  try {
    const now = { measure: await prepare(url), figures: [] as Figure[] }
    const before = { measure: await prepare(host.url), figures: [] as Figure[] }
    for (let turn = 0; turn < turns; turn++)
      for (const { measure, figures } of turn % 2 ? [now, before] : [before, now])
        figures.push(await measure(turn))
    return { now: now.figures, before: before.figures }
  } finally {
    await host.stop()
  }
}

const AVERAGES = {
  median: (values: readonly number[]) => percentile(values, 50),
  mean: (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / values.length,
}

/** Reports both builds' averages, and holds their ratio to `atMost`. */
export function reportAgainstRelease(
  { report }: Bench,
  name: string,
  times: { now: readonly number[]; before: readonly number[] },
  average: keyof typeof AVERAGES,
  atMost: number,
): void {
  const [now, before] = [AVERAGES[average](times.now), AVERAGES[average](times.before)]
  report(`${name}, ${average} of ${times.now.length}`, now, 'ms')
  report(`  release ${SECOND_RELEASE}, by turns`, before, 'ms')
  report('  ratio', now / before, '', { atMost })
}
