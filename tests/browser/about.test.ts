import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, inject, test } from 'vitest'
import { useApp } from './harness/app.ts'
import { LOOKS, lookFaults, openFolds } from './harness/looks.ts'
import { builtVersion } from './harness/stored.ts'

const app = useApp()
const version = builtVersion(inject('build'))
const built = (path) => readFileSync(join(inject('build'), path), 'utf8')
const wordsOf = (text) => text.trim().split(/\s+/).join(' ')
const textsIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => pattern.test(path))
    .map((path) => readFileSync(join(folder, path), 'utf8'))

test("offline, About gives the version and every notice word for word, the Cryptics Dictionary's unfolded", async () => {
  const page = await app.openOffline('#/about')
  const text = await page.locator('main').innerText()
  expect(text).toContain(`Fivefold ${version}`)
  expect(text).toMatch(/independent.*New York Times/)
  await page.locator('[data-notice=ukacd]').getByText('J Ross Beresford').waitFor({ state: 'visible' })

  await openFolds(page)
  const files = readdirSync(join(inject('build'), 'notices'))
  expect(files).toEqual(expect.arrayContaining(['scowl.txt', 'wordnet.txt', 'libraries.txt']))
  for (const file of files) {
    const notice = page.locator(`[data-notice="${file.replace('.txt', '')}"]`)
    await expect.poll(async () => wordsOf(await notice.innerText())).toBe(wordsOf(built(`notices/${file}`)))
  }
})

test('a notice that cannot be fetched says so', async () => {
  const before = (context) => context.route('**/notices/ukacd.txt', (route) => route.abort())
  const page = await app.open('#/about', { before, expectsErrors: true })
  await expect
    .poll(() => page.locator('.about-cryptics [role=alert]').textContent())
    .toContain('not on your device yet')
})

test('the notices name what the app imports and the parts of Workbox in the build, and no other library', () => {
  const named = (texts, pattern) =>
    texts.flatMap((text) => [...text.matchAll(pattern)].map(([, name]) => name))
  const imported = named(textsIn('src', /\.tsx?$/), /(?:from |import\()'((?:@[\w-]+\/)?\w[\w-]*)['/]/g)
  const workbox = named(textsIn(inject('build'), /\.js$/), /workbox:([a-z-]+):\d/g).map(
    (part) => `workbox-${part}`,
  )
  const headings = built('notices/libraries.txt').match(/^== .* ==$/gm)
  const noticed = named(headings, /(\S+) \d+\.\d+/g).filter((name) => name !== 'vite' && name !== 'rolldown')
  expect(workbox).toContain('workbox-precaching')
  const theirs = imported
    .map((name) => JSON.parse(readFileSync(`node_modules/${name}/package.json`, 'utf8')))
    // What d3-dsv depends on is for its commands, and never reaches the app.
    .flatMap(({ dependencies = {}, bin }) => (bin ? [] : Object.keys(dependencies)))
    .filter((name) => !name.startsWith('@types/'))
  expect(new Set(noticed)).toEqual(new Set([...imported, ...theirs, ...workbox]))
})

test.each(LOOKS)('About is clean in %s, with every notice open', async (_, options) => {
  const page = await app.open('#/about', options)
  await openFolds(page)
  await expect.poll(() => page.locator('[data-notice] > p:only-child:empty').count()).toBe(0)
  expect(await lookFaults(page)).toEqual([])
})
