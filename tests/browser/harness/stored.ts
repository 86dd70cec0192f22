import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { versionOf } from '../../../scripts/build/page.ts'
import { returnToPage } from './app.ts'
import { untilHeading } from './waiting.ts'

export const builtVersion = (build) => versionOf(readFileSync(join(build, 'index.html'), 'utf8'))
/** Matches the paths of the built files that hold some text. */
export function filesHolding(build, text) {
  const holds = (name) => readFileSync(join(build, 'assets', name), 'utf8').includes(text)
  const names = readdirSync(join(build, 'assets')).filter(holds)
  expect(names).not.toEqual([])
  return new RegExp(names.join('|'))
}
export const runningVersion = (page) => page.getAttribute('html', 'data-build')
export const offer = (page) => page.getByRole('button', { name: /^Update/ })

/** For polls that return to the page. Each return counts the stored files, and many a second would starve a download. */
export const RETURNING = { timeout: 60_000, interval: 1500 }

/** Returns to the page until it offers an update: one check may join the browser's own, begun before the release. */
export function untilOffered(page) {
  return expect.poll(() => returnToPage(page).then(() => offer(page).count()), RETURNING).toBe(1)
}

export async function accept(page) {
  await offer(page).waitFor({ timeout: 60_000 })
  await Promise.all([page.waitForEvent('load'), offer(page).click()])
  await untilHeading(page)
}

/** Deletes every cache, as eviction does. */
export function evict(page) {
  return page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name)
  })
}

/** The scripts and styles in all caches together are that build's, once each. */
export function expectOnlyFilesOf(build, page) {
  const storedAssets = () =>
    page.evaluate(async () => {
      const lists = await Promise.all(
        (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
      )
      return lists
        .flat()
        .flatMap(({ url }) => /assets\/(.*)/.exec(url)?.[1] ?? [])
        .sort()
    })
  return expect.poll(storedAssets, { timeout: 60_000 }).toEqual(readdirSync(join(build, 'assets')).sort())
}

/** Whether Settings, which must be open, comes to say that the app is stored. */
export async function saysStored(page) {
  const said = await page.getByText(/^(Stored on this device|Not stored for offline)/).textContent()
  return said.startsWith('Stored')
}
