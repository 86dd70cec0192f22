import type { Browser, BrowserContext, BrowserContextOptions } from 'playwright-core'
import { PHONE } from '../drive/chromium.ts'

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
