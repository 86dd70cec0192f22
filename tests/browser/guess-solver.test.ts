import { expect, test } from 'vitest'
import { score } from '../../src/core/score.ts'
import { lexicon } from '../../src/words/lexicon.ts'
import { SIZES, useApp } from './harness/app.ts'
import { axeFindings, layoutFaults } from './harness/checks.ts'
import { alertText, tapWords } from './harness/play.ts'

const app = useApp()

const tileAt = (page, row: number, position: number) =>
  page.locator('[data-row]').nth(row).locator('[data-tile]').nth(position)
const settled = (page) => page.waitForSelector('[data-solver=done]', { state: 'attached' })
const suggestions = (page) =>
  page.locator('[data-suggestion]').evaluateAll((all) => all.map((one) => one.dataset.suggestion))

async function paint(page, row: number, clues) {
  for (const [position, clue] of clues.entries()) {
    const tile = tileAt(page, row, position)
    while ((await tile.getAttribute('data-state')) !== clue) await tile.tap()
  }
  await settled(page)
}

test('offline, the solver finds a plural of six letters from true clues, and one tap leads to its review', async () => {
  const page = await app.openOffline('#/solver/guess')
  await page.getByRole('radio', { name: '6' }).check()
  await tapWords(page, 'strain')
  let word = 'strain'
  let row = 0
  for (; word !== 'plants'; row++) {
    expect(row).toBeLessThan(5)
    await paint(page, row, score(word, 'plants'))
    expect(await page.getByRole('list', { name: 'Less likely words' }).textContent()).toContain('PLANTS')
    ;[word] = await suggestions(page)
    await page.tap(`[data-suggestion=${word}]`)
  }
  await page.getByRole('link', { name: /Review th/ }).tap()
  await page.waitForSelector('[data-review=final][data-hindsight]')
  expect(await page.locator('[data-review-row]').count()).toBe(row + 1)
})

test('a word that is never suggested is shown on a tap, and not before', async () => {
  const page = await app.open('#/solver/guess')
  await page.keyboard.type('boron')
  await paint(page, 0, score('boron', 'moron'))
  expect(await page.textContent('main')).not.toMatch(/moron/i)
  await page.getByRole('button', { name: /^Show may offend/ }).tap()
  expect((await suggestions(page))[0]).toBe('moron')
})

test('clashing tiles are named and ringed, and one tap mends the likeliest slip', async () => {
  const page = await app.open('#/solver/guess')
  await page.keyboard.type('craneamble')
  await paint(page, 0, ['absent', 'absent', 'present', 'absent', 'absent'])
  await paint(page, 1, score('amble', 'agile'))
  expect(await alertText(page)).toMatch(
    /may be outside our list.*Row 1, fifth tile: E is +No unused copy.*Row 2, fifth tile: E is +Right place/,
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

test('a swipe that starts on the keyboard scrolls the findings and types nothing', async () => {
  const page = await app.open('#/solver/guess', { viewport: SIZES[0] })
  await tapWords(page, 'crane')
  await settled(page)
  const { x, y } = await page.locator('[data-key=backspace]').boundingBox()
  const session = await page.context().newCDPSession(page)
  for (const rise of [0, 40, 80, 120]) {
    const touchPoints = [{ x: x + 20, y: y + 20 - rise }]
    await session.send('Input.dispatchTouchEvent', { type: rise ? 'touchMove' : 'touchStart', touchPoints })
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50)
  expect(await page.locator('[data-row]').allTextContents()).toEqual(['CRANE', ''])
  await page.click('[data-key=a]')
  expect(await page.locator('[data-row]').allTextContents()).toEqual(['CRANE', 'A'])
})

test('the line beside the board offers an everyday word, even where a rare one is best', async () => {
  const page = await app.open('#/solver/guess')
  await page.keyboard.type('crane')
  await page.waitForSelector('[data-solver=done] [data-suggestion=slipt]')
  const words = await suggestions(page)
  expect(lexicon.isEveryday(words[0])).toBe(false)
  expect(await page.textContent('.gist')).toContain(`Try ${words.find(lexicon.isEveryday).toUpperCase()}.`)
})

test('words typed before any clue is set are not called a slip', async () => {
  const page = await app.open('#/solver/guess')
  await page.keyboard.type('cranemoistbulkyfjord')
  await page.getByText('No word fits yet.').waitFor()
  expect(await alertText(page)).toBe('')
})

async function enterGame(page, answer, guesses) {
  for (const [row, word] of guesses.split(' ').entries()) {
    await page.keyboard.type(word)
    await paint(page, row, score(word, answer))
  }
}

const boardText = (page) =>
  page.locator('[data-tile]').evaluateAll((all) => all.map(({ dataset }) => dataset.letter + dataset.state))

test('tapping the only word that fits wins, and typing it asks for its clues and blames no row', async () => {
  const page = await app.open('#/solver/guess')
  await enterGame(page, 'razor', 'crane pilot major favor')
  await page.getByRole('button', { name: /RAZOR.*the only word that fits/ }).tap()
  await settled(page)
  expect(await alertText(page)).toBe('')
  await page.getByRole('link', { name: 'Review this game' }).waitFor()

  await page.getByRole('button', { name: 'Remove row 5' }).click()
  await page.keyboard.type('razor')
  await page.locator('.gist', { hasText: 'Are all the clues set?' }).waitFor()
  expect(await alertText(page)).toBe('')
  await page.getByRole('button', { name: 'The clues are right' }).tap()
  expect(await page.locator('.clash').textContent()).toMatch(/^No word in our list fits/)
})

test('Fix it can be undone', async () => {
  const page = await app.open('#/solver/guess')
  await page.keyboard.type('craneamble')
  await paint(page, 0, ['absent', 'absent', 'present', 'absent', 'absent'])
  await paint(page, 1, score('amble', 'agile'))
  const before = await boardText(page)
  await page.getByRole('button', { name: 'Fix it' }).tap()
  await page.waitForSelector('[data-word=agile]')
  await page.getByRole('button', { name: 'Undo' }).tap()
  await expect.poll(() => boardText(page)).toEqual(before)
})

test('six losing rows are not reviewed until the answer is given', async () => {
  const page = await app.open('#/solver/guess')
  await enterGame(page, 'fight', 'crane moist light might night sight')
  await page.getByRole('link', { name: /^Lost\?/ }).tap()
  await page.getByRole('button', { name: 'Review' }).tap()
  await expect.poll(() => alertText(page)).toMatch(/Type the answer/)
  await page.getByLabel('Answer', { exact: true }).fill('fight')
  await page.getByRole('button', { name: 'Review' }).tap()
  await page.getByText('FIGHT, not found').waitFor()
})
