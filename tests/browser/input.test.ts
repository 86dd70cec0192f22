import { expect, test } from 'vitest'
import { guessCode } from '../../src/core/guess-code.ts'
import { useApp } from './harness/app.ts'
import { alertText, boardClues, boardStatus, boardWords, typeWords } from './harness/play.ts'

const app = useApp()
const APPLE = `#/guess/custom/${guessCode({ answer: 'apple', message: '' })}`

async function tabTo(page, selector) {
  for (let presses = 0; presses < 60; presses++) {
    await page.keyboard.press('Tab')
    if (await page.evaluate((selector) => document.activeElement.matches(selector), selector)) return
  }
  throw new Error(`Tab never reached ${selector}`)
}

test('Enter submits the row, and does not press the last clicked key or tile again', async () => {
  const page = await app.open(APPLE)
  for (const letter of 'alley') await page.click(`[data-key=${letter}]`)
  await page.keyboard.press('Enter')
  await page.keyboard.type('puppy')
  await page.click('[data-tile]')
  await page.keyboard.press('Enter')
  expect(await boardClues(page)).toEqual(['✓↔×↔×', '↔×✓××'])
})

test('a held Enter submits once, and Ctrl with a letter types nothing', async () => {
  const page = await app.open(APPLE)
  await page.keyboard.type('alley')
  for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down('Enter')
  await page.keyboard.press('Control+b')
  expect([await boardWords(page), await alertText(page)]).toEqual([['alley'], ''])
})

test('a round can be played, questioned and shared by keyboard alone', async () => {
  const page = await app.open(APPLE, { permissions: ['clipboard-write', 'clipboard-read'] })
  await tabTo(page, '[data-key=a]')
  await page.keyboard.press('Enter')
  await typeWords(page, 'lley')
  await tabTo(page, '[data-tile]')
  for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key)
  await page.getByText('L is in the word, but not second.').waitFor()
  await typeWords(page, 'apple')
  await page.waitForSelector('.result')
  await tabTo(page, '.result .primary')
  await page.keyboard.press('Enter')
  await page.getByText('Copied.').waitFor()
})

test('a round can be played by names and announcements alone', async () => {
  const page = await app.open(APPLE)
  const heard = async (word) => {
    for (const name of [...word.toUpperCase(), 'Enter']) {
      // A screen reader's double tap is a click with no pointer.
      await page
        .getByRole('group', { name: 'Keyboard' })
        .getByRole('button', { name: new RegExp(`^${name}(,|$)`) })
        .evaluate((key) => key.click())
    }
    return (await page.getByRole('status').allTextContents()).join('')
  }
  expect(await heard('alley')).toBe(
    'Row 1, ALLEY. A, right place. L, different place. L, no unused copy. E, different place. Y, no unused copy. 5 guesses left.',
  )
  expect(await heard('apple')).toContain('Solved in 2.')
})

test('keys pressed in one burst, during the reveal, are all kept', async () => {
  const page = await app.open(APPLE, { reducedMotion: 'no-preference' })
  await page.evaluate(() => {
    for (const key of [...'alley', 'Enter', ...'puppy', 'Enter', ...'amp']) {
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }))
    }
  })
  expect(await boardWords(page)).toEqual(['alley', 'puppy', 'amp'])
})

test('two thumbs that overlap type both letters, once each', async () => {
  const page = await app.open(APPLE)
  const session = await page.context().newCDPSession(page)
  const thumbs = []
  for (const letter of 'ap') {
    const { x, y } = await page.locator(`[data-key=${letter}] span`).boundingBox()
    thumbs.push({ id: thumbs.length, x: x + 10, y: y + 10 })
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: thumbs })
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  for (const key of [...'ple', 'enter']) await page.tap(`[data-key=${key}]`)
  expect(await boardStatus(page)).toBe('won')
})

test('every point of the keyboard is a key, at least 44 px tall, and zoom is left to the player', async () => {
  const page = await app.open('#/', { viewport: { width: 320, height: 568 } })
  const found = await page.locator('.keyboard').evaluate((keyboard) => {
    const { left, right, top, bottom } = keyboard.getBoundingClientRect()
    let gaps = 0
    for (let x = left + 3; x < right - 3; x += 1) {
      for (let y = top + 1; y < bottom; y += 7)
        if (!document.elementFromPoint(x, y).closest('[data-key]')) gaps++
    }
    const key = keyboard.querySelector('[data-key]')
    return { gaps, isTall: key.firstChild.offsetHeight >= 44, touchAction: getComputedStyle(key).touchAction }
  })
  expect(found).toEqual({ gaps: 0, isTall: true, touchAction: 'manipulation' })
  expect(await page.getAttribute('meta[name=viewport]', 'content')).not.toMatch(/user-scalable|maximum-scale/)
})

test('the bottom row stays above the home indicator', async () => {
  const page = await app.open()
  const session = await page.context().newCDPSession(page)
  await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 47, bottom: 34 } })
  const bottomOf = async (selector) =>
    page.locator(selector).evaluate((key) => Math.round(key.getBoundingClientRect().bottom))
  await expect.poll(() => bottomOf('[data-key=enter]')).toBe(844 - 34)
})

test('typing in a dialog does not reach the board', async () => {
  const page = await app.open()
  await typeWords(page, 'xxxxx')
  await page.getByRole('button', { name: 'Report it' }).click()
  await page.getByRole('dialog').waitFor()
  for (const key of ['Backspace', 'z', 'Escape']) await page.keyboard.press(key)
  expect(await boardWords(page)).toEqual(['xxxxx'])
})

test('a key looks pressed for as long as a finger is on it', async () => {
  const page = await app.open(APPLE)
  const face = page.locator('[data-key=g] span')
  const shadow = () => face.evaluate((span) => getComputedStyle(span).boxShadow)
  const { x, y } = await face.boundingBox()
  const session = await page.context().newCDPSession(page)
  for (const type of ['touchEnd', 'touchCancel']) {
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] })
    await expect.poll(shadow).toContain('inset')
    await session.send('Input.dispatchTouchEvent', { type, touchPoints: [] })
    await expect.poll(shadow).not.toContain('inset')
  }
  expect(await boardWords(page)).toEqual(['gg'])
})

test("a row's clues are uncovered from left to right", async () => {
  const page = await app.open(APPLE, { reducedMotion: 'no-preference' })
  await page.waitForSelector('[data-board]')
  const covered = await page.evaluate(async () => {
    for (const key of [...'alley', 'Enter'])
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }))
    await new Promise(requestAnimationFrame)
    const row = document.querySelector('[data-row]')
    const animations = row.getAnimations({ subtree: true })
    return [0, 300, 620].map((time) => {
      for (const animation of animations) animation.currentTime = time
      return [...row.children].map((tile) => new DOMMatrix(getComputedStyle(tile, '::after').transform).d)
    })
  })
  const partly = expect.toSatisfy((height) => height > 0 && height < 1)
  expect(covered).toEqual([
    [1, 1, 1, 1, 1],
    [0, partly, partly, partly, 1],
    [0, 0, 0, 0, 0],
  ])
})
