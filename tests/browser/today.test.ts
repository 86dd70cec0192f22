import { expect, test } from 'vitest'
import { guessCode } from '../../src/core/guess-code.ts'
import { LISTED_VARIANTS } from '../../src/play/catalogue.ts'
import { HELP_TOPICS } from '../../src/text/en/help/topics.ts'
import { text } from '../../src/text/text.ts'
import { go, SIZES, TODAY, useApp } from './harness/app.ts'
import { layoutFaults } from './harness/checks.ts'
import { answerOn, entriesOf, expectFigures, openWith, see, wonOn } from './harness/history.ts'
import { overlaps } from './harness/overlaps.ts'
import { alertText, boardWords, typeWords } from './harness/play.ts'

const app = useApp()
const SMALLEST = { viewport: SIZES[0] }

/** The name and address of each link that a thumb can reach, under a sheet if one is open. */
const linksShown = (page) =>
  page.evaluate(() =>
    [...(document.querySelector('dialog[open]') ?? document).querySelectorAll('a[href^="#"]')]
      .filter((link) => link.checkVisibility({ visibilityProperty: true }))
      .map((link) => [
        link.getAttribute('href'),
        `${link.closest('dialog')?.querySelector('h2').textContent ?? ''} ${link.ariaLabel ?? link.textContent}`,
      ]),
  )

test('from the board, each Daily and place is two taps away and the rest three, under its name', async () => {
  const page = await app.open('#/', SMALLEST)
  const ways = []
  const look = async (taps) =>
    ways.push(...(await linksShown(page)).map(([href, name]) => ({ href, name, taps })))
  const tap = async (role, name, arrival) => {
    await page.getByRole(role, { name }).tap()
    await page.waitForSelector(arrival)
  }
  const closeSheet = () =>
    page.keyboard.press('Escape').then(() => page.waitForSelector('dialog', { state: 'detached' }))

  await look(1)
  await tap('link', 'Help', '.onward')
  await look(2)
  await page.goBack()
  await tap('link', 'Today', '.daily-chip')
  await look(2)
  const [row, bar] = [
    await page.locator('.more-ways').boundingBox(),
    await page.locator('.places').boundingBox(),
  ]
  expect(row.y + row.height, 'Practice and the rest are in plain sight').toBeLessThanOrEqual(bar.y)
  for (const name of ['Practice', 'Archive', 'Make a puzzle', 'Solver']) {
    await page.getByRole('button', { name }).press('Enter')
    await page.waitForSelector('dialog')
    await look(3)
    await closeSheet()
  }

  const wanted = [
    ...['Today', 'Friends', 'Coach', 'Stats'].map((name) => [`#/${name.toLowerCase()}`, 2, name]),
    ...LISTED_VARIANTS.flatMap((variant) => [
      [`#/${variant}`, 2, text.names.fullVariant(variant)],
      [`#/${variant}/practice`, 3, 'Practice', text.names.fullVariant(variant)],
      [`#/${variant}/archive`, 3, 'Archive', text.names.fullVariant(variant)],
    ]),
    ...['Guess', 'Reverse'].flatMap((game) => [
      [`#/${game.toLowerCase()}/create`, 3, 'Make', game],
      [`#/solver/${game.toLowerCase()}`, 3, 'Solver', game],
    ]),
    ...HELP_TOPICS.map(({ slug, title }) => [`#/help/${slug}`, 3, title]),
    ...['Open', 'Settings', 'Help', 'About'].map((name) => [`#/${name.toLowerCase()}`, 3, name]),
  ]
  const isReached = ([href, most, ...words]) =>
    ways.some(
      (way) => way.href === href && way.taps <= most && words.every((word) => way.name.includes(word)),
    )
  expect(LISTED_VARIANTS).toHaveLength(10)
  expect(wanted.filter((page) => !isReached(page))).toEqual([])
})

test('Today shows how each Daily stands, and the link to Stats, unlike its address, opens the game last played', async () => {
  const page = await openWith(app, entriesOf([wonOn(TODAY - 1), wonOn(TODAY, 3)]), '#/guess-6')
  await typeWords(page, 'stream')
  await page.getByRole('link', { name: 'Today' }).tap()
  await page.getByRole('link', { name: /Guess Solved in four 2-day streak/ }).waitFor()
  await page.getByRole('link', { name: /Six letters.*go on/ }).waitFor()
  await page.getByRole('link', { name: /Four letters.*play/ }).waitFor()
  await page.getByRole('link', { name: 'Stats' }).tap()
  expect(await page.getByLabel('Game').inputValue()).toBe('guess-6')
  await expectFigures(page, [0, 0, 0, 0])
  await go(page, '#/guess-6')
  await go(page, '#/stats')
  await expectFigures(page, [2, 2, 2, 2])
})

test('a win is praised by its score, marked among the others, and a milestone stands out, with no shift', async () => {
  const week = [1, 2, 3, 4, 5, 6].map((ago) => wonOn(TODAY - ago, 4))
  const page = await openWith(app, entriesOf(week), '#/', SMALLEST)
  await page.waitForSelector('[data-board]')
  await page.evaluate(() => {
    globalThis.shifts = []
    new PerformanceObserver((list) =>
      globalThis.shifts.push(
        ...list
          .getEntries()
          .flatMap(({ sources }) => sources.map(({ node }) => node?.outerHTML ?? node?.textContent)),
      ),
    ).observe({ type: 'layout-shift' })
  })
  await typeWords(page, 'crane', answerOn(TODAY))
  await page.getByRole('heading', { name: 'Dazzling. Solved in two' }).waitFor()
  for (const part of ['.result-word i', '.slim-offer', '.result-steps a', '.dial-ring b'])
    await page.waitForSelector(part)
  expect(await page.textContent('.streak.milestone')).toBe('7 day streak')
  expect(await page.getAttribute('[data-bar][aria-current]', 'data-bar')).toBe('2')
  expect(await page.getAttribute('[data-bar="5"]', 'data-count')).toBe('6')
  expect(await page.locator('[data-bar="5"]').isVisible()).toBe(true)
  expect(await page.locator('.slim-offer').count()).toBe(1)
  expect(await page.evaluate('shifts')).toEqual([])

  await go(page, `#/round/guess/daily/${TODAY - 3}`)
  await page.getByRole('heading', { name: 'Steady. Solved in five' }).waitFor()
  expect(await page.locator('.streak.milestone').count()).toBe(0)
})

test('the legend spells out × for three rounds, and a message keeps its line breaks', async () => {
  const page = await app.open('#/help')
  for (const answer of ['apple', 'lemon', 'melon']) {
    await go(page, `#/guess/custom/${guessCode({ answer, message: 'One\nTwo\nThree' })}`)
    await see(page, '× means not in the word, or no copy left')
    await typeWords(page, answer)
    await page.waitForSelector('[data-status=won]')
  }
  await expect.poll(() => page.locator('.maker-message').innerText()).toContain('One\nTwo\nThree')
  await go(page, '#/')
  await see(page, 'Find the word in six guesses')
  expect(await page.locator('.legend').count()).toBe(0)
})

test('a screen reader can type into a labelled field in every game, and hears other letters echoed', async () => {
  const page = await app.open('#/')
  const field = page.getByLabel('Type a word')
  const echo = () => expect.poll(() => page.textContent('[data-echo]'))
  await field.pressSequentially('Crabs')
  for (const key of ['Backspace', 'Backspace', 'n', 'e', 'Enter']) await field.press(key)
  await field.fill('xxxxx')
  await field.press('Enter')
  await expect.poll(() => alertText(page)).toContain('XXXXX is not in the word list')
  await field.press('Backspace')
  await echo().toBe('X deleted')
  expect(await boardWords(page)).toEqual(['crane', 'xxxx'])

  for (const route of ['#/boards-4', '#/reverse/2026-03-14', '#/guess-7']) {
    await go(page, route)
    await field.waitFor({ state: 'attached' })
    await page.keyboard.press('q')
    await echo().toBe('Q')
    await page.keyboard.press('Backspace')
    await echo().toBe('Q deleted')
    await field.fill('z')
    await page.locator('[data-board] [data-letter=z]').first().waitFor()
  }

  // The solver takes a row at its last letter, which deletes nothing.
  await go(page, '#/solver/guess')
  await page
    .getByText(/words fit/)
    .first()
    .waitFor()
  await page.keyboard.type('crane')
  await page.getByRole('button', { name: 'Remove row 1' }).waitFor()
  expect(await page.textContent('[data-echo]')).not.toContain('deleted')
})

test('the keyboard follows the chosen layout and side, and Enter submits after a sheet is closed by mouse', async () => {
  const page = await app.open('#/settings', { hasTouch: false, isMobile: false })
  for (const name of ['AZERTY', 'On the right']) await page.getByRole('radio', { name }).check()
  await go(page, '#/')
  const rows = await page
    .locator('.keys')
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((key) => key.dataset.key).join(' ')))
  expect(rows).toEqual(['a z e r t y u i o p', 'q s d f g h j k l m', 'backspace w x c v b n enter'])

  await page.keyboard.type('crane')
  await page.getByRole('button', { name: /Daily 359/ }).click()
  await page.getByRole('button', { name: 'Close' }).click()
  await page.waitForSelector('dialog', { state: 'detached' })
  await page.keyboard.press('Enter')
  await page.getByRole('group', { name: 'Row 1, CRANE' }).waitFor()
  expect(await page.locator('dialog').count()).toBe(0)
})

test("on an iPhone, a friend's link offers to go to the app, inside the note, until a letter is typed", async () => {
  const userAgent = 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1'
  const page = await app.open(`#/guess/custom/${guessCode({ answer: 'frodo', message: '' })}`, {
    ...SMALLEST,
    userAgent,
  })
  await see(page, 'Have the app? Copy this puzzle')
  expect([...(await layoutFaults(page)), ...(await overlaps(page))]).toEqual([])
  await page.keyboard.press('a')
  await see(page, 'not in the word list')
  expect(await page.getByText('Have the app?').count()).toBe(0)
})
