import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium } from 'playwright-core'
import { expect, inject, onTestFinished, test } from 'vitest'
import { launchOptions } from '../../scripts/drive/chromium.ts'
import { guessAnswer } from '../words/english.ts'
import { DAY, go, NOW, PROFILE, setClock, TODAY, useApp, watchErrors } from './harness/app.ts'
import { boardStatus, boardWords, tapWords, typeWords } from './harness/play.ts'

const app = useApp()

test('after one visit, with the server gone and the browser restarted next day, all four modes play', async () => {
  const host = await app.ownHost()
  const profile = mkdtempSync(join(tmpdir(), 'fivefold-profile-'))
  let browser = null
  onTestFinished(async () => {
    await browser?.close()
    rmSync(profile, { recursive: true, maxRetries: 5 })
  })
  const start = async (now) => {
    browser = await chromium.launchPersistentContext(profile, { ...launchOptions(), ...PROFILE })
    const errors = watchErrors(browser)
    await setClock(browser, now)
    const page = await browser.newPage()
    await page.goto(host.url)
    return { page, errors }
  }

  const first = await start(NOW)
  await first.page.getByText('Ready offline').waitFor({ timeout: 60_000 })
  await typeWords(first.page, 'crane', guessAnswer(TODAY))
  await first.page.getByText('1 day streak').waitFor()
  await browser.close()
  await host.stop()

  const { page, errors } = await start(NOW + DAY)
  await tapWords(page, 'crane', guessAnswer(TODAY + 1))
  await page.getByText('2 day streak').waitFor()
  await go(page, '#/stats')
  await expect.poll(() => page.textContent('[data-stat=streak]')).toBe('2')

  await go(page, '#/guess/archive')
  await page.getByRole('link', { name: /^1 December 2026/ }).tap()
  await tapWords(page, guessAnswer(TODAY - 24))
  expect(await boardStatus(page)).toBe('won')

  await go(page, '#/guess/practice')
  await typeWords(page, 'soare', 'roate', 'tarse', 'salet', 'guano', 'snafu')
  expect(await boardStatus(page)).toBe('lost')

  await go(page, '#/guess/create')
  await page.getByLabel('Secret word').fill('apple')
  await page.getByRole('link', { name: 'Try it' }).tap()
  await tapWords(page, 'apple')
  expect(await boardStatus(page)).toBe('won')
  expect([...first.errors, ...errors]).toEqual([])
})

test('on a slow line, a page that is on its way says so', async () => {
  const page = await app.open()
  const held = []
  await page.route('**/assets/*', (request) => held.push(request))
  await page.evaluate(() => location.assign('#/stats'))
  await page.getByText('Loading…').waitFor()
  await page.route('**/assets/*', (request) => request.continue())
  for (const request of held) await request.continue()
  await page.waitForSelector('[data-stat=played]')
  expect(await page.getByText('Loading…').count()).toBe(0)
})

test('on a host that sends "Vary: Accept", "Ready offline" is true', async () => {
  const host = await app.ownHost({ Vary: 'Accept' })
  expect((await fetch(host.url)).headers.get('Vary')).toMatch(/\bAccept(,|$)/)
  const page = await app.open('#/', { host, serviceWorkers: 'allow', expectsErrors: true })
  await page.getByText('Ready offline').waitFor({ timeout: 60_000 })
  await page.goto('about:blank')
  await host.stop()
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache')
  await page.goto(`${host.url}#/stats`)
  await page.waitForSelector('[data-stat=played]')
})

test('a first visit asks for all that the board needs as soon as it has the page', async () => {
  const host = await app.ownHost()
  // The first script is held back, so whatever is asked for meanwhile is the page's own doing.
  const held = []
  host.fail(/assets\/index-/, (response, path) =>
    held.push(() =>
      response
        .writeHead(200, { 'Content-Type': 'text/javascript' })
        .end(readFileSync(join(inject('build'), path))),
    ),
  )
  const context = await app.browser.newContext(PROFILE)
  onTestFinished(() => context.close())
  const page = await context.newPage()
  await page.goto(host.url, { waitUntil: 'commit' })
  const isPreloaded = () =>
    [...document.querySelectorAll('[rel=modulepreload]:not([href*=index-]), [rel=stylesheet]')].every(
      ({ href }) => performance.getEntriesByName(href).length > 0,
    )
  await page.waitForSelector('noscript', { state: 'attached' })
  await expect.poll(() => page.evaluate(isPreloaded)).toBe(true)
  host.fail(/assets/, () => {})
  for (const release of held) release()
  await page.waitForSelector('[data-board]')
  await page.keyboard.type('cra')
  expect(await boardWords(page)).toEqual(['cra'])
})
