import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { guessCode } from '../../src/core/guess-code.ts'
import { baselineOf, noon } from '../history/rounds.fixture.ts'
import { DAY, go, NOW, SIZES, setClock, TODAY, useApp } from './harness/app.ts'
import { add } from './harness/friends.ts'
import {
  downloaded,
  entriesOf,
  openWith,
  pickBackup,
  press,
  pressInMore,
  see,
  stored,
  unfold,
  wonOn,
} from './harness/history.ts'
import { boardWords, typeWords } from './harness/play.ts'
import { untilHeard, untilIdle } from './harness/waiting.ts'

const app = useApp()

const button = (page, name) => page.getByRole('button', { name, exact: true })
const link = (page, name) => page.getByRole('link', { name, exact: true })
const centre = ({ x, y, width, height }) => [x + width / 2, y + height / 2]

/** Taps the words of each choice in the open dialog, with no pause, and expects it to follow. Returns their names. */
async function tapEveryLabel(page) {
  const choices = page.locator('dialog[open]').last().locator('[type=radio], [type=checkbox]')
  await choices.first().waitFor()
  await untilIdle(page)
  const names = []
  // From the last, since the first of a set is often chosen already.
  for (let at = (await choices.count()) - 1; at >= 0; at--) {
    const choice = choices.nth(at)
    const { name, expected, x, y } = await choice.evaluate((input) => {
      const [label] = input.labels
      label.scrollIntoView({ block: 'center' })
      const words = document.createRange()
      const texts = document.createTreeWalker(label, NodeFilter.SHOW_TEXT)
      while (texts.nextNode()) if (texts.currentNode.data.trim()) words.selectNode(texts.currentNode)
      const [{ x, y, width, height }] = words.getClientRects()
      const expected = input.type === 'radio' || !input.checked
      return { name: label.textContent, expected, x: x + width / 2, y: y + height / 2 }
    })
    await page.touchscreen.tap(x, y)
    await expect.poll(() => choice.isChecked(), { message: name }).toBe(expected)
    names.unshift(name)
  }
  await page.keyboard.press('Escape')
  await untilHeard(page)
  return names.join(' | ')
}

test('every choice in every dialog follows a tap on its words', { timeout: 120_000 }, async () => {
  const other = await openWith(app, { baseline: baselineOf(9, noon(TODAY - 1)) }, '#/settings')
  await other.getByRole('radio', { name: 'Dark' }).first().check()
  const backup = await downloaded(other, 'Export backup')
  const here = { ...entriesOf([wonOn(TODAY)]), baseline: baselineOf(4, noon(TODAY - 2)) }
  const page = await openWith(app, here, '#/settings')

  const buffer = readFileSync(new URL('../history/cases/two-streaks.json', import.meta.url))
  await pickBackup(page, { name: 'stats.json', mimeType: 'application/json', buffer })
  await see(page, 'Yes, count today once')
  expect(await tapEveryLabel(page)).toMatch(/Streak 50.*Yes, count today once/)
  await pickBackup(page, backup)
  await see(page, 'Keep the ones here')
  expect(await tapEveryLabel(page)).toMatch(/Take the backup's.*Use its settings/)
  await pressInMore(page, "Another game's stats")
  expect(await tapEveryLabel(page)).toBe('Type the figures | Paste JSON')
  await press(page, 'Erase everything')
  expect(await tapEveryLabel(page)).toContain('cannot be undone')

  await go(page, '#/about')
  await press(page, 'Contact')
  await page.getByRole('radio', { name: 'A word' }).check()
  await page.getByLabel('Word', { exact: true }).fill('crane')
  await see(page, 'Its meaning')
  expect(await tapEveryLabel(page)).toBe("A word | A clue | Other | Doesn't belong | Its meaning")

  await go(page, '#/friends')
  await add(page, '[7:40] Ada: Fivefold 359 2/6\n🟨⬛🟩⬛⬛\n🟩🟩🟩🟩🟩')
  await press(page, 'Edit group')
  expect(await tapEveryLabel(page)).toBe('Nothing | A 4 | A loss')
  await press(page, 'Edit group')
  await press(page, 'Edit Ada')
  expect(await tapEveryLabel(page)).toContain('This is me')
  await press(page, 'Edit group')
  await press(page, 'Remove group')
  await page.getByRole('button', { name: /^Delete / }).click()
  expect(await tapEveryLabel(page)).toContain('cannot be undone')
})

/** Moves the button `opener` to where its dialog's button `final` comes to lie, and returns that spot. */
async function aimAt(page, opener, final) {
  await untilIdle(page)
  await button(page, opener).press('Enter')
  const box = await button(page, final).boundingBox()
  await page.keyboard.press('Escape')
  await untilHeard(page)
  await button(page, opener).evaluate((element, { x, y, width, height }) => {
    element.popover = 'manual'
    element.showPopover()
    element.style.cssText = `inset:${y}px auto auto ${x}px;margin:0;width:${width}px;height:${height}px`
  }, box)
  return centre(box)
}

test('no run of taps on one spot erases everything, however it is timed', async () => {
  const history = entriesOf([wonOn(TODAY - 1)])
  const page = await openWith(app, history, '#/settings')
  const spot = await aimAt(page, 'Erase everything', 'Yes, erase')
  for (const pause of [0, 320, 331, 600]) {
    await page.waitForTimeout(pause)
    await page.touchscreen.tap(...spot)
  }
  expect(await stored(page)).toEqual(history)
  await see(page, 'Tick the box first.')
  await page.getByText('cannot be undone').tap()
  await page.touchscreen.tap(...spot)
  await see(page, 'Everything was erased.')
})

test('on every screen, "Give up?" opens with its answer away from the finger', async () => {
  for (const viewport of SIZES) {
    const page = await app.open('#/reverse', { viewport })
    const [x, y] = await aimAt(page, 'Give up', 'Give up and see a solution')
    await page.touchscreen.tap(x, y)
    const final = await button(page, 'Give up and see a solution').boundingBox()
    expect(Math.max(final.y - y, y - final.y - final.height)).toBeGreaterThan(32)
  }
})

test('"Make one back" loses neither a puzzle being tried, nor an unsent one, nor the name of its maker', async () => {
  const page = await app.open('#/guess/create')
  const fields = ['Secret word', 'Your name', 'Message'].map((name) => page.getByLabel(name))
  await unfold(page, 'Add a clue')
  const draft = ['tulip', 'Ada', 'For Bo']
  const expectFields = (texts) =>
    expect.poll(() => Promise.all(fields.map((field) => field.inputValue()))).toEqual(texts)
  for (const [at, field] of fields.entries()) await field.fill(draft[at])
  await link(page, 'Try it').tap()
  await typeWords(page, 'tulip')
  await link(page, 'Make one back').tap()
  await expectFields(draft)

  await go(page, `#/guess/custom/${guessCode({ answer: 'apple', message: '' })}`)
  await typeWords(page, 'apple')
  await link(page, 'Make one back').tap()
  await expectFields(['', 'Ada', ''])
  await page.reload()
  await press(page, 'Bring back your last puzzle')
  await expectFields(draft)
})

test('Help opens on the game in play, and leads back to its round, even after a reload', async () => {
  const page = await app.open('#/about')
  for (const [route, title] of [
    ['#/reverse-hard/2026-03-14', 'Reverse'],
    ['#/boards-4/practice', 'Boards'],
    ['#/guess-6', 'Other lengths'],
    ['#/guess/2026-03-14', 'How to play'],
  ]) {
    await go(page, route)
    await page.waitForSelector('[data-board]')
    await page.keyboard.type('cr')
    await link(page, 'Help').tap()
    await page.getByRole('heading', { level: 1, name: title, exact: true }).waitFor()
    await page
      .getByRole('link', { name: /^Repeated letters/ })
      .last()
      .tap()
    await page.getByRole('heading', { level: 1, name: 'Repeated letters' }).waitFor()
    await page.reload()
    await link(page, 'Back to the round').tap()
    await page.waitForSelector('[data-board]')
    expect(new URL(page.url()).hash).toBe(route)
  }
  expect(await boardWords(page)).toEqual(['cr'])
})

test('the Archive stays on an old month between rounds, and opens on the new one weeks later', async () => {
  const page = await app.open('#/guess/archive')
  const month = () => page.locator('.calendar option:checked').textContent()
  await press(page, 'Previous month')
  await page.reload()
  expect(await month()).toBe('November 2026')
  await setClock(page.context(), NOW + 21 * DAY)
  await page.reload()
  expect(await month()).toBe('January 2027')
})
