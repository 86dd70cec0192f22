import { expect, test } from 'vitest'
import { readList } from '../../scripts/words/read.ts'
import { guessCode } from '../../src/core/guess-code.ts'
import { go, SIZES, useApp } from './harness/app.ts'
import { axeFindings, layoutFaults } from './harness/checks.ts'
import { boardStatus, tapWords, typeWords } from './harness/play.ts'

const app = useApp()

const custom = (answer: string) => `#/guess/custom/${guessCode({ answer, message: '' })}`
const button = (page, name) => page.getByRole('button', { name })

async function askCoach(page) {
  await page.getByRole('link', { name: 'Ask the coach' }).click()
  await page.waitForSelector('[data-coach=final]')
  return page.locator('[data-coach-row]')
}

async function expectClean(page) {
  expect(await axeFindings(page)).toEqual([])
  for (const size of SIZES) {
    await page.setViewportSize(size)
    expect(await layoutFaults(page)).toEqual([])
  }
}

test('offline, a round is played and coached, with the detail on a tap', async () => {
  const page = await app.openOffline(custom('might'))
  await tapWords(page, 'slate', 'tight', 'night', 'might')
  await expect
    .poll(() => page.locator('.words-left').textContent())
    .toMatch(/^SLATE\d+ leftTIGHT\d leftNIGHT\d left$/)

  const rows = await askCoach(page)
  expect(await rows.count()).toBe(4)
  expect(await rows.first().textContent()).toContain(
    `from ${readList('answers').length.toLocaleString('en')}`,
  )
  const third = rows.nth(2)
  expect(await third.textContent()).toMatch(/words like _IGHT.*(Better|Best found): [A-Z]{5}/)
  expect(Number(await third.locator('[data-skill]').textContent())).toBeLessThan(93)
  expect(await page.locator('[data-word]').count()).toBe(0)

  await third.getByText('Details').tap()
  await third.getByText(/words after it/).tap()
  await third.locator('[data-word=might]').waitFor()
  await third.getByText('yours', { exact: true }).tap()
  await third.locator('.clue-group [data-word=night]').waitFor()

  const line = page.getByRole('region', { name: 'How the coach would have played' })
  const lineWords = async () =>
    (await line.locator('[data-row]').allTextContents()).map((word) => word.toLowerCase())
  expect((await lineWords()).at(-1)).toBe('might')
  await line.getByRole('radio', { name: 'Everyday' }).check()
  await expect.poll(async () => readList('answers').includes((await lineWords())[0])).toBe(true)
  await expectClean(page)
})

test('a lost round with a word in no list is coached, and again from history', async () => {
  const page = await app.open(custom('xqzzy'))
  await typeWords(page, 'crane', 'moist', 'fuzzy', 'dizzy', 'jazzy', 'fizzy')
  expect(await boardStatus(page)).toBe('lost')
  expect(await (await askCoach(page)).count()).toBe(6)
  await page.getByText('not one of the usual answers').waitFor()
  await page.reload()
  await page.locator('.coach-line [data-row]', { hasText: 'XQZZY' }).waitFor()
})

test('the coach says nothing about a round in play', async () => {
  const page = await app.open(custom('might'))
  await typeWords(page, 'crane')
  await go(page, custom('might').replace('#/', '#/coach/'))
  await page.getByText('Nothing to coach yet').waitFor()
  expect(await page.locator('main').textContent()).not.toMatch(/might/i)
})

test('Practice gives help only when asked, keeps it over a reload, and marks the result', async () => {
  const page = await app.open('#/guess/practice')
  await button(page, 'Words left').waitFor()
  expect(await page.locator('.practice-help').textContent()).toBe('Words leftHint')
  await button(page, 'Words left').tap()
  await button(page, 'Hint').tap()
  await button(page, /^Try /).waitFor()
  await page.reload()
  await button(page, /^[\d,]+ words left$/).waitFor()
  await button(page, /^Try /).tap()
  expect(await page.getByRole('dialog').textContent()).toMatch(/split the words left into \d+ groups/)
  expect(await axeFindings(page)).toEqual([])
  await button(page, 'Close').tap()
  await expectClean(page)

  while ((await boardStatus(page)) === 'playing') {
    await tapWords(page, (await button(page, /^Try /).textContent()).slice(-5).toLowerCase())
    if ((await boardStatus(page)) === 'playing') await button(page, 'Hint').tap()
  }
  await page.getByRole('heading', { name: /^Solved in \w+, with help$/ }).waitFor()
})

test('a Daily has neither words left nor a hint', async () => {
  const page = await app.open('#/')
  await typeWords(page, 'fuzzy')
  expect(await button(page, /Hint|Words left/).count()).toBe(0)
})
