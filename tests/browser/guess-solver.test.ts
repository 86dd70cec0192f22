import { expect, test } from 'vitest'
import { score } from '../../src/core/score.ts'
import { SIZES, useApp } from './harness/app.ts'
import { axeFindings, layoutFaults } from './harness/checks.ts'
import { alertText, tapWords } from './harness/play.ts'

const app = useApp()

const tileAt = (page, row: number, position: number) =>
  page.locator('[data-row]').nth(row).locator('[data-tile]').nth(position)
const settled = (page) => page.waitForSelector('[data-solver=done]')
const suggestions = (page) =>
  page.locator('[data-suggestion]').evaluateAll((all) => all.map((one) => one.dataset.suggestion))

async function paint(page, row: number, clues) {
  for (const [position, clue] of clues.entries()) {
    const tile = tileAt(page, row, position)
    while ((await tile.getAttribute('data-state')) !== clue) await tile.tap()
  }
  await settled(page)
}

test('offline, the solver finds GUANO from true clues, although it is not a likely answer', async () => {
  const page = await app.openOffline('#/solver/guess')
  await tapWords(page, 'crane')
  let word = 'crane'
  for (let row = 0; word !== 'guano'; row++) {
    expect(row).toBeLessThan(5)
    await paint(page, row, score(word, 'guano'))
    ;[word] = await suggestions(page)
    await page.tap(`[data-suggestion=${word}]`)
  }
  await page.keyboard.press('Backspace')
  await settled(page)
  expect(await page.getByRole('list', { name: 'Less likely words' }).textContent()).toContain('GUANO')
})

test('clashing tiles are named and ringed, and one tap mends the likeliest slip', async () => {
  const page = await app.open('#/solver/guess')
  await page.keyboard.type('craneamble')
  await paint(page, 0, ['absent', 'absent', 'present', 'absent', 'absent'])
  await paint(page, 1, score('amble', 'agile'))
  expect(await alertText(page)).toMatch(
    /Row 1, fifth tile: E is +No unused copy.*Row 2, fifth tile: E is +Right place/,
  )
  expect(await page.locator('[data-mark=wrong]').count()).toBe(2)
  expect(await axeFindings(page)).toEqual([])
  await page.getByRole('button', { name: 'Fix it' }).tap()
  await page.waitForSelector('[data-word=agile]')
  expect(await tileAt(page, 0, 4).getAttribute('data-state')).toBe('correct')
})

test('suggestions follow the chosen rule, and everything survives a reload', async () => {
  const page = await app.open('#/solver/guess')
  await page.keyboard.type('tightam')
  await paint(page, 0, score('tight', 'might'))
  expect((await suggestions(page))[0]).not.toMatch(/ight$/)
  await page.getByRole('radio', { name: 'Hard' }).check()
  await page.reload()
  await settled(page)
  expect(await page.locator('[data-row]').allTextContents()).toEqual(['TIGHT', 'AM'])
  expect((await suggestions(page)).join()).toMatch(/^(.ight,?){5}$/)

  expect(await axeFindings(page)).toEqual([])
  for (const size of SIZES) {
    await page.setViewportSize(size)
    expect(await layoutFaults(page)).toEqual([])
  }
  await page.getByRole('button', { name: 'Remove row 1' }).click()
  expect(await page.locator('[data-row]').allTextContents()).toEqual(['AM'])
})
