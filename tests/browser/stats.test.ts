import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { listedVariant } from '../../src/core/variant.ts'
import { daily, FILLS, guessRound, HINT, MISSES, noon, reverseRound } from '../history/rounds.fixture.ts'
import { go, SIZES, setScheme, TODAY, useApp } from './harness/app.ts'
import { axeFindings, layoutFaults } from './harness/checks.ts'
import { answerOn, entriesOf, expectFigures, openWith, press, see, stored, wonOn } from './harness/history.ts'
import { boardStatus, boardWords } from './harness/play.ts'
import { untilIdle } from './harness/waiting.ts'

const app = useApp()

const history = entriesOf([
  ...[9, 8, 7, 6].map((ago) => wonOn(TODAY - ago, 3)),
  guessRound(daily(TODAY - 3), MISSES, noon(TODAY - 3), answerOn(TODAY - 3)),
  wonOn(TODAY - 2),
  wonOn(TODAY - 1, 1),
  guessRound(daily(TODAY), ['crane'], noon(TODAY), answerOn(TODAY)),
  wonOn(TODAY + 40),
  guessRound({ mode: 'practice', id: '0my2kq8w0a1b2' }, ['crane', 'apple']),
  reverseRound(daily(TODAY), [HINT, ...FILLS]),
])

const choose = (page, name) => page.getByRole('radio', { name, exact: true }).check()
const bars = (page) =>
  page.locator('[data-bar]').evaluateAll((bars) => bars.map((bar) => Number(bar.dataset.count)))

test('a new player has zeros, and looking at them stores nothing', async () => {
  const page = await app.open('#/stats')
  await expectFigures(page, [0, 0, 0, 0])
  expect(await stored(page)).toEqual({})
})

test('each game and mode has figures of its own, and a past round reopens its board', async () => {
  const page = await openWith(app, history, '#/stats')
  await expectFigures(page, [7, 6, 2, 4])
  await expect.poll(() => bars(page)).toEqual([0, 1, 1, 4, 0, 0, 1])
  await see(page, '1 round dated after today')
  await page.getByRole('link', { name: '24 December 2026, puzzle 358, won in 2' }).waitFor()
  expect((await page.textContent('main')).toLowerCase()).not.toContain(answerOn(TODAY))

  await page.getByLabel('Game').selectOption(listedVariant(reverseRound(daily(TODAY), [])))
  await expectFigures(page, [1, 1, 1, 1])
  await expect.poll(() => bars(page)).toEqual([])

  await page.getByLabel('Game').selectOption('guess')
  await choose(page, 'Practice')
  await page.getByRole('link', { name: /APPLE won in 2/ }).click()
  await expect.poll(() => boardWords(page)).toEqual(['crane', 'apple'])
  expect(await boardStatus(page)).toBe('won')
  await page.goBack()
  await page.getByRole('link', { name: 'Coach for APPLE' }).waitFor()
})

test('Back from a past round finds the month, the longer list and the scroll as they were left', async () => {
  const page = await openWith(
    app,
    entriesOf([...Array(40).keys()].map((ago) => wonOn(TODAY - ago))),
    '#/stats',
  )
  await press(page, 'Previous month')
  await press(page, 'Show earlier rounds')
  const round = page.getByRole('link', { name: /No\. 330/ })
  await round.scrollIntoViewIfNeeded()
  const scrolled = await page.evaluate('scrollY')
  await round.click()
  expect(await boardStatus(page)).toBe('won')
  await page.goBack()
  await page.getByRole('link', { name: /^30 November 2026/ }).waitFor()
  await expect.poll(() => page.evaluate('scrollY')).toBe(scrolled)
  expect(scrolled).toBeGreaterThan(1000)
})

test('a date with a lost Daily and a won Archive round opens the one that each calendar shows', async () => {
  const day = TODAY - 5
  const lost = guessRound(daily(day), MISSES, noon(day), answerOn(day))
  const page = await openWith(
    app,
    entriesOf([lost, { ...wonOn(day), origin: { mode: 'archive', day } }]),
    '#/stats',
  )
  for (const [mode, result, status] of [
    ['Archive', 'won in 3', 'won'],
    ['Daily', 'lost', 'lost'],
  ]) {
    await choose(page, mode)
    await page.getByRole('link', { name: `20 December 2026, puzzle 354, ${result}` }).click()
    expect(await boardStatus(page)).toBe(status)
    await page.goBack()
  }
})

test('Stats is clean for axe and at the four sizes', async () => {
  const page = await openWith(app, history, '#/stats')
  for (const [mode, colorScheme] of [
    ['Daily', 'light'],
    ['Practice', 'dark'],
  ]) {
    await choose(page, mode)
    await setScheme(page, colorScheme)
    await see(page, 'Past rounds')
    await untilIdle(page)
    expect(await axeFindings(page)).toEqual([])
    for (const size of SIZES) {
      await page.setViewportSize(size)
      expect(await layoutFaults(page)).toEqual([])
    }
  }
})

test('every round in a database of version 1 opens on its board', async () => {
  const database = JSON.parse(readFileSync(new URL('../formats/samples/database-1.json', import.meta.url)))
  const page = await openWith(app, database, '#/stats')
  await expectFigures(page, [202, 192, 14, 14])
  const statuses = []
  for (const key of Object.keys(database).filter((key) => key !== 'baseline')) {
    await go(page, `#/round/${key}`)
    statuses.push(await boardStatus(page))
  }
  expect(statuses).toEqual(['lost', 'won', 'won', 'won', 'playing', 'lost', 'won'])
  expect(await stored(page)).toEqual(database)
})
