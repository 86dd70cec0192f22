import { expect, test } from 'vitest'
import { bestClues, scoredRow } from '../../src/core/score.ts'
import { boardsAnswers } from '../words/english.ts'
import { go, SIZES, TODAY, useApp } from './harness/app.ts'
import { axeFindings, layoutFaults } from './harness/checks.ts'
import { downloaded, pickBackup, press, see, stored } from './harness/history.ts'
import { alertText, tapWords, typeWords } from './harness/play.ts'
import { untilRedrawn } from './harness/waiting.ts'

const app = useApp()
const MISSES = ['soare', 'roate', 'tarse', 'salet', 'guano', 'snafu']

/** Each board's status, and then its words. */
const boardsShown = (page) =>
  page.$$eval('[data-board]', (boards) =>
    boards.map((board) =>
      [
        board.dataset.status,
        ...[...board.querySelectorAll('[data-row]')].map((row) =>
          [...row.querySelectorAll('[data-tile]')].map((tile) => tile.dataset.letter).join(''),
        ),
      ]
        .join(' ')
        .trim(),
    ),
  )
const heard = async (page) => (await page.getByRole('status').allTextContents()).join(' ')

test('offline after one visit, each size is played to its end, coached, shared, and restored from a backup', {
  timeout: 120_000,
}, async () => {
  const page = await app.openOffline('#/', { permissions: ['clipboard-read', 'clipboard-write'] })
  const games = [
    [2, ['soare', ...boardsAnswers(TODAY, 2)], 'Both solved in three', '3/7\n\n2️⃣ 3️⃣'],
    [4, [...MISSES, ...boardsAnswers(TODAY, 4).slice(1)], 'Found three of four', 'X/9\n\n🟥 7️⃣\n8️⃣ 9️⃣'],
    [8, ['soare', ...boardsAnswers(TODAY, 8)], 'All eight solved in nine', '9/13\n\n2️⃣ 3️⃣\n4️⃣ 5️⃣\n6️⃣ 7️⃣\n8️⃣ 9️⃣'],
  ]
  const ends = []
  for (const [count, guesses, heading, shared] of games) {
    await go(page, `#/boards-${count}`)
    await typeWords(page, ...guesses)
    await page.getByRole('heading', { name: heading }).waitFor()
    ends.push(await boardsShown(page))

    await page.getByRole('button', { name: /^Copy/ }).tap()
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toBe(
        `Fivefold ${count} boards 359 ${shared}\n\n${page.url().split('#')[0]}#/boards-${count}/2026-12-25`,
      )

    await press(page, 'What they mean')
    await expect
      .poll(() =>
        page
          .locator('dialog li i')
          .filter({ hasText: /noun|verb|adj/ })
          .count(),
      )
      .toBe(count)
    await page.keyboard.press('Escape')

    await page.getByRole('link', { name: 'Ask the coach' }).press('Enter')
    await page.waitForSelector('[data-boards-review]')
    expect(await page.locator('[data-boards-review-row]').count()).toBe(guesses.length)
    expect(await page.locator('[data-boards-review-row]').last().getAttribute('data-left')).toBe(
      count === 4 ? '1' : '0',
    )
    expect(await page.textContent('[data-boards-review]')).toContain('is an estimate')
  }

  await go(page, '#/settings')
  const file = await downloaded(page, 'Export backup')
  const other = await app.open('#/settings')
  await pickBackup(other, file)
  await press(other, 'Import')
  await see(other, /Imported 3 new rounds/)
  expect(await stored(other)).toEqual(await stored(page))
  for (const [index, [count]] of games.entries()) {
    await go(other, `#/boards-${count}`)
    expect(await boardsShown(other)).toEqual(ends[index])
  }
})

test('on the smallest phone the keys show eight boards, or the one that was tapped, and a solved board folds away', {
  timeout: 90_000,
}, async () => {
  const answers = boardsAnswers(TODAY, 8)
  const guesses = ['crane', 'moist', answers[2]]
  const clueOn = (answer, letter) => bestClues(guesses.map((word) => scoredRow(word, answer))).get(letter)
  const page = await app.open('#/boards-8', { viewport: SIZES[0] })
  await typeWords(page, ...guesses, 'crane')
  expect(await alertText(page)).toBe('CRANE is already in row 1.')
  expect(await heard(page)).toMatch(
    /HITCH solves board 3, and finds letters on boards .* 7 boards and 10 guesses left\./,
  )

  await page.locator('[data-board]').nth(2).locator('[data-row]').first().waitFor({ state: 'hidden' })
  await page.reload()
  await page.waitForSelector('[data-board]')
  expect((await boardsShown(page)).slice(1, 3)).toEqual([
    'playing crane moist hitch crane',
    'won crane moist hitch',
  ])
  const marks = (letter) =>
    page.$$eval(`[data-key=${letter}] [data-state]`, (all) => all.map((mark) => mark.dataset.state))
  expect(await marks('o')).toEqual(answers.toSpliced(2, 1).map((answer) => clueOn(answer, 'o')))
  expect(await page.getAttribute('[data-key=o]', 'aria-label')).toMatch(
    /^O, different place on boards 4, 5 and 7; no unused/,
  )
  expect([...(await axeFindings(page)), ...(await layoutFaults(page))]).toEqual([])

  await page.locator('[data-board]').nth(1).locator('[data-tile]').nth(4).tap()
  expect(await heard(page)).toContain("The word's fifth letter is E.")
  expect(await heard(page)).toContain('Board 2: I third, E fifth; S and T still to place.')
  expect([await marks('o'), await page.getAttribute('[data-key=o]', 'data-state')]).toEqual([[], 'absent'])

  // The last board is out of sight until its number brings it up.
  await page.getByRole('button', { name: /^Board 8/ }).tap()
  await untilRedrawn(page)
  const typing = await page.locator('[data-board]').nth(7).locator('[data-row]').last().boundingBox()
  expect(typing.y + typing.height).toBeLessThan((await page.locator('.note').boundingBox()).y + 1)
  await page.keyboard.press('ArrowDown')
  expect(await marks('o')).toHaveLength(7)
})

test('Practice keeps its words until it is played, and an Archive round is marked on its calendar', async () => {
  const page = await app.open('#/boards-2/practice')
  await typeWords(page, ...MISSES.slice(0, 3))
  await page.reload()
  await typeWords(page, ...MISSES.slice(3), 'reast')
  await page.getByRole('heading', { name: 'No board solved' }).waitFor()
  await page.getByRole('link', { name: 'Play another' }).press('Enter')
  await expect.poll(() => boardsShown(page)).toEqual(['playing', 'playing'])

  await go(page, '#/boards-2/2026-12-01')
  await typeWords(page, ...boardsAnswers(TODAY - 24, 2))
  await go(page, '#/boards-2/archive')
  await page.getByRole('link', { name: /1 December.*won in 2/ }).waitFor()
})

/** The numbers of the boards whose caption, newest row and row in play are all on screen, with nothing over them. */
const boardsInView = (page) =>
  page.$$eval('[data-board]', (boards) => {
    const isSeen = (part) => {
      const { left, top, bottom } = part.getBoundingClientRect()
      return [top + 3, bottom - 3].every((y) => part.contains(document.elementFromPoint(left + 10, y)))
    }
    return boards.flatMap((board, at) => {
      const parts = [
        board.querySelector('.board-caption'),
        ...[...board.querySelectorAll('[data-row]')].slice(-2),
      ]
      return board.dataset.status === 'playing' && parts.every(isSeen) ? [at + 1] : []
    })
  })

test('eight boards are won on the smallest phone with no swipe, with the row in play always in view', {
  timeout: 120_000,
}, async () => {
  const page = await app.open('#/boards-8', { viewport: SIZES[0] })
  const expectAnyInView = () => expect.poll(() => boardsInView(page)).not.toEqual([])
  for (const word of MISSES.slice(0, 5)) {
    await tapWords(page, word)
    await expectAnyInView()
  }
  const answers = boardsAnswers(TODAY, 8)
  for (const number of [8, 1, 5, 2, 7, 3, 6, 4]) {
    await expectAnyInView()
    await page.getByRole('button', { name: new RegExp(`^Board ${number}`) }).tap()
    await expect.poll(() => boardsInView(page)).toContain(number)
    await tapWords(page, answers[number - 1])
  }
  await page.getByRole('heading', { name: 'All eight solved in 13' }).waitFor()
})

test('late in a round the row in play is in view on every screen, and a key brings it back after a swipe', {
  timeout: 90_000,
}, async () => {
  const page = await app.open('#/boards-8')
  await typeWords(page, ...MISSES, 'fuzzy', 'mamma', 'jumbo', 'reast', 'pzazz', 'kudzu')
  await see(page, '1 guess left')
  for (const [width, height] of [
    [320, 568],
    [375, 667],
    [844, 390],
    [1366, 650],
  ]) {
    await page.setViewportSize({ width, height })
    await expect.poll(() => boardsInView(page), { message: `${width}x${height}` }).not.toEqual([])
    await page.locator('.boards-scroller').evaluate((view) => view.scrollTo(0, 0))
    await page.keyboard.press('a')
    await expect.poll(() => boardsInView(page), { message: `${width}x${height}, swiped` }).not.toEqual([])
  }
})

test('a finished board is asked "why?" by keyboard', async () => {
  const page = await app.open('#/boards-2')
  await typeWords(page, 'soare', ...boardsAnswers(TODAY, 2))
  await page.waitForSelector('.result')
  await page.locator('.boards-scroller').focus()
  for (const key of ['Tab', 'Tab', 'ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key)
  await see(page, `The word's first letter is ${boardsAnswers(TODAY, 2)[1][0].toUpperCase()}.`)
})

test('a guess that is played is not heard as deleted', async () => {
  const page = await app.open('#/boards-2')
  const echo = page.locator('[data-echo]')
  await echo.waitFor({ state: 'attached' })
  await page.keyboard.type('crane')
  await expect.poll(() => echo.textContent()).toBe('E')
  await page.keyboard.press('Enter')
  await see(page, '6 guesses left for')
  expect(await echo.textContent()).not.toContain('deleted')
})

test('a Practice result is shared with no link to other words', async () => {
  const page = await app.open('#/boards-2/practice', { permissions: ['clipboard-read', 'clipboard-write'] })
  await typeWords(page, ...MISSES, 'reast')
  await page.getByRole('button', { name: /^Copy/ }).tap()
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe('Fivefold 2 boards Practice X/7\n\n🟥 🟥')
})
