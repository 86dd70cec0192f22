// What a screen reader is given, in every game. by-ear.test.ts listens to a real one.
import { expect, test } from 'vitest'
import { guessCode } from '../../src/core/guess-code.ts'
import { reverseCode } from '../../src/core/reverse-code.ts'
import { score } from '../../src/core/score.ts'
import { go, useApp } from './harness/app.ts'
import { alertText, boardWords } from './harness/play.ts'

const app = useApp()
const APPLE = `#/guess/custom/${guessCode({ answer: 'apple', message: '' })}`

async function enter(page, ...words) {
  for (const word of words) {
    await page.getByLabel('Type a word').pressSequentially(word)
    await page.keyboard.press('Enter')
  }
}

test('the field and its instructions come before the tiles, and rows still to come are not read', async () => {
  const page = await app.open()
  for (const route of ['#/', '#/boards-2', '#/reverse/2026-03-14']) {
    await go(page, route)
    await page.getByLabel('Type a word').waitFor({ state: 'attached' })
    const read = await page.locator('main').ariaSnapshot()
    expect.soft(read.split('textbox')[0], route).toMatch(/is read back/)
    expect.soft(read.split('textbox')[0], route).not.toContain('Empty')
    expect.soft(read, route).not.toContain('img "Empty"')
    expect.soft(read, route).not.toMatch(/[×✓↔]/)
  }
})

test('a word typed in the field replaces a refused one, whole or not', async () => {
  const page = await app.open(APPLE)
  await enter(page, 'qqqqq', 'alley', 'pu', 'puppy')
  expect.soft(await boardWords(page)).toEqual(['alley', 'puppy'])
  await go(page, '#/boards-2')
  await enter(page, 'qqqqq', 'crane')
  await page.getByRole('status').getByText('CRANE').first().waitFor({ state: 'attached' })
})

test('a message that is said again differs unseen from the last, so that it is spoken again', async () => {
  const page = await app.open(APPLE)
  const alerts = []
  for (const word of ['qqqqq', '', '']) {
    await enter(page, word)
    alerts.push(await alertText(page))
  }
  expect(new Set(alerts).size).toBe(3)
  expect(new Set(alerts.map((alert) => alert.replace(/\p{Cf}/gu, '')))).toEqual(
    new Set(['QQQQQ is not in the word list.']),
  )
})

test.for(['.typing-aid input', '[data-key=enter]'])(
  'a win hands the focus from %s straight to the result',
  async (from) => {
    const page = await app.open(APPLE)
    await page.keyboard.type('apple')
    await page.focus(from)
    await page.evaluate(() => {
      window.holders = new Set()
      const watch = () => {
        holders.add(document.activeElement.tagName)
        requestAnimationFrame(watch)
      }
      watch()
    })
    await page.keyboard.press('Enter')
    await page.waitForSelector('.result:focus')
    expect(await page.evaluate(() => [...holders])).not.toContain('BODY')
  },
)

test('no part of a refusal in Reverse is a box of its own, which would have it read twice', async () => {
  const puzzle = { answer: 'apple', rows: [score('crown', 'apple')], guesses: [] }
  const page = await app.open(`#/reverse/custom/${reverseCode({ puzzle, rule: 'free' })}`)
  await enter(page, 'crane')
  const parts = page.locator('.note [role=alert] .unseen')
  await parts.first().waitFor({ state: 'attached' })
  const styles = await parts.evaluateAll((all) => all.map((part) => getComputedStyle(part).display))
  expect(new Set(styles)).toEqual(new Set(['inline']))
})
