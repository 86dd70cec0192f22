import { rmSync } from 'node:fs'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { buildApp } from '../../scripts/drive/build.ts'
import { hostBuild } from '../../scripts/drive/host.ts'
import { solveGrid } from '../../src/solver/reverse/solve-grid.ts'
import { runToEnd } from '../../src/solver/search.ts'
import { lexicon } from '../../src/words/lexicon.ts'
import { boardsAnswers, guessAnswer, reverseDaily } from '../words/english.ts'
import { projectWithToyLanguage, toyWord } from '../words/toy-language.ts'
import { go, TODAY, useApp } from './harness/app.ts'
import { press, see } from './harness/history.ts'
import { boardStatus, boardWords, tapWords } from './harness/play.ts'
import { untilIdle } from './harness/waiting.ts'

const app = useApp()
let folders = []
let host: Awaited<ReturnType<typeof hostBuild>>

beforeAll(async () => {
  const project = projectWithToyLanguage()
  folders = [project, buildApp({ source: project })]
  host = await hostBuild(folders[1], { compresses: false })
})

afterAll(async () => {
  await host?.stop()
  for (const folder of folders) rmSync(folder, { recursive: true })
})

const open = (route) => app.open(route, { host, permissions: ['clipboard-read', 'clipboard-write'] })

async function copied(page) {
  await press(page, 'Copy')
  await see(page, 'Copied')
  return page.evaluate(() => navigator.clipboard.readText())
}

test('Guess with a 27th letter is played, saved, shared and coached, apart from English', async () => {
  const answer = toyWord(guessAnswer(TODAY))
  const page = await open('#/xx-guess')
  await tapWords(page, 'cranñ', 'crane', 'ägis', answer)
  await see(page, answer.replaceAll('a', 'á').toUpperCase())
  await page.reload()
  await page.waitForSelector('[data-board][data-status=won]')
  expect(await boardWords(page)).toEqual(['cranñ', 'crane', 'aegis', answer])
  expect(await copied(page)).toMatch(/^Fivefold XX 359 4\/6\n.*#\/xx-guess\/2026-12-25$/s)

  await page.locator('a[href^="#/coach/xx-guess/"]').first().tap()
  await page.waitForSelector('[data-review]')
  await expect.poll(() => page.locator('[data-review-row]').count()).toBe(4)

  await go(page, '#/coach/game/xx-free-cranñ-stonñ')
  await page.waitForSelector('[data-review]')
  await go(page, '#/guess')
  await page.waitForSelector('[data-board][data-status=playing]')
  expect(await page.locator('[data-key=ñ]').count()).toBe(0)
})

test('a Custom word with that letter opens in its own words for an English player, and the solver takes it', async () => {
  const page = await open('#/xx-guess/create')
  await page.getByLabel('Secret word').fill('STÓNÑ')
  const link = await page.locator('[data-link]').evaluate((element) => element.value ?? element.textContent)
  expect(link).toContain('#/guess/custom/g3')
  const friend = await open(link)
  await tapWords(friend, 'stonñ')
  expect(await boardStatus(friend)).toBe('won')

  await go(page, '#/solver/xx-guess')
  await tapWords(page, 'cranñ')
  await page.locator('[data-word]').first().waitFor()
  await untilIdle(page)
  expect(await page.locator('[data-word*=ñ]').count()).toBe(0)
})

test('Reverse with that letter is played, saved, shared, made and solved', async () => {
  const { puzzle, rule } = reverseDaily(TODAY, 'hard')
  const [solution] = runToEnd(solveGrid(lexicon, { ...puzzle, rule, pins: [] })).verdict.solutions
  const page = await open('#/xx-reverse-hard')
  await page.waitForSelector('[data-board]')
  for (const [row, word] of solution.entries()) {
    await page.locator('[data-board] [data-row]').nth(row).locator('[data-tile]').first().tap()
    await tapWords(page, toyWord(word))
  }
  await page.waitForSelector('[data-board][data-status=won]')
  await page.reload()
  await page.waitForSelector('[data-board][data-status=won]')
  const shared = await copied(page)
  expect(shared).toMatch(/^Fivefold XX Reverse 359 \(hard rule\)/)

  await go(page, '#/solver/xx-reverse')
  await page.getByLabel('Answer').fill('stonñ')
  await page.getByLabel('Grid').fill('⬛⬛⬛🟩🟩\n🟩🟩🟩🟩🟩')
  await page.locator('[data-solver-row] [data-word$=nñ]').first().waitFor()

  await go(page, '#/xx-reverse/create')
  await page.getByLabel('Answer').fill('stonñ')
  await page.getByLabel('Grid').fill('⬛⬛⬛🟩🟩\n🟩🟩🟩🟩🟩')
  const link = await page.locator('[data-link]').evaluate((element) => element.value ?? element.textContent)
  expect(link).toContain('#/reverse/custom/r2')
  const friend = await open(link)
  await friend.locator('[data-board] [data-tile]').first().tap()
  await tapWords(friend, 'cranñ')
  expect(await boardStatus(friend)).toBe('won')
})

test('Boards with that letter is played, saved, shared and coached', async () => {
  const page = await open('#/xx-boards-2')
  await tapWords(page, 'cranñ', ...boardsAnswers(TODAY, 2).map(toyWord))
  await page.reload()
  expect(await copied(page)).toMatch(/^Fivefold XX 2 boards 359 3\/7/)
  await page.locator('a[href^="#/coach/xx-boards-2/"]').first().tap()
  await see(page, 'CRANÑ')
})
