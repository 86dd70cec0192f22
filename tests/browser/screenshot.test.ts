import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { guessCode } from '../../src/core/guess-code.ts'
import { guessRound, noon } from '../history/rounds.fixture.ts'
import { go, TODAY, useApp } from './harness/app.ts'
import { add, expectTable, field, result, said } from './harness/friends.ts'
import { entriesOf, openWith, see, stored } from './harness/history.ts'
import { typeWords } from './harness/play.ts'
import { pickScreenshot, screenshotOf, TOAST } from './harness/screenshots.ts'
import { untilIdle } from './harness/waiting.ts'

const app = useApp()

const button = (page, name) => page.getByRole('button', { name, exact: true })
const alerted = (page, hasText) => page.getByRole('alert').filter({ hasText }).waitFor()
const readWords = async (page, certainty = '') => {
  await page.waitForSelector(certainty ? `[data-reading=${certainty}]` : '[data-reading]')
  return (await page.locator('[data-reading] [data-row]').allTextContents()).join(' ').toLowerCase()
}
const keptGames = async (page) =>
  Object.values(await stored(page)).flatMap(({ code, wordle }) => (code ? [[code, wordle]] : []))

test("offline, a screenshot is reviewed in three taps from Today and one for the day, and shows in the trends and the group's table", async () => {
  // Friday evening in Los Angeles is Saturday by UTC, and Friday's Wordle is 2,015.
  const page = await app.openOffline('#/friends', { now: Date.parse('2026-12-26T04:00:00Z') })
  await add(page, said('Ada', result('Wordle 2,015', ['crane'], 'razor')))
  await go(page, '#/today')

  await page.getByRole('link', { name: 'Coach', exact: true }).tap()
  const picking = page.waitForEvent('filechooser')
  await field(page, 'Screenshot').tap()
  await (await picking).setFiles(screenshotOf('crane moist razor'))
  expect(await readWords(page, 'sure')).toBe('crane moist razor')
  expect(await page.locator('[aria-pressed=true]').count()).toBe(0)
  await button(page, "Today's Wordle").tap()
  await button(page, 'Review').dblclick()
  await page.waitForSelector('[data-review=final]')
  await expect.poll(() => keptGames(page)).toEqual([['free-crane-moist-razor', 2015]])

  await go(page, '#/coach')
  await page.waitForSelector('[data-reviewed="1"]')
  await go(page, '#/friends/wordle')
  await expectTable(page, [expect.stringMatching(/^Ada 1 2/), expect.stringMatching(/^You 1 3/)])

  // Its answer is known to the family's grids.
  await page.getByRole('button', { name: /Ada.*Play this grid/ }).click()
  await expect.poll(() => field(page, 'Answer').inputValue()).toBe('razor')
  await page.keyboard.press('Escape')

  // Another game for the same day is queried, and Undo gives the day back.
  await go(page, '#/coach')
  await field(page, 'Guesses').fill('slate apple')
  await untilIdle(page)
  await button(page, "Today's Wordle").tap()
  await button(page, 'Review').tap()
  await see(page, /another game for that day, with the answer RAZOR/)
  await button(page, 'Yes, that day').click()
  await expect.poll(() => keptGames(page)).toContainEqual(['free-crane-moist-razor', undefined])
  await button(page, 'Undo').click()
  await expect.poll(() => keptGames(page)).toEqual([['free-crane-moist-razor', 2015]])
})

test('a covered letter is asked about, any tile can be corrected, and a lost game asks for its answer', async () => {
  const page = await app.open('#/coach')
  await pickScreenshot(page, screenshotOf('super bloat ligan final', { cover: TOAST }))
  await readWords(page, 'unsure')
  expect(await page.locator('[data-row]').first().locator('[data-mark]').count()).toBeGreaterThan(0)
  await button(page, 'SUPER').tap()
  await expect.poll(() => readWords(page)).toBe('super bloat ligan final')

  await page.locator('[data-row]').nth(1).locator('[data-tile]').first().tap()
  await field(page, 'Word').fill('float')
  await button(page, 'Done').tap()
  await button(page, 'Review').tap()
  await alerted(page, 'The clues of row 2 do not fit the answer FINAL')
  await page.locator('[data-mark=wrong]').tap()
  for (const _ of ['present', 'correct']) await page.locator('dialog [data-tile]').first().tap()
  await button(page, 'Done').tap()
  await button(page, 'Review').tap()
  await expect.poll(() => keptGames(page)).toEqual([['free-super-float-ligan-final', undefined]])

  await go(page, '#/coach')
  await pickScreenshot(page, screenshotOf('crane moist light might night sight', { answer: 'fight' }))
  await readWords(page)
  await button(page, 'Review').tap()
  await alerted(page, 'Type the answer')
  await field(page, 'Answer').fill('fight')
  await button(page, 'Review').tap()
  await see(page, 'FIGHT, not found')
})

test("a screenshot of Fivefold's own board is read, and an unfinished game opens in the solver", async () => {
  const page = await app.open(`#/guess/custom/${guessCode({ answer: 'planet', message: '' })}`)
  await typeWords(page, 'strain', 'plague')
  await page.locator('[data-row]').nth(1).locator('[data-state=correct]').first().waitFor()
  const buffer = await page.screenshot()
  await go(page, '#/coach')
  await pickScreenshot(page, { name: 'own.png', mimeType: 'image/png', buffer })
  expect(await readWords(page)).toBe('strain plague')
  await button(page, 'Open in the solver').tap()
  await page.waitForSelector('[data-word=planet]')
  expect(await keptGames(page)).toEqual([])
})

test('a picture past a limit, one with no board and a file that is no picture each say so, and offer typing', async () => {
  const page = await app.open('#/coach')
  const { buffer: png } = screenshotOf('razor')
  const vast = Buffer.from(png)
  for (const widthThenHeight of [16, 20]) vast.writeUInt32BE(7100, widthThenHeight)
  const refusals = [
    [await page.screenshot(), 'No board'],
    [vast, 'limit of 50 megapixels'],
    [Buffer.from('Wordle'), 'cannot open that file'],
    [Buffer.concat([png, Buffer.alloc(25 * 2 ** 20)]), 'limit of 25 MB'],
  ]
  // From disk, since Playwright takes seconds to hand a page 25 MB.
  const folder = mkdtempSync(join(tmpdir(), 'fivefold-pictures-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  for (const [index, [buffer, message]] of refusals.entries()) {
    const path = join(folder, `${index}.png`)
    writeFileSync(path, buffer)
    await pickScreenshot(page, path)
    await alerted(page, new RegExp(`${message}.*type your guesses`))
  }
})

test('a share text shows its grid, offers the usual opener, and checks each word against its row', async () => {
  const rounds = ['apple', 'medal'].map((answer, id) =>
    guessRound({ mode: 'practice', id: `old${id}` }, ['crane', answer], noon(TODAY - 9 + id), answer),
  )
  const page = await openWith(app, entriesOf(rounds), '#/coach')
  await field(page, 'Guesses').fill(result('Wordle 2,000', ['crane', 'moist'], 'razor'))
  await expect.poll(() => page.locator('.shared-grid [data-row]').count()).toBe(3)
  await expect.poll(() => field(page, 'Guesses').inputValue()).toBe('')
  await field(page, 'Answer').fill('razor')
  await untilIdle(page)
  await button(page, 'Start with CRANE').tap()
  await field(page, 'Guesses').pressSequentially('fuzzy')
  await alerted(page, 'FUZZY does not earn the clues of row 2 against RAZOR')
  await field(page, 'Guesses').fill('crane moist')
  await button(page, '10 Dec').tap()
  await button(page, 'Review').tap()
  await expect.poll(() => keptGames(page)).toEqual([['free-crane-moist-razor', 2000]])
})

test("Back from a screenshot's board or a pasted grid gives Coach's opening page, and Back from there leaves", async () => {
  const page = await app.open('#/today')
  const back = () => page.evaluate(() => history.back())
  const openBoard = async () => {
    await page.getByRole('link', { name: 'Coach', exact: true }).tap()
    await pickScreenshot(page, screenshotOf('crane razor'))
    await page.waitForSelector('[data-reading]')
  }
  const backOutOfCoach = async () => {
    await field(page, 'Guesses').waitFor()
    await back()
    await page.waitForURL(/#\/today$/)
    await field(page, 'Guesses').waitFor({ state: 'detached' })
  }

  await openBoard()
  await pickScreenshot(page, screenshotOf('slate apple'))
  await expect.poll(() => readWords(page)).toBe('slate apple')
  await back()
  await field(page, 'Guesses').fill(result('Wordle 2,000', ['crane'], 'razor'))
  await page.waitForSelector('.shared-grid')
  await field(page, 'Guesses').fill('crane')
  await back()
  await page.waitForSelector('.shared-grid', { state: 'detached' })
  await expect.poll(() => field(page, 'Guesses').inputValue()).toBe('crane')
  await backOutOfCoach()

  // A board that was closed some other way costs no extra press.
  await openBoard()
  await button(page, 'Type it instead').tap()
  await backOutOfCoach()

  await openBoard()
  await button(page, 'Review').tap()
  await page.waitForSelector('[data-review=final]')
  // A review has the form too.
  await field(page, 'Guesses').fill(result('Wordle 2,000', ['crane'], 'razor'))
  await page.waitForSelector('.shared-grid')
  await back()
  await page.waitForSelector('.shared-grid', { state: 'detached' })
  await back()
  await page.waitForSelector('[data-review]', { state: 'detached' })
  await backOutOfCoach()
})

test('a picture reaches Coach from a paste into a field and from the share sheet, however large, and is stored nowhere', async () => {
  const permissions = ['clipboard-read', 'clipboard-write']
  const page = await app.openOffline('#/coach', { permissions, bypassCSP: true })
  const bytesOf = (...scene) => screenshotOf(...scene).buffer.toString('base64')
  await field(page, 'Guesses').focus()
  await page.evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))
    await navigator.clipboard.write([
      new ClipboardItem({ 'image/png': new Blob([bytes], { type: 'image/png' }) }),
    ])
  }, bytesOf('crane razor'))
  await page.keyboard.press('Control+V')
  expect(await readWords(page, 'sure')).toBe('crane razor')

  await go(page, '#/today')
  await page.evaluate((result) => navigator.clipboard.writeText(result), result('Wordle 2,000', ['crane']))
  await button(page, 'Paste').tap()
  await page.locator('main a[href="#/coach"]').tap()
  await expect.poll(() => page.locator('.shared-grid [data-row]').count()).toBe(2)

  // Eleven megapixels, which the worker scales down.
  await page.evaluate(
    async (base64) => {
      const target = (await (await fetch('manifest.webmanifest')).json()).share_target
      const picked = new DataTransfer()
      const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))
      picked.items.add(new File([bytes], 'game.png', { type: 'image/png' }))
      const form = Object.assign(document.createElement('form'), target)
      const { name } = target.params.files[0]
      form.append(Object.assign(document.createElement('input'), { type: 'file', name, files: picked.files }))
      document.body.appendChild(form).submit()
    },
    bytesOf('slate moist apple', { scale: 6 }),
  )
  expect(await readWords(page, 'sure')).toBe('slate moist apple')
  const everything = await page.evaluate(async () => {
    const held = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    )
    return JSON.stringify([{ ...localStorage }, held.flat().map(({ url }) => url)])
  })
  expect(everything + JSON.stringify(await stored(page))).not.toMatch(/moist|posted|game\.png|base64/)
})
