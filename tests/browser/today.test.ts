import { expect, test } from 'vitest'
import { guessCode } from '../../src/core/guess-code.ts'
import { traitsOf } from '../../src/core/variant.ts'
import { LISTED_VARIANTS } from '../../src/play/catalogue.ts'
import { HELP_TOPICS } from '../../src/text/en/help/topics.ts'
import { text } from '../../src/text/text.ts'
import { run } from '../core/day/day.fixture.ts'
import { guessRound } from '../history/rounds.fixture.ts'
import { go, SIZES, TODAY, useApp } from './harness/app.ts'
import { layoutFaults } from './harness/checks.ts'
import { answerOn, entriesOf, expectFigures, openWith, see, wonOn } from './harness/history.ts'
import { overlaps } from './harness/overlaps.ts'
import { alertText, boardWords, typeWords } from './harness/play.ts'
import { untilIdle } from './harness/waiting.ts'

const app = useApp()
const SMALLEST = { viewport: SIZES[0] }
const MINE = ['guess', 'reverse-strict', 'boards-4']
const ENGLISH = LISTED_VARIANTS.filter((variant) => traitsOf(variant).language === 'en')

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

test('from the board, each of my games and each place is two taps away and the rest three, under its name', async () => {
  const page = await openWith(app, entriesOf(run(MINE, 5, 1)), '#/', SMALLEST)
  const ways = []
  const look = async (taps) => {
    await untilIdle(page)
    ways.push(...(await linksShown(page)).map(([href, name]) => ({ href, name, taps })))
  }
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
  await tap('link', 'Today', '.game-row')
  await look(2)
  const [row, bar] = [
    await page.locator('.more-ways').boundingBox(),
    await page.locator('.places').boundingBox(),
  ]
  expect(row.y + row.height, 'Practice and the rest are in plain sight').toBeLessThanOrEqual(bar.y)
  await page.getByText('More games').tap()
  await look(3)
  for (const name of ['Practice', 'Archive', 'Make', 'Solver']) {
    await page.getByRole('button', { name }).press('Enter')
    await page.waitForSelector('dialog')
    await look(3)
    await closeSheet()
  }

  const wanted = [
    ...['Today', 'Friends', 'Coach', 'Stats'].map((name) => [`#/${name.toLowerCase()}`, 2, name]),
    ...ENGLISH.flatMap((variant) => [
      [`#/${variant}`, MINE.includes(variant) ? 2 : 3, text.today.gameName(variant)],
      [`#/${variant}/practice`, 3, 'Practice', text.today.gameName(variant)],
      [`#/${variant}/archive`, 3, 'Archive', text.today.gameName(variant)],
    ]),
    ...['Guess', 'Reverse'].flatMap((game) => [
      [`#/${game.toLowerCase()}/create`, 3, 'Make', game],
      [`#/solver/${game.toLowerCase()}`, 3, 'Solver', game],
    ]),
    ...HELP_TOPICS.map(({ slug, title }) => [`#/help/${slug}`, 3, title]),
    ...['Settings', 'Help', 'About'].map((name) => [`#/${name.toLowerCase()}`, 3, name]),
  ]
  const isReached = ([href, most, ...words]) =>
    ways.some(
      (way) => way.href === href && way.taps <= most && words.every((word) => way.name.includes(word)),
    )
  expect(ENGLISH).toHaveLength(10)
  expect(wanted.filter((page) => !isReached(page))).toEqual([])
})

test('Today shows how each Daily stands, and the link to Stats, unlike its address, opens the game last played', async () => {
  const page = await openWith(app, entriesOf([wonOn(TODAY - 1), wonOn(TODAY, 3)]), '#/guess-6')
  await typeWords(page, 'stream')
  await page.getByRole('link', { name: 'Today' }).tap()
  await page.getByRole('link', { name: /Guess Solved in four · 2-day streak/ }).waitFor()
  await page.getByRole('link', { name: /Six letters Half played Go on/ }).waitFor()
  await page.getByRole('link', { name: /^Boards Several words at once Play/ }).waitFor()
  expect(await page.textContent('.game-rows'), 'a level does not read as a price').not.toContain('Free')
  await page.getByRole('link', { name: 'Stats' }).tap()
  expect(await page.getByRole('combobox', { name: 'Game' }).inputValue()).toBe('guess-6')
  await expectFigures(page, [0, 0, 0, 0])
  await go(page, '#/guess-6')
  await go(page, '#/stats')
  await expectFigures(page, [2, 2, 2, 2])
})

test('a regular sees three games, the group, Paste and the tools at 320x568, and ends the day with one share', async () => {
  const rounds = [...run(MINE, 9, 1), ...run(MINE.slice(1), 0, 0)]
  const permissions = ['clipboard-read', 'clipboard-write']
  const page = await openWith(app, entriesOf(rounds), '#/friends', { ...SMALLEST, permissions })
  await page.getByLabel('Chat', { exact: true }).fill('[7:40] Ada: Fivefold 359 2/6\n🟨⬛🟩⬛⬛\n🟩🟩🟩🟩🟩')
  await page.getByRole('button', { name: 'Add results' }).tap()
  await page.waitForSelector('[data-player]')
  await go(page, '#/today')
  await see(page, '2 of 3 done')
  await untilIdle(page)
  const bar = await page.locator('.places').boundingBox()
  const parts = [
    ...MINE.map((variant) => `a[href="#/${variant}"]`),
    'header :text("Paste")',
    '.group-line',
    '.more-ways',
  ]
  for (const part of parts) {
    const { y, height } = await page.locator(part).boundingBox()
    expect(y + height, part).toBeLessThanOrEqual(bar.y)
  }

  await page.getByRole('link', { name: /^Guess 9-day streak/ }).tap()
  await typeWords(page, answerOn(TODAY))
  await page.getByRole('link', { name: 'All done: share your day' }).tap()
  await see(page, "That's your day done.")
  await page.getByRole('button', { name: 'Copy' }).tap()
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/^Fivefold 359 1\/6.*Fivefold Reverse 359.*Fivefold 4 boards 359.*#\/today$/s)
})

test("a streak at stake comes first, a missed day is told once, and a friend's puzzle waits half played", async () => {
  const code = guessCode({ answer: 'apple', message: '' })
  const friends = guessRound({ mode: 'custom', code }, ['crane'])
  const rounds = [...run(['guess'], 50, 2), ...run(['boards-4'], 7, 3), friends]
  const page = await openWith(app, entriesOf(rounds), '#/today', SMALLEST)
  await see(page, "You missed Wednesday's Four boards, so your 5-day streak ended.")
  await untilIdle(page)
  const first = page.locator('main a').first()
  expect(await first.textContent()).toMatch(/^Thursday's Guess is still open. Win it by 4:00\sPM .* 49-day/)
  expect([...(await layoutFaults(page)), ...(await overlaps(page))]).toEqual([])
  await page.getByRole('link', { name: /^A friend's puzzle/ }).tap()
  await typeWords(page, 'apple')
  await page.getByRole('link', { name: "Keep your streak: Thursday's Guess" }).tap()
  await typeWords(page, answerOn(TODAY - 1))
  await page.getByRole('link', { name: "Today's Guess" }).waitFor()
  await go(page, '#/today')
  await see(page, '50-day streak')
  expect(await page.getByText(/You missed|still open|friend's/).count()).toBe(0)
})

test('a streak at stake shares Today with one notice, and the offers wait their turn', async () => {
  const before = (context) =>
    context.addInitScript(() => location.host && localStorage.setItem('fivefold.language-offer', 'es'))
  // It is Thursday evening in Los Angeles, and Friday by UTC.
  const now = Date.parse('2026-12-25T03:00:00Z')
  const rounds = [...run(['guess'], 50, 2), ...run(['boards-4'], 7, 3)]
  const page = await openWith(app, entriesOf(rounds), '#/today', { ...SMALLEST, before, now })
  const notices = page.locator('.at-stake, .missed-day, .slim-offer').filter({ visible: true })
  await page.waitForSelector('.language-offer', { state: 'attached' })
  await expect
    .poll(() => notices.allTextContents())
    .toEqual([expect.stringContaining('still open'), expect.stringContaining('You missed')])
  await page.locator('.at-stake').tap()
  await typeWords(page, answerOn(TODAY - 1))
  await page.waitForSelector('[data-status=won]')
  await go(page, '#/today')
  await see(page, 'Fivefold ya está en español.')
  await page.getByRole('button', { name: 'Turn on' }).waitFor()
})

test("the app opens in the player's words, and pinned games in two languages are named with them", async () => {
  const before = (context) =>
    context.addInitScript(() => location.host && localStorage.setItem('fivefold.words-language', 'es'))
  const page = await openWith(app, entriesOf(run(['guess', 'guess-6'], 5, 1)), '#/', { before })
  await page.waitForSelector('[data-key=ñ]')
  await go(page, '#/today')
  const names = () => expect.poll(() => page.locator('.game-row b').allTextContents())
  await names().toEqual(['Guess (Español)', 'Guess (English)', 'Six letters (English)'])
  await page.getByText('More games').tap()
  await page.getByRole('button', { name: 'Choose my games' }).tap()
  await page.getByRole('dialog').getByText('6 letters').tap()
  await page.getByRole('checkbox', { name: 'Four boards (Español)' }).check()
  await page.getByRole('button', { name: 'Pin these games' }).tap()
  await page.reload()
  await names().toEqual(['Guess (Español)', 'Guess (English)', 'Four boards (Español)'])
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
  await untilIdle(page)
  expect(await page.textContent('.streak.milestone')).toBe('7 day streak')
  expect(await page.getAttribute('[data-bar][aria-current]', 'data-bar')).toBe('2')
  expect(await page.getAttribute('[data-bar="5"]', 'data-count')).toBe('6')
  expect(await page.locator('[data-bar="5"]').isVisible()).toBe(true)
  expect(await page.locator('.slim-offer').count()).toBe(1)
  expect(await page.evaluate('shifts')).toEqual([])

  await go(page, `#/round/guess/daily/${TODAY - 3}`)
  await page.getByRole('heading', { name: 'Steady. Solved in five' }).waitFor()
  await untilIdle(page)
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

  await typeWords(page, 'cranx')
  await page.getByRole('button', { name: 'Report it' }).click()
  await page.getByRole('button', { name: 'Close' }).click()
  await page.waitForSelector('dialog', { state: 'detached' })
  // Enter comes first, since any other key takes the focus from the button.
  for (const key of ['Enter', 'Backspace', 'e', 'Enter']) await page.keyboard.press(key)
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

test('Today opens the database only for the games that were played', async () => {
  const page = await openWith(app, entriesOf(run(['guess', 'es-guess'], 300, 1)), '#/about')
  await page.waitForSelector('h1')
  await page.evaluate(() => {
    const { open } = IDBFactory.prototype
    window.opened = 0
    IDBFactory.prototype.open = function (...given) {
      window.opened++
      return open.apply(this, given)
    }
  })
  await go(page, '#/today')
  await expect.poll(() => page.getByText('300-day streak').count()).toBe(2)
  expect(await page.evaluate('opened')).toBeLessThan(20)
})
