import fc from 'fast-check'
import { expect, inject, onTestFinished, test } from 'vitest'
import { guessAnswer } from '../words/english.ts'
import { go, returnToPage, TODAY, useApp } from './harness/app.ts'
import { otherBuild } from './harness/other-builds.ts'
import { alertText, boardStatus, typeWords } from './harness/play.ts'
import {
  accept,
  builtVersion,
  evict,
  expectOnlyFilesOf,
  filesHolding,
  offer,
  RETURNING,
  runningVersion,
  saysStored,
  untilOffered,
} from './harness/stored.ts'
import { TOUR } from './harness/tour.ts'
import { untilIdle } from './harness/waiting.ts'

const app = useApp()
const builds = [inject('build'), await otherBuild('buildWithEmail'), await otherBuild('buildWithContactPage')]
const [first, second, third] = builds

const cutOff = (host, paths = /./) => host.fail(paths, (response) => response.destroy())
const untilSaid = (page, isStored) =>
  expect.poll(() => returnToPage(page).then(() => saysStored(page)), RETURNING).toBe(isStored)

async function storedApp(route = '#/') {
  const host = await app.ownHost()
  const page = await app.open(route, { host, serviceWorkers: 'allow', expectsErrors: true })
  await page.getByText('Ready offline').waitFor({ timeout: 60_000 })
  return { host, page }
}

/** Else the browser's own cache could stand in for a file that the app has lost. */
async function clearBrowserCache(page) {
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache')
}

const ROUTES = new Set(TOUR.map(([route]) => route))
const toured = new Set()

/**
 * Starts the app in a new tab, and asks for every file that its page leads to. The same files make the same
 * routes, so each version's routes are opened only the first time.
 */
async function expectEveryRouteStarts(context, url) {
  const page = await context.newPage()
  await clearBrowserCache(page)
  await page.goto(url)
  await page.waitForSelector('[data-board]')
  const version = await runningVersion(page)
  for (const route of toured.has(version) ? [] : ROUTES) {
    await go(page, route)
    expect(await alertText(page), route).not.toMatch(/not on your device|fault of its own/)
  }
  toured.add(version)
  // Routes fetch some files only later: the worker's script, a dialog, a result.
  const lost = await page.evaluate(async () => {
    const paths = new Set()
    const lost = []
    const ask = async (path) => {
      if (paths.has(path)) return
      paths.add(path)
      const response = await fetch(path).catch(() => undefined)
      if (!response?.ok) lost.push(path)
      const text = (await response?.text()) ?? ''
      const names = [...text.matchAll(/(?<=[/`"])(\w+-)?[\w-]{8}\.(js|css)(?=[`"])/g)]
      await Promise.all(names.map(([name]) => ask(`assets/${name}`)))
    }
    await ask('./')
    return paths.size > 50 ? lost : ['too few files were found']
  })
  expect(lost).toEqual([])
  await page.close()
}

test('after an eviction the app does not say that it is stored, and one visit stores it again', async () => {
  const { host, page } = await storedApp('#/settings')
  await go(page, '#/')
  cutOff(host)
  await evict(page)
  await go(page, '#/settings')
  expect(await saysStored(page)).toBe(false)

  await page.goto('about:blank')
  host.fail(undefined)
  await page.goto(host.url)
  await page.getByText('Ready offline').waitFor({ timeout: 60_000 })
  await host.stop()
  await expectEveryRouteStarts(page.context(), host.url)
})

test('an open tab fetches evicted files as soon as the connection is back', async () => {
  const { host, page } = await storedApp('#/settings')
  cutOff(host)
  await evict(page)
  await untilSaid(page, false)
  host.fail(undefined)
  await expect
    .poll(
      () => page.evaluate(() => dispatchEvent(new Event('online'))).then(() => saysStored(page)),
      RETURNING,
    )
    .toBe(true)
  await expectOnlyFilesOf(first, page)
})

test('after an eviction and a release, one visit stores the new version, with nothing to accept', async () => {
  const { host, page } = await storedApp()
  await evict(page)
  await page.goto('about:blank')
  host.deploy(second)
  await page.goto(host.url)
  await page.getByText('Ready offline').waitFor({ timeout: 60_000 })
  await host.stop()
  expect(await offer(page).count()).toBe(0)
  await expectEveryRouteStarts(page.context(), host.url)
})

test("accepting version 2 while version 3 downloads deletes none of version 3's files", async () => {
  const { host, page } = await storedApp()
  host.deploy(second)
  await untilOffered(page)
  host.deploy(third)
  const held = []
  host.fail(/index\.html/, (response) => held.push(response))
  await expect.poll(() => returnToPage(page).then(() => held.length), RETURNING).toBeGreaterThan(0)
  await accept(page)
  host.fail(undefined)
  for (const response of held) response.writeHead(307, { Location: 'index.html?again' }).end()

  await accept(page)
  await host.stop()
  await expectOnlyFilesOf(third, page)
  await expectEveryRouteStarts(page.context(), host.url)
})

test('a stored page whose script is gone from the device and the host gives way to the new release', async () => {
  const { host, page } = await storedApp()
  await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0])
    await cache.delete(document.querySelector('script[src]').src)
  })
  await page.goto('about:blank')
  await clearBrowserCache(page)
  host.deploy(second)
  await page.goto(host.url, { waitUntil: 'commit' })
  await page.waitForSelector('[data-board]')
  expect(await runningVersion(page)).toBe(builtVersion(second))
})

test.each([
  ['script', /assets\/index-/],
  ['text', filesHolding(first, 'Not downloaded yet')],
])('a first visit whose %s cannot be downloaded says so', async (_, file) => {
  const host = await app.ownHost()
  cutOff(host, file)
  const context = await app.browser.newContext()
  onTestFinished(() => context.close())
  const page = await context.newPage()
  await page.goto(host.url)
  await page.getByRole('alert').filter({ hasText: 'could not be downloaded' }).waitFor()
})

test('a lost round shows its answer when its result could not be downloaded', async () => {
  const host = await app.ownHost()
  cutOff(host, filesHolding(first, 'result feat'))
  const page = await app.open('#/', { host, expectsErrors: true })
  await typeWords(page, 'soare')
  await host.stop()
  await typeWords(page, 'roate', 'tarse', 'salet', 'guano', 'snafu')
  expect(await boardStatus(page)).toBe('lost')
  await page.getByText(`It was ${guessAnswer(TODAY).toUpperCase()}`).waitFor()
})

test('on a host that does not add the last slash, the app plays, is stored and starts offline', async () => {
  const host = await app.ownHost()
  const address = `${host.url.slice(0, -1)}?from=chat#/guess/practice`
  const page = await app.open(address, { serviceWorkers: 'allow', expectsErrors: true })
  await typeWords(page, 'guano')
  expect(page.url()).toBe(`${host.url}?from=chat#/guess/practice`)
  await page.getByText('Ready offline').waitFor({ timeout: 60_000 })
  await host.stop()
  await page.evaluate(() => location.assign('#/stats'))
  await page.waitForSelector('[data-stat=played]')
})

test('Safari is told of its seven days, unless the app is on the home screen', async () => {
  const warnings = async (options) => {
    const page = await app.open('#/settings', options)
    await page.getByRole('heading', { name: 'This app' }).waitFor()
    await untilIdle(page)
    return page.getByText('after seven days without a visit').count()
  }
  const iphone = 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Mobile Safari/604.1'
  const mac = 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15'
  const install = (context) => context.addInitScript(() => Object.assign(navigator, { standalone: true }))
  expect(await warnings({ userAgent: iphone })).toBe(1)
  expect(await warnings({ userAgent: iphone, before: install })).toBe(0)
  expect(await warnings({ userAgent: `${mac} Version/18.0 Safari/605.1.15`, hasTouch: false })).toBe(1)
  expect(await warnings({ userAgent: `${mac} Chrome/140.0 Safari/537.36`, hasTouch: false })).toBe(0)
})

const SEED = Number(process.env.SEED ?? 5)
const STEPS = Number(process.env.STEPS ?? 30)

test(`through random releases, updates, evictions and lost connections, "stored" is true (seed ${SEED})`, async () => {
  let { host, page } = await storedApp('#/settings')
  let deployed = first
  let isOnline = true
  let lostPaths: RegExp | undefined
  const connect = () =>
    isOnline && !lostPaths ? host.fail(undefined) : cutOff(host, isOnline ? lostPaths : /./)
  // A new tab each time: a start that fails leaves the browser's own error page, which comes when it pleases.
  const visit = async () => {
    const last = page
    page = await last.context().newPage()
    await last.close()
    await page.goto(`${host.url}#/settings`).catch(() => undefined)
  }
  const isRunning = () => page.url().startsWith(host.url)
  const ACTIONS = {
    async release(pick) {
      deployed = builds.filter((build) => build !== deployed)[pick % 2]
      host.deploy(deployed)
      if (isOnline && !lostPaths && isRunning())
        await page.evaluate(async () => {
          await (await navigator.serviceWorker.getRegistration())?.update().catch(() => {})
        })
    },
    async update() {
      if (await offer(page).count())
        await offer(page)
          .click({ timeout: 2000 })
          .catch(() => undefined)
    },
    evictAll: () => isRunning() && evict(page),
    evictOneFile: (pick) =>
      isRunning() &&
      page.evaluate(async (pick) => {
        const names = await caches.keys()
        if (names.length === 0) return
        const cache = await caches.open(names[pick % names.length])
        const files = await cache.keys()
        if (files.length > 0) await cache.delete(files[pick % files.length])
      }, pick),
    loseConnection() {
      isOnline = false
    },
    loseSomeFiles(pick) {
      lostPaths = [/index\.html/, /assets\/[a-c]/, /\.png/][pick % 3]
    },
    reconnect() {
      isOnline = true
      lostPaths = undefined
    },
    visit,
  }
  const names = [...Object.keys(ACTIONS), 'release', 'update', 'reconnect', 'reconnect']
  const steps = fc.sample(fc.tuple(fc.noBias(fc.constantFrom(...names)), fc.nat(999)), {
    seed: SEED,
    numRuns: STEPS,
  })

  /** Opens Settings afresh, as a player would who wants to know. An accepted update may reload it meanwhile. */
  const claim = async () => {
    if (!isRunning()) return false
    const said = page.getByText(/^(Stored on this device|Not stored for offline)|not on your device/).first()
    await go(page, '#/settings')
    return (await said.textContent()).startsWith('Stored')
  }
  const claims = []
  const story = []
  for (const [name, pick] of steps) {
    story.push(`${name}(${pick})`)
    await ACTIONS[name](pick)
    connect()
    if (!isRunning()) await visit()
    if (isRunning()) await returnToPage(page).catch(() => undefined)
    const isClaimed = await claim().catch(() => page.waitForLoadState().then(claim))
    claims.push(isClaimed)
    if (!isClaimed) continue
    cutOff(host)
    await expectEveryRouteStarts(page.context(), host.url).catch((cause) => {
      throw new Error(`After ${story.join(', ')}`, { cause })
    })
    connect()
  }
  expect(new Set(claims)).toEqual(new Set([true, false]))

  ACTIONS.reconnect()
  connect()
  await visit()
  await expect
    .poll(
      () =>
        returnToPage(page)
          .then(claim)
          .catch(() => false),
      RETURNING,
    )
    .toBe(true)
  await host.stop()
  await expectEveryRouteStarts(page.context(), host.url)
})
