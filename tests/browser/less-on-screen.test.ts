import { expect, test } from 'vitest'
import { daily, FILLS, guessRound, reverseRound } from '../history/rounds.fixture.ts'
import { go, SIZES, TODAY, useApp } from './harness/app.ts'
import { axeFindings, layoutFaults } from './harness/checks.ts'
import {
  entriesOf,
  expectFigures,
  openWith,
  press,
  pressInMore,
  see,
  unfold,
  wonOn,
} from './harness/history.ts'
import { alertText } from './harness/play.ts'
import { untilIdle } from './harness/waiting.ts'

const app = useApp()

const tiles = (page) => page.locator('.field-tiles .tile').allTextContents()
const inSpanish = (round) => ({ ...round, puzzle: { ...round.puzzle, language: 'es' } })

test('Settings shows Export and Import, folds the rest, and a copied code names its group', async () => {
  const page = await openWith(app, entriesOf([wonOn(TODAY)]), '#/friends', {
    permissions: ['clipboard-read', 'clipboard-write'],
  })
  await page.getByLabel('Chat', { exact: true }).fill('[7:40] Ada: Fivefold 359 2/6\n🟨⬛🟩⬛⬛\n🟩🟩🟩🟩🟩')
  await press(page, 'Add results')
  await page.waitForSelector('[data-player]')
  await untilIdle(page)
  await go(page, '#/settings')
  await expect
    .poll(() => page.locator('.backup-card .button:visible').allTextContents())
    .toEqual(['Export backup', 'Import backup'])
  await pressInMore(page, 'Move to another device')
  await press(page, 'Copy code')
  await see(page, /Copied 1 round, 1 group,? and your settings/)
})

test('both makers show the word as tiles while it is typed, and fold their extras until they are used', async () => {
  const page = await app.open('#/guess/create', { viewport: SIZES[0] })
  await page.getByLabel('Secret word').pressSequentially('crè')
  expect(await tiles(page)).toEqual(['C', 'R', 'E', '', '', '', ''])
  expect(await page.getByLabel('Message (optional)').isVisible()).toBe(false)
  expect([...(await layoutFaults(page)), ...(await axeFindings(page))]).toEqual([])
  await unfold(page, 'Add a clue')
  await page.getByLabel('Message (optional)').fill('For Bo')
  await page.reload()
  await page.getByLabel('Message (optional)').waitFor()

  await go(page, '#/es-reverse/create')
  await page.getByLabel('Answer', { exact: true }).fill('Niñó')
  expect(await tiles(page)).toEqual(['N', 'I', 'Ñ', 'O', ''])
  expect(await page.getByLabel('Or type words').isVisible()).toBe(false)
})

test('on an English board, Ñ types nothing and is named, from a key or in the field for screen readers', async () => {
  const page = await app.open('#/')
  await page.waitForSelector('[data-board]')
  const typed = async () => (await page.locator('[data-tile][data-state=typed]').allTextContents()).join('')
  await page.evaluate(() => dispatchEvent(new KeyboardEvent('keydown', { key: 'ñ', code: 'Semicolon' })))
  expect(await alertText(page)).toContain('The words of this game have no “Ñ”.')
  await page.keyboard.press('a')
  await expect.poll(typed).toBe('A')
  expect(await page.getByText('have no “Ñ”').count()).toBe(0)
  await page.getByLabel('Type a word').fill('niños')
  await expect.poll(typed).toBe('NI')
  expect(await alertText(page)).toContain('The words of this game have no “Ñ”.')

  await go(page, '#/solver/guess')
  await page.getByLabel('Type a word').fill('año')
  await expect.poll(typed).toBe('A')
  expect(await alertText(page)).toContain('have no “Ñ”')
})

test('a first result has a sentence in place of a chart of one bar', async () => {
  const page = await openWith(app, entriesOf([wonOn(TODAY)]), '#/guess')
  await see(page, 'A chart of your scores will grow here.')
  expect(await page.locator('[data-bar]').count()).toBe(0)
})

test('"Solutions" opens with words in view', async () => {
  const [key] = Object.keys(entriesOf([reverseRound(daily(TODAY), FILLS)]))
  const page = await openWith(app, entriesOf([reverseRound(daily(TODAY), FILLS)]), `#/round/${key}`, {
    viewport: SIZES[0],
  })
  await press(page, 'Solutions')
  const top = async () => (await page.locator('[data-word]').first().boundingBox()).y
  await expect.poll(top).toBeLessThan(SIZES[0].height - 110)
  expect(await top()).toBeGreaterThan(0)
})

test("Stats opens on the player's words, and reaches and names every language that was played", async () => {
  const rounds = [guessRound(daily(TODAY), ['apple']), reverseRound(daily(TODAY), FILLS)].map(inSpanish)
  const page = await openWith(app, entriesOf(rounds), '#/stats')
  await expectFigures(page, [0, 0, 0, 0])
  const game = page.getByLabel('Game')
  await game.selectOption({ label: 'Guess · Español' })
  await expectFigures(page, [1, 1, 1, 1])
  await game.selectOption(`es-reverse-${rounds[1].rule}`)
  await untilIdle(page)
  const levels = page.getByRole('region', { name: 'By level' })
  expect(await levels.textContent()).toContain('Español')
  expect((await levels.locator('td:nth-child(2)').allTextContents()).toSorted()).toEqual(['0', '0', '1'])

  const spanish = await openWith(app, entriesOf(rounds), '#/stats', {
    before: (context) =>
      context.addInitScript(() => location.host && localStorage.setItem('fivefold.words-language', 'es')),
  })
  await expectFigures(spanish, [1, 1, 1, 1])
  expect(await spanish.getByLabel('Game').textContent()).not.toMatch(/Español|English/)
})
