import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { type Bench, newProfile } from './bench.ts'

const KB = 1000

export async function measure({ browser, url, folder, report }: Bench): Promise<void> {
  const gzipped = (files: Iterable<string>): number =>
    [...new Set(files)].reduce((sum, file) => sum + gzipSync(readFileSync(join(folder, file))).length, 0) / KB

  const context = await newProfile(browser)
  const page = await context.newPage()
  await page.goto(url)
  await page.getByText('Ready offline').waitFor()
  const { early, precached } = await page.evaluate(async () => {
    // The page's own links are relative, and those that Vite adds later are not.
    const linked = document.querySelectorAll('head > :is([src^="./assets"], [href^="./assets"])')
    const requests = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    )
    return {
      early: [...linked].map(
        (tag) => new URL(tag.getAttribute('src') ?? tag.getAttribute('href') ?? '', location.href).href,
      ),
      precached: requests.flat().map((request) => request.url),
    }
  })
  await context.close()

  const fileOf = (address: string): string => address.slice(url.length).replace(/\?.*/, '')
  // The browser fetches the icon and the manifest when it pleases, so they always count.
  const firstLoad = ['index.html', 'icon.svg', 'manifest.webmanifest', ...early.map(fileOf)]
  report('Fetched before the board takes letters, gzipped', gzipped(firstLoad), 'KB')
  report('The whole offline app, gzipped', gzipped(['sw.js', ...precached.map(fileOf)]), 'KB', {
    atMost: 1300,
  })
}
