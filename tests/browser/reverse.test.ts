import { expect, test } from 'vitest'
import { reverseCode } from '../../src/core/reverse-code.ts'
import { RULES } from '../../src/core/rules.ts'
import { score } from '../../src/core/score.ts'
import { lexicon } from '../../src/words/lexicon.ts'
import { noon } from '../history/rounds.fixture.ts'
import { backtrack, solves, symbolsOf } from '../solver/reverse/referee.ts'
import { guessAnswer, reverseDaily } from '../words/english.ts'
import { DAY, go, NOW, SIZES, setScheme, TODAY, useApp } from './harness/app.ts'
import { axeFindings, layoutFaults } from './harness/checks.ts'
import { expectFigures, openWith, stored } from './harness/history.ts'
import { overlaps, spilling } from './harness/overlaps.ts'
import { alertText, boardClues, boardStatus, boardWords, tapWords, typeWords } from './harness/play.ts'
import { untilIdle, untilRedrawn } from './harness/waiting.ts'

const app = useApp()
const SIX = ['moist', 'alley', 'puppy', 'ample', 'apply', 'maple']

const puzzleOf = (answer, words, guesses = []) => ({
  answer,
  rows: words.map((word) => score(word, answer)),
  guesses,
})
const routeOf = (rule, ...puzzle) => `#/reverse/custom/${reverseCode({ rule, puzzle: puzzleOf(...puzzle) })}`
const STONE = routeOf('strict', 'stone', ['child', 'quote', 'stove'])

const tile = (page, row, position = 0) =>
  page.locator('[data-board] [data-row]').nth(row).locator('[data-tile]').nth(position)
const button = (page, name) => page.getByRole('button', { name, exact: true })
const note = (page) => page.locator('.note').innerText()
const keysDimmed = (page) =>
  page.locator('.key.dimmed').evaluateAll((keys) =>
    keys
      .map((key) => key.dataset.key)
      .sort()
      .join(''),
  )

async function fill(page, row, word) {
  await tile(page, row).click()
  await typeWords(page, word)
}

/** Any sooner after the last tap, it would be the second of a double tap. */
async function tapHint(page) {
  await page.waitForTimeout(550)
  await button(page, 'Hint').click()
}

async function hint(page) {
  await untilIdle(page)
  const before = await note(page)
  await tapHint(page)
  await expect.poll(() => note(page), { timeout: 20_000 }).not.toBe(before)
  await untilIdle(page)
  return note(page)
}

async function giveUp(page) {
  await button(page, 'Give up').click()
  await button(page, 'Give up and see a solution').click()
  await page.waitForSelector('[data-status=lost]')
}

test("offline, a date's three levels are solved by touch, Hard by its missing letters alone, for one streak", async () => {
  const page = await app.openOffline('#/today', { permissions: ['clipboard-read', 'clipboard-write'] })
  await page.tap('a[href="#/reverse-free"]')
  for (const rule of RULES) {
    const { puzzle } = reverseDaily(TODAY, rule)
    const words = backtrack(lexicon.everyday, puzzle, rule)
    await page.waitForSelector(`[data-status=playing][data-rule=${rule}]`)
    expect(await boardClues(page)).toEqual([...puzzle.rows.map(symbolsOf), '✓✓✓✓✓'])
    for (const _ of words) {
      const row = Number(/\d/.exec(await page.getAttribute('.row.picked', 'aria-label'))) - 1
      const missing = [...words[row]].filter((_, at) => puzzle.rows[row][at] !== 'correct')
      await tapWords(page, rule === 'hard' ? missing : words[row])
    }
    expect(await boardWords(page)).toEqual([...words, puzzle.answer])
    await page.locator('.result').getByText('a time to beat').waitFor()
    await page
      .locator('.result')
      .getByText(/1.*day/)
      .first()
      .waitFor()
    await untilIdle(page)
    const another = await page.locator('.side-by-side dd').nth(1).innerText()
    const others = another.trim().toLowerCase().split(/\s+/)
    expect([solves(others, puzzle, rule), others.every(lexicon.isEveryday)]).toEqual([true, true])
    expect(others).not.toEqual(words)
    await button(page, 'Copy').tap()
    // Friday's own level keeps the link that it always had.
    const route = rule === 'strict' ? 'reverse' : `reverse-${rule}`
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toMatch(
        new RegExp(
          `^Fivefold Reverse 359 \\(${rule} rule\\)\nSolved in [\\d:]+ with no hints\n.*#/${route}/2026-12-25$`,
          's',
        ),
      )
    if (rule !== 'strict') await go(page, rule === 'free' ? '#/reverse-hard' : '#/reverse-strict')
  }
  await go(page, '#/reverse')
  await page.waitForSelector('[data-status=won][data-rule=strict]')
  expect(Object.keys(await stored(page)).sort()).toEqual(
    ['reverse-free', 'reverse-hard', 'reverse'].map((variant) => `${variant}/daily/${TODAY}`),
  )
})

test('offline, a Strict puzzle is led into a dead end, which the hint names, and is solved by hints alone', async () => {
  const page = await app.openOffline(routeOf('strict', 'chair', ['bluff', 'stoke', 'chain']))
  await fill(page, 0, 'monks')
  expect(await hint(page)).toContain('Row 1 is a dead end: with MONKS there, no word fits row 3.')
  await fill(page, 1, 'bluff')
  await page.reload()
  await expect.poll(() => note(page)).toContain('Row 1 is a dead end')
  expect(await page.locator('.row.blamed').getAttribute('aria-label')).toBe('Row 1, MONKS')
  await tapHint(page)
  await expect.poll(async () => JSON.stringify(await stored(page)).split('"check"').length).toBe(3)
  expect(await hint(page)).toMatch(/Row 1 cleared\. Try [A-Z] first in row 1/)
  for (let more = 0; more < 3; more++) await hint(page)
  expect(await boardStatus(page)).toBe('won')
  expect(
    solves((await boardWords(page)).slice(0, 3), puzzleOf('chair', ['bluff', 'stoke', 'chain']), 'strict'),
  ).toBe(true)
  await page.locator('.result').getByText('6 hints').waitFor()
})

test('drafts stay when another row is picked and across a reload, and a blank ✓ tile stands for its letter', async () => {
  const page = await app.open(STONE)
  await tile(page, 0).click()
  await page.keyboard.type('ch')
  await tile(page, 2, 3).click()
  await page.keyboard.type('v')
  await page.reload()
  expect(await boardWords(page)).toEqual(['ch', 'v', 'stone'])
  await tile(page, 2, 3).click()
  await page.keyboard.press('Enter')
  expect(await boardWords(page)).toEqual(['ch', 'stove', 'stone'])
  expect(await page.locator('.row.standing').count()).toBe(1)
})

test('on the Hard Dailies, DOLL and a reload go on to DOLLY, and what Backspace leaves of PLAIN to PLATE', async () => {
  const page = await app.open('#/reverse-hard/2026-12-26', { now: NOW + DAY })
  await tile(page, 3).click()
  await page.keyboard.type('doll')
  await page.reload()
  await typeWords(page, 'y')
  expect(await page.locator('.row.standing').allInnerTexts()).toEqual([
    expect.stringMatching(/D\s*O\s*L\s*L\s*Y/),
  ])

  await go(page, '#/reverse-hard/2026-12-23')
  await fill(page, 2, 'plain')
  for (let erased = 0; erased < 3; erased++) await page.keyboard.press('Backspace')
  await typeWords(page, 'ate')
  expect(await boardWords(page)).toEqual(['plate', 'flair'])
})

test('after a restart the next hint is for the same row, and its letter goes once another row spends it', async () => {
  const page = await app.open(routeOf('strict', 'stone', ['child', 'fuzzy', 'stove']))
  await tile(page, 0).click()
  await page.reload()
  const [, letter] = /Try (.) first in row 1/.exec(await hint(page))
  expect(await tile(page, 0).getAttribute('data-ghost')).toBe(letter.toLowerCase())
  const spends = (word) => word.includes(letter.toLowerCase()) && !/[stonev]/.test(word)
  await fill(page, 1, lexicon.everyday.find(spends))
  expect(await tile(page, 0).getAttribute('data-ghost')).toBe(null)
})

test('a filled row is typed over, and undo brings back each earlier word', async () => {
  const page = await app.open(STONE)
  await fill(page, 2, 'stove')
  await fill(page, 2, 'store')
  expect(await boardWords(page)).toEqual(['store', 'stone'])
  await button(page, 'Undo').click()
  expect(await boardWords(page)).toEqual(['stove', 'stone'])
  await button(page, 'Undo').click()
  expect(await boardWords(page)).toEqual(['stone'])
  expect(await button(page, 'Undo').isDisabled()).toBe(true)
})

test('a return to the page leaves the cursor where it was', async () => {
  const page = await app.open(STONE)
  await tile(page, 0).click()
  await tapWords(page, 'child')
  await tile(page, 0).evaluate((focused) => {
    for (const type of ['focusout', 'focusin']) focused.dispatchEvent(new FocusEvent(type, { bubbles: true }))
  })
  await tapWords(page, 'v')
  expect(await boardWords(page)).toEqual(['child', 'stove', 'stone'])
})

test('a word that does not fit shows what it earns and why, and a clash marks both rows', async () => {
  const page = await app.open(STONE)
  await fill(page, 1, 'tease')
  expect(await alertText(page)).toContain('STONE has T elsewhere. Put O third.')
  expect(await page.locator('.earned .chip').count()).toBe(2)
  await fill(page, 2, 'stove')
  await fill(page, 0, 'vivid')
  expect(await alertText(page)).toBe('VIVID in row 1 rules out V, but STOVE in row 3 uses it.')
  expect(await page.locator('.row.blamed').count()).toBe(2)
  expect(await page.locator('.row.standing').count()).toBe(1)
})

test('the keyboard dims what the clues and the rule bar from the picked tile', async () => {
  const page = await app.open(STONE)
  await fill(page, 2, 'stove')
  await tile(page, 0).click()
  expect(await keysDimmed(page)).toBe('enostv')
  await tile(page, 1, 3).click()
  expect(await keysDimmed(page)).toBe('abcdefghijklmnopqruvwxyz')
  expect(await page.getAttribute('[data-key=v]', 'aria-label')).toBe('V, spent in row 3')
  expect(await page.locator('.key .spent').allTextContents()).toEqual(['3'])
  await tile(page, 2, 0).click()
  expect([await keysDimmed(page), await page.locator('.key .spent').count()]).toEqual(['', 0])
  await button(page, 'Clear row').click()
  expect(await keysDimmed(page)).toBe('n')
})

test('the clock runs, and once hidden stays hidden', async () => {
  const page = await app.open(STONE)
  await page
    .getByRole('timer')
    .getByText(/0:0[1-9]/)
    .waitFor()
  await page.getByRole('button', { name: /Hide the clock/ }).click()
  await page.reload()
  await button(page, 'Show the clock').waitFor()
  expect(await page.getByRole('timer').count()).toBe(0)
})

test('on paper a round is a blank worksheet, and rude faint letters are drawn nowhere', async () => {
  const page = await app.open('#/reverse/2026-12-12', { colorScheme: 'dark' })
  await page.waitForSelector('[data-board]')
  const faint = await page
    .locator('[data-row]')
    .evaluateAll((rows) =>
      rows.map((row) => [...row.children].map((cell) => cell.dataset.ghost ?? '_').join('')),
    )
  expect(faint.slice(-3, -1)).toEqual(['_a_al', '_____'])
  await typeWords(page, 'b')
  expect((await boardWords(page))[0]).toBe('banal')
  await page.emulateMedia({ media: 'print' })
  expect(await page.locator('button:not([data-tile]):visible, a:visible').count()).toBe(0)
  expect(await page.locator('main').innerText()).toMatch(/No. 346.*The answer is CANAL.*Strict/s)
  const look = (cell) => ['color', 'backgroundColor', 'fontSize'].map((name) => getComputedStyle(cell)[name])
  expect(await tile(page, 4).evaluate(look)).toEqual(['rgb(0, 0, 0)', 'rgba(0, 0, 0, 0)', '0px'])
  expect((await page.pdf()).toString('latin1')).toContain('/Count 1\n')
})

test("Strict's worksheet states the rule so that it holds of No. 347, where R is found and is also a ×", async () => {
  const page = await app.open('#/reverse/2026-12-13')
  await page.waitForSelector('[data-board]')
  await page.emulateMedia({ media: 'print' })
  const sheet = await page.locator('main').innerText()
  expect(sheet).toContain('A letter that VIPER lacks is used in one row at most.')
  expect(await page.locator('main').textContent()).not.toContain('No × letter')
})

test('a round is played by keyboard alone, and each step is announced', async () => {
  const page = await app.open(STONE)
  await page.waitForSelector('[data-board]')
  for (const key of ['ArrowUp', 'ArrowDown', 'v', 'Enter']) await page.keyboard.press(key)
  const heard = () => page.locator('.play > [role=status]').textContent()
  const confirmed =
    'STOVE fits row 3. 2 rows to fill against STONE. Row 2 needs: no unused copy, no unused copy, right place, different place, right place.'
  expect(await heard()).toBe(confirmed)
  // Any change to these words would have the clues read out again.
  for (const key of ['q', 'ArrowRight', 'Enter', 'Backspace']) await page.keyboard.press(key)
  expect(await heard()).toBe(confirmed)
  await tile(page, 1).focus()
  await page.keyboard.press('Shift+Tab')
  await typeWords(page, 'child', 'quote')
  expect(await boardStatus(page)).toBe('won')
})

test('time counts only while the page is visible, and giving up keeps the rows that can be kept', async () => {
  const page = await app.open(STONE)
  await fill(page, 2, 'stoke')
  await page.evaluate(() => {
    const realNow = performance.now.bind(performance)
    let skipped = 0
    performance.now = () => realNow() + skipped
    const setHidden = (value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true })
      document.dispatchEvent(new Event('visibilitychange'))
    }
    skipped += 600_000
    setHidden(true)
    skipped += 3_600_000
    setHidden(false)
  })
  await page.reload()
  await giveUp(page)
  expect((await boardWords(page))[2]).toBe('stoke')
  await page.evaluate(() =>
    Object.defineProperty(navigator, 'clipboard', {
      value: { writeText: async (text) => Object.assign(window, { copied: text }) },
    }),
  )
  await button(page, 'Copy').click()
  await expect
    .poll(() => page.evaluate(() => window.copied))
    .toMatch(/Gave up after 1[01]:\d\d with no hints/)
})

test('a newcomer to Strict is taught the game and then the rule, once, and nothing of it is saved', async () => {
  const page = await app.open('#/reverse')
  await page.waitForSelector('[data-board]')
  await button(page, 'Try a warm-up').click()
  expect(await page.locator('[data-board]').count()).toBe(0)
  await page.getByRole('banner').getByText('Not saved').waitFor()
  expect([...(await layoutFaults(page)), ...(await axeFindings(page))]).toEqual([])
  await tapWords(page, 'm', 'funny', 'train')
  await button(page, 'Next: the Strict rule').click()
  await tapWords(page, 'r')
  expect(await alertText(page)).toBe('WROTE in row 2 rules out R, but STORE in row 3 uses it. Try STOVE.')
  await tapWords(page, 'v', 'magic')
  await button(page, 'Play the puzzle').click()
  await page.reload()
  expect(await boardWords(page)).toEqual([reverseDaily(TODAY).puzzle.answer])
  await untilIdle(page)
  expect(await button(page, 'Try a warm-up').count()).toBe(0)
  expect([await note(page), await stored(page)]).toEqual([
    expect.stringContaining('A letter ruled out stays out'),
    {},
  ])

  const { puzzle } = reverseDaily(TODAY, 'hard')
  await go(page, '#/reverse-hard')
  await page.getByText('New to Hard?').waitFor()
  await fill(page, 0, backtrack(lexicon.everyday, puzzle, 'hard')[0])
  expect(await button(page, 'Try a warm-up').count()).toBe(0)
})

test('offline, Practice is played at each level, and an unfinished round comes back', async () => {
  const page = await app.openOffline('#/reverse/practice')
  await page.waitForSelector('[data-rule=free]')
  for (const level of ['Hard', 'Strict']) {
    await page.getByRole('button', { name: / level$/ }).click()
    await page.getByRole('dialog').getByRole('button', { name: level }).first().click()
    await page.waitForSelector(`[data-rule=${level.toLowerCase()}]`)
  }
  await hint(page)
  await hint(page)
  const words = await boardWords(page)
  await page.reload()
  expect(await boardWords(page)).toEqual(words)
  await giveUp(page)
  await page.getByRole('link', { name: 'Play another' }).click()
  await page.waitForSelector('[data-status=playing][data-rule=strict]')
  expect((await boardWords(page)).at(-1)).not.toBe(words.at(-1))
})

test('the level can be changed from a Practice round that was reopened from history', async () => {
  const page = await app.open('#/reverse/practice')
  await giveUp(page)
  await button(page, 'Solutions').click()
  await page.waitForSelector('[data-solver-row]')
  await page.goBack()
  await button(page, 'Change level').click()
  // By key, since Hint lies under this button, and two taps there so quickly are a double tap.
  await page.getByRole('button', { name: /^Hard/ }).press('Enter')
  await page.waitForSelector('[data-status=playing][data-rule=hard]')
  await hint(page)
  await go(page, '#/reverse-strict/practice')
  await page.waitForSelector('[data-status=playing][data-rule=strict]')
})

test('a hint that fills the last row but a draft that fits wins the round', async () => {
  const page = await app.open(routeOf('free', 'apple', ['moist', 'alley']))
  await tile(page, 0).click()
  await page.keyboard.type('moist')
  await tile(page, 1).click()
  await hint(page)
  await tapHint(page)
  await expect.poll(() => boardStatus(page)).toBe('won')
})

test("a Guess round becomes a puzzle that hides today's word until it is no spoiler, and ends with the real guesses", async () => {
  const answer = guessAnswer(TODAY)
  const sender = await app.open('#/')
  await typeWords(sender, 'crane', 'house', answer)
  await button(sender, 'Guess my guesses').click()
  const link = await sender.locator('[data-link]').textContent()

  const patient = await app.open(link)
  expect((await patient.content()).toLowerCase()).not.toMatch(new RegExp(`\\b${answer}\\b`))
  await patient.getByRole('link', { name: 'Play Daily 359' }).click()
  await typeWords(patient, answer)
  await patient.getByRole('link', { name: "Your friend's puzzle" }).click()
  await patient.waitForSelector('[data-status=playing]')
  await fill(patient, 0, 'crane')
  await fill(patient, 1, 'house')
  await patient.getByText('Theirs (2 matched)').waitFor()

  const impatient = await app.open(link)
  await button(impatient, 'Show it anyway').click()
  expect(await boardWords(impatient)).toEqual([answer])
})

test('a Strict Daily that is given up leads to an easier level', async () => {
  const page = await app.open('#/reverse-strict')
  await giveUp(page)
  await page.getByRole('link', { name: 'Now try Hard' }).tap()
  await page.waitForSelector('[data-status=playing][data-rule=hard]')
})

test("the first release's Dailies each stand under their weekday's level, and keep their one streak", async () => {
  // Monday 14 to Sunday 20 December, as version 1 stored them.
  const week = [11, 10, 9, 8, 7, 6, 5].map((ago) => TODAY - ago)
  const records = week.map((day) => {
    const { puzzle, rule } = reverseDaily(day)
    const moves = backtrack(lexicon.everyday, puzzle, rule).map((word, row) => ({
      kind: 'fill',
      row,
      word,
      at: noon(day),
      elapsed: 1000 * (TODAY - day),
    }))
    const origin = { mode: 'daily', day }
    return [
      `reverse/daily/${day}`,
      { version: 1, game: 'reverse', origin, puzzle, rule, startedAt: noon(day), moves },
    ]
  })
  const page = await openWith(app, Object.fromEntries(records), '#/stats')
  for (const [rule, played] of Object.entries({ free: 2, hard: 2, strict: 3 })) {
    await page.getByLabel('Game').selectOption(`reverse-${rule}`)
    await expectFigures(page, [played, played, 0, 7])
  }
  await expect
    .poll(() => page.locator('.stats-levels tbody :is(th, td)').allTextContents())
    .toEqual('Free 2 2 0:10 0:10 Hard 2 2 0:08 0:08 Strict 3 3 0:05 0:06'.split(' '))
  await page.setViewportSize(SIZES[0])
  expect([...(await layoutFaults(page)), ...(await axeFindings(page))]).toEqual([])
  await go(page, '#/reverse-hard/2026-12-16')
  await page.waitForSelector('[data-status=won][data-rule=hard]')
  await go(page, '#/reverse-hard')
  await page.getByText('Hard: A letter found').waitFor()
})

test('a link that was cut short says so', async () => {
  expect(await alertText(await app.open(STONE.slice(0, -2)))).toContain('cut short')
})

test('six rows, the answer and a long refusal fit every screen, and axe finds nothing in them', async () => {
  const page = await app.open(routeOf('free', 'apple', SIX, SIX))
  await fill(page, 0, 'moist')
  await fill(page, 1, 'leper')
  await page.setViewportSize(SIZES[0])
  await untilRedrawn(page)
  expect((await tile(page, 0).boundingBox()).height).toBeGreaterThan(31)
  for (const [viewport, fontSize] of [
    [{ width: 277, height: 500 }, ''],
    [SIZES[0], '200%'],
    ...SIZES.map((size) => [size, '']),
  ]) {
    await page.evaluate((size) => document.documentElement.style.setProperty('font-size', size), fontSize)
    await page.setViewportSize(viewport)
    expect(await layoutFaults(page)).toEqual([])
    const [refusal, buttons] = [
      await page.locator('.note [role=alert]').boundingBox(),
      await button(page, 'Hint').boundingBox(),
    ]
    expect(refusal.y + refusal.height).toBeLessThanOrEqual(buttons.y + 0.5)
  }
  for (const colorScheme of ['light', 'dark']) {
    await setScheme(page, colorScheme)
    expect(await axeFindings(page)).toEqual([])
  }
})

const LANDSCAPE = { width: 568, height: 320 }

test('the widest words stay in the chips of the result', async () => {
  const words = ['mummy', 'gummy', 'woman', 'madam', 'mamma', 'widow']
  const page = await app.open(routeOf('free', 'slept', words, words))
  for (const [row, word] of words.entries()) await fill(page, row, word)
  await page.getByText('Theirs (6 matched)').waitFor()
  for (const viewport of [LANDSCAPE, ...SIZES]) {
    await page.setViewportSize(viewport)
    await untilRedrawn(page)
    expect(await spilling(page, '.side-by-side span')).toEqual([])
  }
})

test('no buttons collide at large text, in play or in the result', async () => {
  const page = await app.open('#/reverse-strict')
  const expectRoom = async () => {
    for (const viewport of [LANDSCAPE, { width: 667, height: 375 }, ...SIZES]) {
      await page.setViewportSize(viewport)
      await untilRedrawn(page)
      expect([viewport, await overlaps(page)]).toEqual([viewport, []])
    }
  }
  await page.waitForSelector('[data-board]')
  await page.evaluate(() => document.documentElement.style.setProperty('font-size', '200%'))
  await expectRoom()
  await giveUp(page)
  await button(page, 'Solutions').waitFor()
  await expectRoom()
})
