import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium } from 'playwright-core'
import { expect, inject, onTestFinished, test } from 'vitest'
import { launchOptions } from '../../scripts/drive/chromium.ts'
import { guessCode } from '../../src/core/guess-code.ts'
import { untilCached, useApp } from './harness/app.ts'
import { alertText, boardStatus, typeWords } from './harness/play.ts'

const app = useApp()

const manifestOf = async (host) => (await fetch(`${host.url}manifest.webmanifest`)).json()

/** From a PNG's header. */
async function sizeOf(url) {
  const response = await fetch(url)
  expect(response.headers.get('Content-Type'), String(url)).toBe('image/png')
  const png = Buffer.from(await response.arrayBuffer())
  return `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`
}

test('under a sub-path, Chromium finds nothing in the way of installing', async () => {
  // An incognito profile, as every other test has, can never install.
  const profile = mkdtempSync(join(tmpdir(), 'fivefold-profile-'))
  const context = await chromium.launchPersistentContext(profile, launchOptions('whole'))
  onTestFinished(async () => {
    await context.close()
    rmSync(profile, { recursive: true, maxRetries: 5 })
  })
  const [page] = context.pages()
  const devTools = await context.newCDPSession(page)
  const obstacles = async () => (await devTools.send('Page.getInstallabilityErrors')).installabilityErrors

  await page.goto(`${app.host.url}notices/scowl.txt`)
  expect(await obstacles()).not.toEqual([])

  await page.goto(app.host.url)
  await untilCached(page)
  expect(await obstacles()).toEqual([])
  const { errors, manifest } = await devTools.send('Page.getAppManifest')
  expect(errors).toEqual([])
  expect(manifest).toMatchObject({ startUrl: app.host.url, scope: app.host.url })
  // Changing the id would make every installed copy a different app.
  expect(manifest.id).toBe(new URL('/fivefold', app.host.url).href)
})

test('every picture that the manifest and the page name is there, at its stated size', async () => {
  const { icons, screenshots, shortcuts } = await manifestOf(app.host)
  for (const { src, sizes } of [...icons, ...screenshots, ...shortcuts.flatMap((each) => each.icons)])
    expect(await sizeOf(new URL(src, app.host.url))).toBe(sizes)
  expect(icons.map((icon) => icon.purpose)).toContain('maskable')
  expect(new Set(screenshots.map((each) => each.form_factor))).toEqual(new Set(['narrow', 'wide']))

  const page = await app.open()
  const named = async (selector, name) => new URL(await page.getAttribute(selector, name), app.host.url)
  expect(await sizeOf(await named('[rel=apple-touch-icon]', 'href'))).toBe('180x180')
  expect(await sizeOf(await named('[property="og:image"]', 'content'))).toBe('1200x630')
})

test('one visit says "Ready offline", and stores every file but the pictures for other apps', async () => {
  const host = await app.ownHost()
  const page = await app.open('#/', { host, serviceWorkers: 'allow', expectsErrors: true })
  await page.getByText('Ready offline').waitFor({ timeout: 60_000 })
  await untilCached(page)
  // The first page may still be fetching from the server, and would reload itself.
  await page.reload()
  await host.stop()

  const files = readdirSync(inject('build'), { recursive: true })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => path.includes('.'))
  const missing = await page.evaluate(async (paths) => {
    const answers = await Promise.allSettled(paths.map((path) => fetch(path, { cache: 'no-store' })))
    return paths.filter((_, index) => !answers[index].value?.ok)
  }, files)
  const { screenshots } = await manifestOf(app.host)
  expect(missing.sort()).toEqual([...screenshots.map(({ src }) => src), 'preview.png', 'sw.js'].sort())

  await page.goto(`${host.url}index.html?utm_source=chat#/guess/practice`)
  await page.waitForSelector('[data-board]')
  await page.waitForSelector('.app-news', { state: 'attached' })
  expect(await page.getByText('Ready offline').count()).toBe(0)
})

test("another app's worker on the same host is mistaken neither for this one nor for an update", async () => {
  const host = await app.ownHost()
  host.fail(/other\.js/, (response) =>
    response.writeHead(200, { 'Content-Type': 'text/javascript', 'Service-Worker-Allowed': '/' }).end(),
  )
  const page = await app.browser.newPage()
  onTestFinished(() => page.close())
  await page.goto(`${host.url}notices/scowl.txt`)
  await page.evaluate(async () => {
    await navigator.serviceWorker.register('../other.js', { scope: '/' })
    await navigator.serviceWorker.ready
  })
  await page.goto(host.url)
  await page.getByText('Ready offline').waitFor({ timeout: 60_000 })
  expect(await page.getByRole('button', { name: /^Update/ }).count()).toBe(0)
})

test('the stored app answers only for its own files', async () => {
  const page = await app.open('#/', { serviceWorkers: 'allow', expectsErrors: true })
  await untilCached(page)
  await page.goto(`${app.host.url}notices/scowl.txt`)
  expect(await page.textContent('body')).toContain('Copyright')
  const response = await page.goto(`${app.host.url}screenshots/wide.png`)
  expect(response.headers()['content-type']).toBe('image/png')
  expect(await page.evaluate(async () => (await fetch('../no-such-page')).status)).toBe(404)
})

test('offline, every shortcut opens its page, and the share target takes links and grids', async () => {
  const { shortcuts, share_target: target } = await manifestOf(app.host)
  const page = await app.openOffline()
  const home = page.url()
  const launch = async (url) => {
    await page.goto('about:blank')
    await page.goto(String(url))
  }
  for (const { url } of shortcuts) {
    await launch(new URL(url, home))
    await page.waitForSelector(url.endsWith('stats') ? '[data-stat=played]' : '[data-board]')
    expect(await alertText(page)).toBe('')
  }

  const share = (parts) => {
    const url = new URL(target.action, home)
    for (const [part, text] of Object.entries(parts)) url.searchParams.set(target.params[part], text)
    return launch(url)
  }
  const route = `#/guess/custom/${guessCode({ answer: 'apple', message: '' })}`
  await share({ title: 'For you', url: `https://friend.example/play/${route}` })
  await typeWords(page, 'apple')
  await expect.poll(() => boardStatus(page)).toBe('won')
  expect(page.url()).toBe(new URL(route, home).href)

  const result = 'Fivefold 8 2/6\n\n🟨⬛🟩⬛⬛\n🟩🟩🟩🟩🟩\nhttps://friend.example/#/guess/2026-01-08'
  await share({ text: result })
  await expect.poll(() => page.getByLabel('Grid', { exact: true }).inputValue()).toBe(result)
  await page.getByLabel('Answer', { exact: true }).fill('apple')
  await page.waitForSelector('[data-link]', { state: 'attached' })
  expect(page.url()).toBe(new URL('#/reverse/create', home).href)

  await share({ text: `https://friend.example/${route.slice(0, -2)}` })
  await expect.poll(() => alertText(page)).toContain('cut short')
  await share({ text: '<b>Lunch?</b>' })
  await expect.poll(() => alertText(page)).toContain('not a Fivefold link')
  expect(await page.getByLabel('Results, link or code').inputValue()).toBe('<b>Lunch?</b>')
})

test('the security policy stops inline code and requests to any other origin', async () => {
  const other = await app.ownHost()
  const reached = []
  other.fail(/./, (response, path) => {
    reached.push(path)
    response.end()
  })
  const page = await app.open('#/', { expectsErrors: true })
  await page.evaluate((url) => {
    window.refused = []
    addEventListener('securitypolicyviolation', (event) => refused.push(event.effectiveDirective))
    const add = (tag, properties) =>
      document.body.append(Object.assign(document.createElement(tag), properties))
    add('script', { textContent: 'window.hasRun = true' })
    add('script', { src: `${url}a.js` })
    add('img', { src: `${url}icon.svg` })
    fetch(url).catch(() => undefined)
  }, other.url)
  await expect
    .poll(() => page.evaluate(() => refused.toSorted()))
    .toEqual(['connect-src', 'img-src', 'script-src-elem', 'script-src-elem'])
  expect(await page.evaluate(() => window.hasRun)).toBeUndefined()
  expect(reached).toEqual([])
})

test("the policy lets the theme be set before any of the app's code has come", async () => {
  const host = await app.ownHost()
  host.fail(/\.js$/)
  const page = await app.browser.newPage({ colorScheme: 'dark' })
  onTestFinished(() => page.close())
  await page.goto(host.url)
  expect(await page.getAttribute('html', 'data-theme')).toBe('dark')
})
