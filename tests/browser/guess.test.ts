import { expect, test } from 'vitest'
import { guessCode } from '../../src/core/guess-code.ts'
import { guessAnswer } from '../words/english.ts'
import { go, TODAY, useApp } from './harness/app.ts'
import { stored, unfold } from './harness/history.ts'
import { alertText, boardClues, boardStatus, boardWords, tapWords, typeWords } from './harness/play.ts'

const app = useApp()
const APPLE = `#/guess/custom/${guessCode({ answer: 'apple', message: '' })}`
const MISSES = ['crane', 'moist', 'fuzzy', 'mamma', 'jumbo', 'alley']
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] }

const storedKeys = async (page) => Object.keys(await stored(page))

test("a first visit is today's empty board, with no dialog, and writes nothing", async () => {
  const page = await app.open('')
  expect(await page.locator('[data-board][data-status=playing][data-rule=free] [data-row]').count()).toBe(6)
  expect(await page.locator('[data-tile][data-state=empty][data-letter=""]').count()).toBe(30)
  expect(await page.locator('button[data-key]:not([data-state])').count()).toBe(28)
  expect(await page.locator('dialog').count()).toBe(0)
  await page.getByText('Guess Daily 359 · 25 Dec').waitFor()
  expect(await storedKeys(page)).toEqual([])
})

test('tiles and keys carry colour, symbol and words, and a tile says why', async () => {
  const page = await app.open(APPLE)
  await tapWords(page, 'alley', 'puppy')
  expect(await boardClues(page)).toEqual(['✓↔×↔×', '↔×✓××'])
  expect(await page.locator('[data-tile] svg').count()).toBe(10)
  expect(await page.locator('[data-key][data-state] svg').count()).toBe(6)
  expect(await page.getAttribute('[data-key=p]', 'aria-label')).toBe('P, right place')
  await page.locator('[data-row]').first().getByRole('button', { name: 'L, no unused copy' }).tap()
  await page.getByRole('status').getByText('The second letter took the only L.').waitFor()
})

test('a rejected word costs nothing, stays to be mended, and can be reported', async () => {
  const page = await app.open()
  await typeWords(page, 'cra')
  expect(await alertText(page)).toBe('A word needs five letters.')
  await typeWords(page, 'xx')
  expect(await alertText(page)).toBe('CRAXX is not in the word list.')
  expect([await boardWords(page), await boardClues(page)]).toEqual([['craxx'], []])
  await page.getByRole('button', { name: 'Report it' }).tap()
  await expect.poll(() => page.getByRole('dialog').textContent()).toContain('CRAXX')
})

test('the rule comes from Settings, explains its refusals, and is fixed by the first row', async () => {
  const page = await app.open('#/settings')
  await page.getByRole('radio', { name: 'Hard', exact: true }).check()
  await go(page, APPLE)
  await typeWords(page, 'puppy', 'maple')
  expect(await alertText(page)).toBe('Hard rule: Row 1 showed two Ps: use both.')
  await go(page, '#/settings')
  await page.getByRole('radio', { name: 'Free', exact: true }).check()
  await go(page, APPLE)
  expect(await page.getAttribute('[data-board]', 'data-rule')).toBe('hard')
})

test('rows and half-typed letters survive a reload', async () => {
  const page = await app.open()
  await typeWords(page, 'crane')
  await page.keyboard.type('mo')
  await page.reload()
  expect(await boardWords(page)).toEqual(['crane', 'mo'])
})

test('a win shows the meaning, the streak and the time of the next puzzle, and shares a link to it', async () => {
  const page = await app.open('#/', CLIPBOARD)
  await typeWords(page, 'fuzzy', guessAnswer(TODAY))
  const result = page.getByRole('region', { name: 'Solved in two' })
  await expect.poll(() => result.textContent()).toMatch(/1 day streakADDER noun A .+/)
  await result.getByRole('button', { name: 'Not now' }).tap()
  await result.getByText(/Next puzzle in 12 h, at 4:00\sPM/).waitFor()
  await result.getByRole('button', { name: 'Share', exact: true }).tap()
  await page.getByText('Copied.').waitFor()
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `Fivefold 359 2/6\n\n⬜⬜⬜⬜⬜\n🟩🟩🟩🟩🟩\n\n${app.host.url}#/guess/2026-12-25`,
  )
})

test('where neither sharing nor copying is allowed, the text can be selected', async () => {
  const refuse = () => {
    if (!navigator.clipboard) return
    navigator.share = navigator.clipboard.writeText = () =>
      Promise.reject(new DOMException('', 'NotAllowedError'))
  }
  const page = await app.open(APPLE, { before: (context) => context.addInitScript(refuse) })
  await typeWords(page, ...MISSES)
  expect(await boardStatus(page)).toBe('lost')
  await page.getByRole('region', { name: /APPLE/ }).getByRole('button', { name: 'Share', exact: true }).tap()
  expect(await page.getByLabel('Text to copy').inputValue()).toContain('Fivefold Custom X/6')
})

test('a made puzzle is played by a friend, who is warned of an unlisted word and sees the message as text', async () => {
  const maker = await app.open('#/guess/create')
  const message = '<b>Boo</b> & 🎂'
  await maker.getByLabel('Secret word').fill('Frodo')
  await maker.getByText('FRODO is not in the word list').waitFor()
  await unfold(maker, 'Add a clue')
  await maker.getByLabel('Message').fill(message)
  const link = await maker.textContent('[data-link]')
  expect(link).not.toMatch(/frodo/i)

  const friend = await app.open('#/open')
  await friend.getByLabel('Results, link or code').fill(`Try this (${link}).`)
  await friend.keyboard.press('Enter')
  await friend.getByText('not in the word list').waitFor()
  expect(await friend.getByText(message).count()).toBe(0)
  await typeWords(friend, 'frodo')
  await friend.getByText(message).waitFor()
  await friend.getByRole('link', { name: 'Make one back' }).tap()
  await friend.getByLabel('Secret word').waitFor()
})

test('the maker names what is wrong, keeps the text, and makes no link', async () => {
  const page = await app.open('#/guess/create')
  await unfold(page, 'Add a clue')
  for (const [word, message, error] of [
    ['app', '', 'A word needs four to seven letters, and this has three.'],
    ['elephant', '', 'A word needs four to seven letters, and this has eight.'],
    ['app1e', '', 'Use only letters, not “1”.'],
    ['NIÑO', '', 'The words of this game have no “Ñ”.'],
    ['apple', 'x'.repeat(141), 'A message can have at most 140 characters, and this has 141.'],
  ]) {
    await page.getByLabel('Message').fill(message)
    await page.getByLabel('Secret word').fill(word)
    await page.keyboard.press('Enter')
    expect(await alertText(page)).toBe(error)
    expect(await page.getByLabel('Secret word').inputValue()).toBe(word)
    expect(await page.locator('[data-link]').count()).toBe(0)
  }
})

test('Practice resumes its unfinished round, then gives another word', async () => {
  const page = await app.open('#/guess/practice')
  await page.keyboard.type('sn')
  await page.reload()
  await typeWords(page, 'afu')
  await go(page, '#/stats')
  await go(page, '#/guess/practice')
  expect(await boardWords(page)).toEqual(['snafu'])
  await typeWords(page, 'soare', 'roate', 'tarse', 'salet', 'guano')
  await page.getByRole('link', { name: 'Ask the coach' }).tap()
  await page.getByRole('heading', { name: 'The coach', exact: true }).waitFor()
  await page.goBack()
  await page.getByRole('link', { name: 'Play another' }).tap()
  await page.waitForSelector('[data-status=playing]')
  expect(await boardWords(page)).toEqual([])
})

test("the Archive's calendar opens a past day, and then shows its result", async () => {
  const page = await app.open()
  await page.getByRole('link', { name: 'Today' }).tap()
  await page.getByRole('button', { name: 'Archive' }).tap()
  await page
    .getByRole('dialog')
    .getByRole('link', { name: /\(Guess\)/ })
    .tap()
  await page.getByLabel('Month', { exact: true }).selectOption({ label: 'March 2026' })
  await page.getByRole('link', { name: '14 March 2026, puzzle 73, not played' }).tap()
  await typeWords(page, guessAnswer(20_526))
  await page.getByRole('link', { name: 'Pick another day' }).tap()
  await page.getByRole('link', { name: '14 March 2026, puzzle 73, won in 1' }).waitFor()
  expect(await storedKeys(page)).toEqual(['guess/archive/20526'])
})

test("a wrong address says what is wrong, and leads to today's puzzle", async () => {
  const page = await app.open()
  for (const [route, cause] of [
    ['#/guess/2026-12-26', 'opens at midnight UTC'],
    ['#/guess/2025-12-31', 'The first puzzle was on 1 January 2026'],
    ['#/guess/2026-02-30', 'not a date'],
    ['#/guess/abc', 'not a date'],
    [APPLE.slice(0, -2), 'cut short'],
    ['#/round/guess/daily/20500', 'no record'],
    ['#/nope', 'no page called “nope”'],
  ]) {
    await go(page, route)
    expect(await alertText(page)).toContain(cause)
  }
  await page.getByRole('link', { name: "Play today's puzzle" }).tap()
  expect(await boardStatus(page)).toBe('playing')
})

test('the chosen theme is set before the app has loaded, and declares its colour scheme', async () => {
  const page = await app.open('#/settings', { colorScheme: 'dark', expectsErrors: true })
  const scheme = () => page.evaluate(() => getComputedStyle(document.documentElement).colorScheme)
  expect(await scheme()).toBe('dark')
  await page.getByRole('radio', { name: 'Light' }).check()
  await page.getByLabel('High contrast').check()
  await page.route('**/*.js', (request) => request.abort())
  await page.reload()
  expect([await scheme(), await page.getAttribute('html', 'data-contrast')]).toEqual(['light only', 'high'])
})

test('a crash shows a way back and a way to export', async () => {
  const page = await app.open('#/', { expectsErrors: true })
  await page.evaluate(() => {
    Date.prototype.toLocaleTimeString = () => {
      throw new Error('injected')
    }
  })
  await typeWords(page, guessAnswer(TODAY))
  await expect.poll(() => alertText(page)).toContain('injected')
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Export backup' }).tap(),
  ])
  expect(Buffer.concat(await (await download.createReadStream()).toArray()).toString()).toContain(
    guessAnswer(TODAY),
  )
  await page.getByRole('button', { name: 'Reload' }).tap()
  await page.getByRole('region', { name: 'Solved in one' }).waitFor()
})
