import { expect, test } from 'vitest'
import { startOf } from '../../src/core/days.ts'
import { guessAnswer } from '../words/english.ts'
import { DAY, go, NOW, returnToPage, setClock, TODAY, useApp } from './harness/app.ts'
import { alertText, boardStatus, boardWords, typeWords } from './harness/play.ts'

const app = useApp()

const showsPuzzle = (page, name) => page.getByRole('heading', { level: 1, name: `Guess, ${name}` }).waitFor()

async function wakeAt(page, time) {
  await setClock(page.context(), time)
  await returnToPage(page)
}

/** The page stays in view, so its own timer has to notice. */
async function watchMidnightPass(typed) {
  const before = (context) => context.clock.install({ time: startOf(TODAY + 1) - 600_000 })
  const page = await app.open('#/', { before, now: null })
  await showsPuzzle(page, 'Daily 359')
  await page.keyboard.type(typed)
  await page.clock.fastForward(601_000)
  return page
}

test('a round in progress at midnight keeps its word, and the new puzzle is offered', async () => {
  const page = await app.open()
  await typeWords(page, 'crane')
  await wakeAt(page, NOW + DAY)
  await page.getByRole('link', { name: /Saturday's puzzle is out/ }).waitFor()
  await typeWords(page, guessAnswer(TODAY))
  expect(await boardStatus(page)).toBe('won')
  await page.getByRole('link', { name: "Today's Guess" }).tap()
  await showsPuzzle(page, 'Daily 360')
})

test("after yesterday's six letters, the next step is today's", async () => {
  const page = await app.open('#/guess-6/2026-12-25', { now: NOW + DAY })
  await typeWords(page, 'course')
  await page.getByRole('link', { name: "Today's Six letters" }).tap()
  await page.getByRole('heading', { name: 'Six letters, Daily 360' }).waitFor()
})

test('an untouched Daily gives way at midnight', async () => {
  const page = await watchMidnightPass('')
  await showsPuzzle(page, 'Daily 360')
})

test('midnight does not wipe half-typed letters', async () => {
  const page = await watchMidnightPass('cra')
  await page.getByRole('link', { name: /Saturday's puzzle is out/ }).waitFor()
  expect(await boardWords(page)).toEqual(['cra'])
})

test("a phone that wakes next morning shows today's puzzle, not yesterday's result", async () => {
  const page = await app.open()
  await typeWords(page, guessAnswer(TODAY))
  await wakeAt(page, NOW + DAY)
  await showsPuzzle(page, 'Daily 360')
  expect(await boardWords(page)).toEqual([])
})

test("a skipped date is offered while it is open, in the player's own time, and keeps the streak", async () => {
  const page = await app.open()
  await typeWords(page, guessAnswer(TODAY))
  await setClock(page.context(), NOW + 2 * DAY)
  await page.reload()
  await showsPuzzle(page, 'Daily 361')
  await page.getByRole('link', { name: /Play Saturday's by 4:00\sPM to keep your streak/ }).tap()
  await showsPuzzle(page, 'Daily 360')
  await typeWords(page, guessAnswer(TODAY + 1))
  await page.getByText('2 day streak').waitFor()
})

test('a date that has a Daily reopens it after it has closed', async () => {
  const page = await app.open()
  await typeWords(page, 'crane')
  await setClock(page.context(), NOW + 9 * DAY)
  await go(page, '#/guess/2026-12-25')
  await showsPuzzle(page, 'Daily 359')
  expect(await boardWords(page)).toEqual(['crane'])
})

test('a Daily that closes before its first row is an Archive round', async () => {
  const page = await app.open('#/guess/2026-12-24')
  await showsPuzzle(page, 'Daily 358')
  await page.keyboard.type('cra')
  await setClock(page.context(), NOW + DAY)
  await typeWords(page, 'ne')
  await showsPuzzle(page, 'Archive 358')
  await page.reload()
  expect(await boardWords(page)).toEqual(['crane'])
})

test('a clock at 1970 gets a message and one at 2100 a puzzle, and history is untouched', async () => {
  const page = await app.open()
  await typeWords(page, guessAnswer(TODAY))
  await wakeAt(page, 5000)
  await expect.poll(() => alertText(page)).toContain('1 January 1970')
  await wakeAt(page, Date.parse('2100-06-01T12:00Z'))
  await typeWords(page, guessAnswer(47_633))
  expect(await boardStatus(page)).toBe('won')
  await wakeAt(page, NOW)
  await showsPuzzle(page, 'Daily 359')
  expect(await boardWords(page)).toEqual([guessAnswer(TODAY)])
  await go(page, '#/stats')
  await expect.poll(() => page.textContent('[data-stat=played]')).toBe('1')
})

test('a deadline that has passed for today on the player’s own clock says "tomorrow"', async () => {
  const page = await app.open()
  await typeWords(page, guessAnswer(TODAY))
  // 5 PM in Los Angeles, an hour after No. 361 came out.
  await setClock(page.context(), startOf(TODAY + 2) + 3_600_000)
  await page.reload()
  await page.getByRole('link', { name: /Play Saturday's by 4:00\sPM tomorrow to keep your streak/ }).waitFor()
})

test('an unfinished Daily is offered while it is open, though no streak hangs on it', async () => {
  const page = await app.open()
  await typeWords(page, 'crane')
  await setClock(page.context(), NOW + DAY)
  await page.reload()
  await showsPuzzle(page, 'Daily 360')
  await page.getByRole('link', { name: /Finish Friday's/ }).tap()
  await showsPuzzle(page, 'Daily 359')
  expect(await boardWords(page)).toEqual(['crane'])
})

test("yesterday's result, left open on its date, says that today's puzzle is out", async () => {
  const before = (context) => context.clock.install({ time: NOW })
  const page = await app.open('#/guess/2026-12-25', { before, now: null })
  await typeWords(page, guessAnswer(TODAY))
  await page.getByRole('button', { name: 'Not now' }).tap()
  await page.getByText('Next puzzle in').waitFor()
  await page.clock.fastForward(DAY)
  await page.getByText("Saturday's puzzle is out").waitFor()
  expect(await page.getByText('Next in').count()).toBe(0)
})

test('on a Sunday evening in Los Angeles, the player is offered their own midnight, which then turns the day', async () => {
  const before = (context) => context.clock.install({ time: Date.parse('2026-12-27T23:00-08:00') })
  const page = await app.open('#/today', { before, now: null })
  await page.getByRole('heading', { name: 'Monday' }).waitFor()
  await page.getByRole('button', { name: 'Turn on' }).tap()
  await page.getByRole('heading', { name: 'Sunday' }).waitFor()
  await go(page, '#/')
  await showsPuzzle(page, 'Daily 361')
  await page.getByRole('link', { name: "Play Monday's puzzle now" }).tap()
  await showsPuzzle(page, 'Daily 362')
  await typeWords(page, guessAnswer(TODAY + 3))
  await page.waitForSelector('.result-steps a')
  await go(page, '#/today')
  const newer = page.getByRole('link', { name: "Play Monday's puzzle now" })
  expect(await newer.getAttribute('href'), 'not the finished Guess').toBe('#/reverse-free/2026-12-28')
  await go(page, '#/')
  await showsPuzzle(page, 'Daily 361')
  await page.clock.fastForward(3_601_000)
  await showsPuzzle(page, 'Daily 362')
  await go(page, '#/settings')
  expect(await page.getByLabel('My own midnight').isChecked()).toBe(true)
})
