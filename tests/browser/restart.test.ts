import { expect, test } from 'vitest'
import { guessCode } from '../../src/core/guess-code.ts'
import { reverseCode } from '../../src/core/reverse-code.ts'
import { score } from '../../src/core/score.ts'
import { guessAnswer } from '../words/english.ts'
import { go, TODAY, useApp } from './harness/app.ts'
import { press, see, unfold } from './harness/history.ts'
import { boardStatus, boardWords, typeWords } from './harness/play.ts'
import { untilHeading, untilIdle, untilSaved } from './harness/waiting.ts'

const app = useApp()

const reverseOf = (answer, words) =>
  `#/reverse/custom/${reverseCode({ rule: 'free', puzzle: { answer, rows: words.map((word) => score(word, answer)), guesses: [] } })}`

/** As when a phone closes the app in the background: the tab goes, and its sessionStorage with it. */
async function restart(page, url = page.url()) {
  const next = await page.context().newPage()
  await page.close()
  await next.goto(url)
  await untilHeading(next)
  return next
}

test('half-typed rows, blanks and the cursor outlive the tab, in both games and the solver', async () => {
  let page = await app.open()
  await page.keyboard.type('c an')
  await go(page, reverseOf('apple', ['moist']))
  await page.keyboard.type('moi')
  await go(page, '#/solver/guess')
  await page.keyboard.type('sl')

  page = await restart(page)
  expect((await page.locator('[data-tile]').allTextContents()).join('')).toBe('SL')
  await go(page, reverseOf('apple', ['moist']))
  expect(await boardWords(page)).toEqual(['moi', 'apple'])
  await go(page, '#/')
  await typeWords(page, 'er')
  expect(await page.locator('[data-row]').first().getAttribute('aria-label')).toBe('Row 1, CRANE')
})

test('a letter hint that was counted comes back from the round alone', async () => {
  const page = await app.open(reverseOf('apple', ['moist']))
  await press(page, 'Hint')
  await see(page, 'The next hint gives the word')
  const hinted = await page.getAttribute('[data-ghost]', 'data-ghost')
  expect(hinted).toMatch(/^[a-z]$/)
  await untilSaved(page)
  await page.evaluate(() => localStorage.clear())
  expect(await (await restart(page)).getAttribute('[data-ghost]', 'data-ghost')).toBe(hinted)
})

test("Reverse's time since the last move outlives the tab", async () => {
  let page = await app.open(reverseOf('apple', ['moist']), {
    before: (context) => context.clock.install(),
    now: null,
  })
  await page.waitForSelector('[data-board]')
  await page.clock.runFor(20_000)
  page = await restart(page)
  await page.waitForSelector('[data-board]')
  await page.clock.runFor(10_000)
  await typeWords(page, 'moist')
  await see(page, /Solved in 0:[3-5]\d/)
})

test("the friend's puzzle that would have been a spoiler is still led back to", async () => {
  const answer = guessAnswer(TODAY)
  let page = await app.open(reverseOf(answer, ['crane']))
  await page.getByRole('link', { name: 'Play Daily 359' }).click()
  page = await restart(page, app.host.url)
  await typeWords(page, answer)
  await page.getByRole('link', { name: "Your friend's puzzle" }).click()
  await page.waitForSelector('[data-status=playing]')
  expect(await boardWords(page)).toEqual([answer])
})

test('a change of Practice level outlives the tab, though the round before is unfinished', async () => {
  const page = await app.open('#/reverse/practice')
  await press(page, 'Hint')
  await see(page, 'The next hint')
  await press(page, 'Free level')
  await page.getByRole('button', { name: /^Hard/ }).click()
  await page.waitForSelector('[data-rule=hard]')
  const puzzle = await boardWords(page)
  const next = await restart(page)
  expect([await next.getAttribute('[data-board]', 'data-rule'), await boardWords(next)]).toEqual([
    'hard',
    puzzle,
  ])
})

test("the solver's pins outlive the tab, and go with their grid", async () => {
  let page = await app.open('#/solver/reverse')
  await page.getByLabel('Answer', { exact: true }).fill('stone')
  await page.getByLabel('Grid', { exact: true }).fill('⬛⬛🟩🟨🟩')
  await page.waitForSelector('[data-word=quote]')
  await untilIdle(page)
  await page.click('[data-word=quote]')
  page = await restart(page)
  await page.waitForSelector('[data-word=quote][aria-pressed=true]')
  await page.getByLabel('Answer', { exact: true }).fill('store')
  await page.waitForSelector('[data-word=quote][aria-pressed=false]')
})

test('a finished Practice round is still there after a reload, and after Back', async () => {
  const page = await app.open('#/guess/practice')
  await typeWords(page, 'fuzzy', 'jiffy', 'vivid', 'queue', 'mamma', 'kayak')
  await page.waitForSelector('.result')
  const words = await boardWords(page)
  await page.reload()
  expect(await boardWords(page)).toEqual(words)
  await page.getByRole('link', { name: 'Play another' }).click()
  await page.waitForSelector('[data-status=playing]')
  await page.goBack()
  await page.waitForSelector('.result')
  expect(await boardWords(page)).toEqual(words)
})

test('Back returns to where a long page was left', async () => {
  const page = await app.open('#/help/questions', { viewport: { width: 320, height: 568 } })
  const link = page.locator('main a').last()
  await link.scrollIntoViewIfNeeded()
  const left = await page.evaluate(() => scrollY)
  expect(left).toBeGreaterThan(100)
  await link.click()
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0)
  await page.goBack()
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(left)
})

test('"Make one back" opens a blank maker, not the last puzzle that was made', async () => {
  const page = await app.open('#/guess/create')
  await page.getByLabel('Secret word').fill('tulip')
  await unfold(page, 'Add a clue')
  await page.getByLabel('Message').fill('For Ada')
  await go(page, `#/guess/custom/${guessCode({ answer: 'apple', message: '' })}`)
  await typeWords(page, 'apple')
  expect(await boardStatus(page)).toBe('won')
  await page.getByRole('link', { name: 'Make one back' }).click()
  expect([
    await page.getByLabel('Secret word').inputValue(),
    await page.getByLabel('Message').inputValue(),
  ]).toEqual(['', ''])
})
