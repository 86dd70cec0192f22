import { expect, test } from 'vitest'
import { reverseCode } from '../../src/core/reverse-code.ts'
import { score } from '../../src/core/score.ts'
import { guessAnswer } from '../../src/words/guess-schedule.ts'
import { lexicon } from '../../src/words/lexicon.ts'
import { reverseDaily } from '../../src/words/reverse-schedule.ts'
import { backtrack, solves, symbolsOf } from '../solver/reverse/referee.ts'
import { SIZES, TODAY, useApp } from './harness/app.ts'
import { axeFindings, layoutFaults } from './harness/checks.ts'
import { alertText, boardClues, boardStatus, boardWords, tapWords, typeWords } from './harness/play.ts'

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

async function hint(page) {
  const before = await note(page)
  await button(page, 'Hint').click()
  await expect.poll(() => note(page), { timeout: 20_000 }).not.toBe(before)
  return note(page)
}

async function giveUp(page) {
  await button(page, 'Give up').click()
  await button(page, 'Give up and see a solution').click()
  await page.waitForSelector('[data-status=lost]')
}

test('offline, a Daily is solved by touch, and counts for a streak of its own', async () => {
  const { puzzle, rule } = reverseDaily(TODAY)
  const words = backtrack(lexicon.everyday, puzzle, rule)
  const page = await app.openOffline('#/reverse', { permissions: ['clipboard-read', 'clipboard-write'] })
  expect(await page.getAttribute('[data-board]', 'data-rule')).toBe(rule)
  expect(await boardClues(page)).toEqual([...puzzle.rows.map(symbolsOf), '✓✓✓✓✓'])
  for (const [row, word] of [...words.entries()].reverse()) {
    await tile(page, row).tap()
    await tapWords(page, word)
  }
  expect(await boardStatus(page)).toBe('won')
  await page.getByText('1 day streak').waitFor()
  await button(page, 'Copy').tap()
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(
      /^Fivefold Reverse 359 \(strict rule\)\nSolved in \d+:\d\d with no hints\n.*#\/reverse\/2026-12-25$/s,
    )
  await page.reload()
  expect(await boardWords(page)).toEqual([...words, puzzle.answer])
})

test('offline, a Strict puzzle is led into a dead end, which the hint names, and is solved by hints alone', async () => {
  const page = await app.openOffline(routeOf('strict', 'chair', ['bluff', 'stoke', 'chain']))
  await fill(page, 0, 'monks')
  expect(await hint(page)).toContain('Row 1 is a dead end: with MONKS there, no word fits row 3.')
  expect(await page.locator('.row.blamed').getAttribute('aria-label')).toBe('Row 1, MONKS')
  expect(await hint(page)).toMatch(/Row 1 cleared\. Try [A-Z] first in row 1/)
  for (let more = 0; more < 5; more++) await hint(page)
  expect(await boardStatus(page)).toBe('won')
  expect(
    solves((await boardWords(page)).slice(0, 3), puzzleOf('chair', ['bluff', 'stoke', 'chain']), 'strict'),
  ).toBe(true)
  await page.getByRole('heading', { name: /^Solved in .*, 7 hints$/ }).waitFor()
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
  await tapWords(page, 'quote')
  expect(await boardWords(page)).toEqual(['child', 'quote', 'stone'])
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
})

test('a round is played by keyboard alone, and each step is announced', async () => {
  const page = await app.open(STONE)
  await page.waitForSelector('[data-board]')
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'v', 'Enter'])
    await page.keyboard.press(key)
  expect(await page.locator('.play > [role=status]').textContent()).toBe(
    '2 rows to fill against STONE. Row 2 needs: no unused copy, no unused copy, right place, different place, right place.',
  )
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
  expect(await page.evaluate(() => window.copied)).toMatch(/Gave up after 1[01]:\d\d with no hints/)
})

test('the warm-up is offered once beside the real board, and saves nothing', async () => {
  const page = await app.open('#/reverse')
  await page.waitForSelector('[data-board]')
  await button(page, 'Try a warm-up').click()
  expect(await page.locator('[data-board]').count()).toBe(0)
  await button(page, 'Warm-up Not saved').waitFor()
  expect([...(await layoutFaults(page)), ...(await axeFindings(page))]).toEqual([])
  await tapWords(page, 'train', 'funny', 'm')
  await button(page, 'Play the puzzle').click()
  await page.reload()
  expect(await boardWords(page)).toEqual([reverseDaily(TODAY).puzzle.answer])
  expect(await button(page, 'Try a warm-up').count()).toBe(0)
})

test('offline, Practice is played at each level, and an unfinished round comes back', async () => {
  const page = await app.openOffline('#/reverse/practice')
  await page.waitForSelector('[data-rule=free]')
  for (const level of ['Hard', 'Strict']) {
    await button(page, 'Level').click()
    await page.getByRole('radio', { name: level }).check()
    await button(page, 'New puzzle').click()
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
  await page.getByRole('radio', { name: 'Hard' }).check()
  await button(page, 'New puzzle').click()
  await page.waitForSelector('[data-status=playing][data-rule=hard]')
})

test('a hint that fills the last row but a draft that fits wins the round', async () => {
  const page = await app.open(routeOf('free', 'apple', ['moist', 'alley']))
  await tile(page, 0).click()
  await page.keyboard.type('moist')
  await tile(page, 1).click()
  await hint(page)
  await button(page, 'Hint').click()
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
  await typeWords(patient, 'crane', 'house')
  await patient.getByText('The real guesses: CRANE, HOUSE. You matched 2.').waitFor()

  const impatient = await app.open(link)
  await button(impatient, 'Show it anyway').click()
  expect(await boardWords(impatient)).toEqual([answer])
})

test('a link that was cut short says so', async () => {
  expect(await alertText(await app.open(STONE.slice(0, -2)))).toContain('cut short')
})

test('six rows, the answer and a long refusal fit every screen, and axe finds nothing in them', async () => {
  const page = await app.open(routeOf('free', 'apple', SIX, SIX))
  await fill(page, 0, 'moist')
  await fill(page, 1, 'leper')
  for (const viewport of SIZES) {
    await page.setViewportSize(viewport)
    expect(await layoutFaults(page)).toEqual([])
  }
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme })
    expect(await axeFindings(page)).toEqual([])
  }
})
