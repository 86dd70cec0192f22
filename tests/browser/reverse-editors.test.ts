import { expect, test } from 'vitest'
import { lexicon } from '../../src/words/lexicon.ts'
import { earns, mayComeAfter } from '../solver/reverse/referee.ts'
import { SIZES, useApp } from './harness/app.ts'
import { axeFindings, layoutFaults } from './harness/checks.ts'
import { unfold } from './harness/history.ts'
import { alertText, boardClues, boardStatus, typeWords } from './harness/play.ts'
import { untilIdle } from './harness/waiting.ts'

const app = useApp()
const RESULT = 'Ana: Wordle 1,234 3/6\n\n⬛⬛⬛⬛⬛\n⬛⬛🟩🟨🟩\n🟩🟩🟩🟩🟩'
const CHAT = `${RESULT}\nBo: Wordle 1,234 2/6\n\n🟩🟩🟩⬛🟩\n🟩🟩🟩🟩🟩`

const field = (page, name) => page.getByLabel(name, { exact: true })
const wordsIn = (page, row) =>
  page.locator('[data-solver-row]').nth(row).locator('[data-word]').allTextContents()
const untilAlert = (page, text) => expect.poll(() => alertText(page), { timeout: 20_000 }).toContain(text)

async function give(page, answer, grid, rule = 'Free') {
  // The rule comes first, since a doubt about the answer would move it.
  await page.getByRole('radio', { name: rule, exact: true }).check()
  await field(page, 'Answer').fill(answer)
  await field(page, 'Grid').fill(grid)
}

/** The solver shows its last words until the next come, and then they move. */
async function untilSolved(page) {
  await page.waitForSelector('[data-solver-row]')
  await untilIdle(page)
}

async function pin(page, word) {
  await untilSolved(page)
  await page.click(word)
}

test('offline, a pasted grid becomes a link, which a second, fresh profile plays', async () => {
  const maker = await app.openOffline('#/reverse/create')
  await give(maker, 'stone', RESULT, 'Strict')
  const { hash } = new URL(await maker.locator('[data-link]').textContent())
  await maker.getByText('It can be solved in everyday words.').waitFor()

  const friend = await app.openOffline(hash)
  expect(await boardClues(friend)).toEqual(['×××××', '××✓↔✓', '✓✓✓✓✓'])
  expect(await friend.getAttribute('[data-board]', 'data-rule')).toBe('strict')
  await typeWords(friend, 'child', 'wrote')
  expect(await boardStatus(friend)).toBe('won')
})

test('the maker takes typed words and painted tiles, and makes no link to an unsolvable puzzle', async () => {
  const page = await app.open('#/reverse/create')
  await field(page, 'Answer').fill('stone')
  await unfold(page, 'Or type words')
  await field(page, 'Or type words').fill('stove child')
  await page.waitForSelector('[data-link]')
  await field(page, 'Hard').check()
  expect(await page.locator('[data-link]').count()).toBe(0)
  await untilAlert(page, 'Row 2 drops the first letter, which row 1 had in its right place.')
  await page.getByRole('button', { name: 'Remove row 2' }).click()
  await page.waitForSelector('[data-link]')
  await page.locator('[data-tile]').nth(3).click()
  await untilAlert(page, 'Row 1 is impossible against STONE')
  await page.reload()
  await untilAlert(page, 'Row 1 is impossible against STONE')
  expect(await page.locator('[data-link]').count()).toBe(0)
})

test('the rows that a double tap removed are brought back by Undo', async () => {
  const page = await app.open('#/solver/reverse')
  await give(page, 'stone', RESULT)
  const rows = () => page.locator('[data-row]').count()
  await untilSolved(page)
  await page.getByRole('button', { name: 'Remove row 1' }).dblclick()
  await expect.poll(rows).toBe(1)
  for (const count of [2, 3]) {
    await page.getByRole('button', { name: 'Undo' }).click()
    await expect.poll(rows).toBe(count)
  }
  expect(await page.getByRole('button', { name: 'Undo' }).count()).toBe(0)
})

test("a tap on a full grid's answer row makes a seventh row, which gets a message and no link", async () => {
  const page = await app.open('#/reverse/create')
  await page.getByLabel('Answer', { exact: true }).fill('apple')
  await page.getByLabel('Grid', { exact: true }).fill(`${'×××××\n'.repeat(6)}✓✓✓✓✓`)
  await page.waitForSelector('[data-link]')
  await page.locator('[data-tile]').last().tap()
  await page.getByRole('alert').getByText('at most 6 rows, and this has 7').waitFor()
  expect(await page.locator('[data-link]').count()).toBe(0)
})

test('the solver counts and lists the words of each row, commonest first', async () => {
  const page = await app.open('#/solver/reverse')
  await give(page, 'APPLE', '🟨⬛🟩⬛⬛')
  await untilSolved(page)
  const words = lexicon.accepted.filter((word) => earns(word, 'apple') === '↔×✓××')
  expect(await page.getAttribute('[data-solver-row]', 'data-count')).toBe(String(words.length))
  expect(await wordsIn(page, 0)).toEqual(words.filter(lexicon.maySuggest))
  expect(words).toContain('puppy')
})

test('a pinned word narrows the other rows, and every word left can be shown', async () => {
  const page = await app.open('#/solver/reverse')
  await give(page, 'stone', RESULT, 'Strict')
  await pin(page, '[data-word=quote]')
  await page.getByRole('heading', { name: 'Whole solutions, with your pins' }).waitFor()
  await untilSolved(page)
  await page.getByRole('button', { name: /^Show all/ }).click()
  const fits = (word) => earns(word, 'stone') === '×××××' && mayComeAfter('strict', 'stone', word, 'quote')
  expect(await wordsIn(page, 0)).toEqual(lexicon.accepted.filter(fits).filter(lexicon.maySuggest))
  for (const solution of await page.locator('.solutions li').allTextContents())
    expect(solution).toMatch(/ QUOTE STONE$/)
})

test('dead ends are marked, a pin on one is blamed, and pins that a new rule sets at odds stay in view', async () => {
  const page = await app.open('#/solver/reverse')
  await give(page, 'polka', '×××××\n×↔↔××\n××↔×↔\n✓✓✓↔×', 'Strict')
  await pin(page, '[data-word=first][data-dead-end]')
  await untilAlert(page, 'Your pin is a dead end: with FIRST in row 1,')
  await pin(page, '[data-word=these]')
  await page.getByText('but with your pins only in rare words').waitFor()
  await page.getByLabel('Hide dead ends').check()
  await page.waitForSelector('[data-word=first]', { state: 'detached' })

  await give(page, 'stone', '×××××\n✓✓✓×✓')
  await pin(page, '[data-word=march]')
  await pin(page, '[data-word=store]')
  await field(page, 'Strict').check()
  await untilAlert(page, 'MARCH in row 1 rules out R, but STORE in row 2 uses it.')
  expect(await page.locator('[data-word][aria-pressed=true]').allTextContents()).toEqual(['march', 'store'])
})

test('the blame for a pin is on the screen, however far down its row is', async () => {
  const page = await app.open('#/solver/reverse', { viewport: SIZES[0] })
  await give(page, 'polka', '×××××\n×↔↔××\n××↔×↔\n✓✓✓↔×', 'Strict')
  const word = page.locator('[data-solver-row]').nth(2).locator('[data-dead-end]').first()
  await untilSolved(page)
  await word.tap()
  await untilAlert(page, 'Your pin is a dead end')
  const blame = await page.locator('.outcome > [role=alert]').boundingBox()
  expect(blame.y).toBeGreaterThanOrEqual(0)
  expect(blame.y + blame.height).toBeLessThan(SIZES[0].height / 2)
})

test('a paste with a cut link and a whole one offers the whole one, and says that the other was cut', async () => {
  const page = await app.open('#/open')
  const link = 'https://friend.example/#/reverse/custom/r19jwWuGZYGBWlfY'
  await field(page, 'Results, link or code').fill(`${link.slice(0, -3)}\nSorry, again: ${link}`)
  await page.keyboard.press('Enter')
  await untilAlert(page, 'cut short')
  await page.getByRole('link', { name: 'Reverse: Custom puzzle' }).click()
  expect(await boardClues(page)).toEqual(['×××××', '××✓↔✓', '✓✓✓×✓', '✓✓✓✓✓'])
})

test('a rare answer does not make the solver say that the rows need rare words', async () => {
  const page = await app.open('#/solver/reverse')
  await give(page, 'appel', '×↔×××\n✓✓✓✓✓')
  await page.getByText('This can be solved under Free. Tap').waitFor()
})

test('the maker queries a mistyped answer, and emptying its words brings the pasted grid back', async () => {
  const page = await app.open('#/reverse/create')
  await give(page, 'appel', RESULT)
  await page.getByRole('button', { name: 'Use APPLE' }).click()
  expect(await field(page, 'Answer').inputValue()).toBe('APPLE')
  const rows = () => page.locator('[data-row]').count()
  await unfold(page, 'Or type words')
  await field(page, 'Or type words').fill('crane')
  await expect.poll(rows).toBe(1)
  await field(page, 'Or type words').fill('')
  await expect.poll(rows).toBe(3)
  await field(page, 'Or type words').fill('apple apple')
  await untilAlert(page, 'Row 1 is the answer itself')
  expect(await page.locator('[data-link]').count()).toBe(0)
})

test('a paste that is too long, or holds no good grid, is refused with the cause', async () => {
  const page = await app.open('#/solver/reverse')
  await give(page, 'stone', '⬛🟨⬛⬛\n🟩🟩🟩🟩🟩')
  await untilAlert(page, 'Row 1 has four tiles')
  await field(page, 'Grid').evaluate((box) => {
    box.value = '🟩'.repeat(300_000)
    box.dispatchEvent(new Event('input'))
  })
  await untilAlert(page, 'limit of 1 MB')
  expect(await field(page, 'Grid').inputValue()).toBe('⬛🟨⬛⬛\n🟩🟩🟩🟩🟩')
})

test.each([
  ['#/reverse/create', '[data-link]'],
  ['#/solver/reverse', '.solutions'],
])(
  "on %s the player picks one of a chat's grids, and the page is clean at every size",
  async (route, result) => {
    const page = await app.open(route)
    await give(page, 'stone', CHAT)
    await page.getByText('That holds 2 results. Pick one.').waitFor()
    expect(await page.locator('[data-row]').count()).toBe(0)
    await page.getByRole('radio', { name: /^Ana/ }).check()
    await page.waitForSelector(result)
    expect(await page.locator('[data-row]').count()).toBe(3)
    for (const viewport of SIZES) {
      await page.setViewportSize(viewport)
      expect(await layoutFaults(page)).toEqual([])
    }
    expect(await axeFindings(page)).toEqual([])
  },
)

test.each([
  ['#/reverse/create', RESULT, 'See your link', '[data-link]'],
  ['#/reverse/create', '✓✓✓↔↔', 'No solution: see why', '[role=alert]:not(:empty)'],
  ['#/solver/reverse', RESULT, 'See the words', '[data-solver-row]'],
  ['#/solver/reverse', '✓✓✓↔↔', 'No solution: see why', '[role=alert]:not(:empty)'],
])('on a small phone, a button leads down to the outcome: %s %#', async (route, grid, name, outcome) => {
  const page = await app.open(route, { viewport: SIZES[0] })
  await give(page, 'stone', grid)
  const button = page.getByRole('button', { name })
  await button.waitFor()
  expect(await axeFindings(page)).toEqual([])
  await button.tap()
  await button.waitFor({ state: 'detached' })
  const { y } = await page.locator(outcome).first().boundingBox()
  expect(y).toBeGreaterThan(0)
  expect(y).toBeLessThan(SIZES[0].height - 44)
})

test('of a pasted chat only the chosen grid is stored, and it is there after a restart', async () => {
  const page = await app.open('#/open')
  const stored = () => page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]))
  await field(page, 'Results, link or code').fill('Ana: a secret')
  expect(await stored()).not.toContain('secret')

  await page.evaluate(() => location.assign('#/reverse/create'))
  await give(page, 'stone', `${CHAT}\nBo: a secret`)
  await page.getByRole('radio', { name: /Bo: / }).check()
  await expect.poll(stored).toContain('🟩')
  expect(await stored()).not.toMatch(/secret|Ana|Bo:/)
  const link = await page.locator('[data-link]').textContent()
  await page.reload()
  expect(await page.locator('[data-link]').textContent()).toBe(link)
})
