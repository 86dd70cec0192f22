import { setTimeout } from 'node:timers/promises'
import type { Page } from 'playwright-core'
import type { Profile } from './disk-profile.ts'

const LOADS = 72

/** Chromium closes a site's database files two seconds after their last use. */
const UNTIL_DATABASE_CLOSES = 2100

/** Time for one browser to finish its work before the next is timed. */
const SETTLE = 200

function restartAll(profiles: readonly Profile[]): Promise<unknown> {
  return Promise.all(profiles.map((profile) => profile.restart()))
}

/** The ways of coming to the app, each as what happens before every turn of loads. */
export const VISITS: Record<string, (profiles: readonly Profile[]) => Promise<unknown>> = {
  'on a reload': async () => {},
  'from a closed database': () => setTimeout(UNTIL_DATABASE_CLOSES),
  'in a browser just started': restartAll,
}

async function boardTime(page: Page, url: string): Promise<number> {
  await page.goto(url)
  const time = await (await page.waitForFunction(() => Reflect.get(globalThis, 'boardAt'))).jsonValue()
  await page.goto('about:blank')
  return Number(time)
}

/** Steadier than the median, and as blind to outliers. */
function meanOfMiddleHalf(values: readonly number[]): number {
  const quarter = Math.floor(values.length / 4)
  const middle = values.toSorted((a, b) => a - b).slice(quarter, values.length - quarter)
  return middle.reduce((sum, value) => sum + value, 0) / middle.length
}

/** Each profile's time. They take turns at going first, so that the machine's noise falls on all alike. */
export async function boardTimes(
  profiles: readonly Profile[],
  url: string,
  prepare: (profiles: readonly Profile[]) => Promise<unknown>,
): Promise<number[]> {
  const times = new Map(profiles.map((profile): [Profile, number[]] => [profile, []]))
  // None then carries the heap of an import.
  await restartAll(profiles)
  for (let load = 0; load < LOADS; load++) {
    await prepare(profiles)
    const first = load % profiles.length
    for (const profile of [...profiles.slice(first), ...profiles.slice(0, first)]) {
      await setTimeout(SETTLE)
      times.get(profile)?.push(await boardTime(profile.page, url))
    }
  }
  return [...times.values()].map(meanOfMiddleHalf)
}
