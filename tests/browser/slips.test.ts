import { expect, test } from 'vitest'
import { reverseCode } from '../../src/core/reverse-code.ts'
import { score } from '../../src/core/score.ts'
import { go, useApp } from './harness/app.ts'
import { add, expectTable, field, result, said } from './harness/friends.ts'
import { press, see, stored } from './harness/history.ts'
import { typeWords } from './harness/play.ts'
import { untilIdle } from './harness/waiting.ts'

const app = useApp()
const puzzle = { answer: 'apple', rows: ['moist', 'alley'].map((word) => score(word, 'apple')), guesses: [] }
const REVERSE = `#/reverse/custom/${reverseCode({ rule: 'free', puzzle })}`

const button = (page, name) => page.getByRole('button', { name, exact: true })

/** A tap 150 ms after the last one and on the same spot, by the events' own clock, whatever now lies there. */
async function tapper(page) {
  const session = await page.context().newCDPSession(page)
  let timestamp = Date.now() / 1000
  let taps = 0
  return async ({ x, y, width, height }) => {
    timestamp += 0.15
    taps++
    for (const type of ['mousePressed', 'mouseReleased']) {
      const at = { x: x + width / 2, y: y + height / 2 }
      await session.send('Input.dispatchMouseEvent', {
        type,
        ...at,
        button: 'left',
        clickCount: taps,
        timestamp,
      })
    }
  }
}

test('a double tap on Hint spends one hint', async () => {
  const page = await app.open(REVERSE)
  const [tap, hint] = [await tapper(page), await button(page, 'Hint').boundingBox()]
  await tap(hint)
  await see(page, 'The next hint gives the word')
  await tap(hint)
  await press(page, 'Give up')
  await press(page, 'Give up and see a solution')
  const moves = async () => Object.values(await stored(page))[0]?.moves.map((move) => move.kind)
  await expect.poll(moves).toEqual(['hint', 'give-up'])
})

const layOver = (control, box) =>
  control.evaluate((laid, { x, y, width, height }) => {
    laid.popover = 'manual'
    laid.showPopover()
    laid.style.cssText = `inset:${y}px auto auto ${x}px;margin:0;width:${width}px;height:${height}px`
  }, box)

/** Lays the open dialog's Close over `control`, and double-taps there. */
async function closeOnto(page, control) {
  const [tap, box] = [await tapper(page), await control.boundingBox()]
  await layOver(button(page, 'Close'), box)
  await tap(box)
  await tap(box)
  await page.locator('dialog').waitFor({ state: 'detached' })
}

test('a double tap that closes a dialog spends neither the guess nor the hint behind it', async () => {
  const page = await app.open('#/guess/practice')
  await button(page, 'Hint').waitFor()
  await page.keyboard.type('fuzzy\nsoare')
  await page.locator('[data-board] [data-tile]').first().tap()
  for (const control of [page.locator('[data-key=enter]'), page.locator('.practice-help > button').last()]) {
    await press(page, 'Report a scoring error')
    await page.getByRole('dialog').waitFor()
    await closeOnto(page, control)
  }
  await page.keyboard.press('Backspace')
  await page.keyboard.type('s')
  await page.locator('[data-key=enter]').tap()
  await expect
    .poll(async () => Object.values(await stored(page))[0]?.moves)
    .toMatchObject([{ word: 'fuzzy' }, { word: 'soars' }])
})

test('results are not called added while they cannot be saved, and a double tap on Close does not undo them', async () => {
  const page = await app.open('#/friends')
  await page.getByLabel('Chat', { exact: true }).fill('[7:40] Ada: Fivefold 359 2/6\n🟨⬛🟩⬛⬛\n🟩🟩🟩🟩🟩')
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError')
    }
  })
  await press(page, 'Add results')
  await see(page, 'These results are not safe yet.')
  await press(page, 'Edit group')
  await closeOnto(page, page.locator('.friends-news button'))
  await see(page, 'These results are not safe yet.')
})

const keptGames = (page) =>
  expect.poll(async () =>
    Object.values(await stored(page))
      .flatMap(({ code, wordle }) => (code ? [[code, wordle]] : []))
      .sort(),
  )

/** Taps `control`, waits for `outcome`, and taps the same spot again. */
async function doubleTap(page, control, outcome) {
  await control.scrollIntoViewIfNeeded()
  const [tap, box] = [await tapper(page), await control.boundingBox()]
  await tap(box)
  await outcome.waitFor()
  await tap(box)
}

test("a double tap leaves a Wordle's day chosen, and does not reach an Undo that comes up in its place", async () => {
  const page = await app.open('#/coach')
  await field(page, 'Guesses').fill('crane razor')
  await doubleTap(page, button(page, "Today's Wordle"), button(page, 'No day'))
  await press(page, 'Review')
  await page.waitForSelector('[data-review=final]')
  await keptGames(page).toEqual([['free-crane-razor', expect.any(Number)]])
  const undoBox = await button(page, 'Undo').boundingBox()

  // Review is laid where Undo comes up.
  await go(page, '#/coach')
  await field(page, 'Guesses').fill('moist razor')
  await button(page, "Today's Wordle").tap()
  await press(page, 'No day')
  await layOver(button(page, 'Review'), undoBox)
  await doubleTap(page, button(page, 'Review'), button(page, 'Undo'))
  await page.waitForSelector('[data-review=final]')
  await button(page, 'Undo').waitFor()
  await keptGames(page).toEqual([
    ['free-crane-razor', expect.any(Number)],
    ['free-moist-razor', undefined],
  ])
})

test('a quick tap on Undo counts, though the tap before it was on another button', async () => {
  const page = await app.open('#/coach/game/free-crane-razor')
  await page.waitForSelector('[data-review=final]')
  const tap = await tapper(page)
  await tap(await button(page, 'Keep game').boundingBox())
  await keptGames(page).toHaveLength(1)
  await tap(await button(page, 'Undo').boundingBox())
  await keptGames(page).toEqual([])
})

/** Each sender's first three Wordles of the week, all won in that many guesses. */
const chatOf = (scores) =>
  Object.entries(scores)
    .flatMap(([sender, guesses]) =>
      [2011, 2012, 2013].map((number) =>
        said(sender, result(`Wordle ${number}`, ['crane', 'moist', 'fuzzy'].slice(0, guesses - 1))),
      ),
    )
    .join('')

test('a double tap answers one question about a name, and one on Next question answers none', async () => {
  const page = await app.open('#/friends')
  await add(page, chatOf({ Mum: 2, Dad: 3, Ada: 4 }))
  await press(page, 'Add a chat')
  await add(page, chatOf({ Jane: 2, Pete: 3, Ada: 4 }))
  await see(page, /^Added/)
  const players = () => expect.poll(() => page.locator('[data-player]').count())
  await players().toBe(5)
  await doubleTap(page, button(page, 'Same person'), button(page, 'Next question'))
  await players().toBe(4)
  await doubleTap(page, button(page, 'Next question'), button(page, 'Two people'))
  await press(page, 'Two people')
  await see(page, 'stay two players')
  await players().toBe(4)
})

test('a double tap on "Add results" answers no question, wherever the button stood', async () => {
  for (const height of [440, 480, 520, 568]) {
    const page = await app.open('#/friends', { viewport: { width: 320, height } })
    await add(page, chatOf({ Mum: 2, Ada: 4 }))
    await press(page, 'Add a chat')
    await field(page, 'Chat').fill(chatOf({ Jane: 2, Ada: 4 }))
    await page.waitForSelector('.friends-tally')
    await button(page, 'Add results').scrollIntoViewIfNeeded()
    await doubleTap(page, button(page, 'Add results'), button(page, 'Two people'))
    await untilIdle(page)
    expect(await page.textContent('.friends-news'), `${height} px`).toMatch(/^Added 3 results/)
  }
})

test('a double tap whose first touch began before the preview, and so made no click, answers no question', async () => {
  const page = await app.open('#/friends', { viewport: { width: 320, height: 568 } })
  await add(page, chatOf({ Mum: 2, Ada: 4 }))
  await page.reload()
  const held = []
  await page.context().route('**/worker-*.js', (request) => held.push(request))
  await press(page, 'Add a chat')
  await field(page, 'Chat').fill(chatOf({ Jane: 2, Ada: 4 }))
  await expect.poll(() => held).toHaveLength(1)
  const box = await button(page, 'Add results').boundingBox()
  const finger = { x: box.x + box.width / 2, y: box.y + box.height / 2 }
  const screen = await page.context().newCDPSession(page)
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [finger] })
  await held[0].continue()
  await page.waitForSelector('.friends-tally')
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  await see(page, /^Added 3 results/)
  await page.touchscreen.tap(finger.x, finger.y)
  await untilIdle(page)
  expect(await page.textContent('.friends-news')).toMatch(/^Added 3 results/)
})

test('the choice of period stays under the finger, however long each ranking is', async () => {
  const page = await app.open('#/friends')
  await add(page, chatOf({ Mum: 2, Dad: 3 }) + said('Ada', result('Wordle 1900', ['crane'])))
  const tops = new Set()
  for (const name of ['Month', 'All time', 'Week']) {
    const choice = page.getByRole('radio', { name })
    await choice.check()
    tops.add((await choice.boundingBox()).y)
  }
  expect(tops.size).toBe(1)
})

test("an answer about a name in one group does not hide another group's question", async () => {
  const page = await app.open('#/friends')
  const addUnderTwoNames = async (first, second, other) => {
    await add(page, chatOf({ [first]: 2, [other]: 4 }))
    await press(page, 'Add a chat')
    await add(page, chatOf({ [second]: 2, [other]: 4 }))
    await see(page, `Are ${first} and ${second} the same person?`)
  }
  await addUnderTwoNames('Mum', 'Jane', 'Ada')
  const family = await page.textContent('h1')
  await press(page, 'Edit group')
  await press(page, 'New group')
  await addUnderTwoNames('Kim', 'Boss', 'Lee')
  await press(page, 'Two people')
  await field(page, 'Group').selectOption({ label: family })
  await expect.poll(() => page.textContent('.same-person')).toContain('Are Mum and Jane the same person?')
})

test('a double tap on Paste leaves its Undo on show, and after Undo the same text is pasted again', async () => {
  const page = await app.open('#/friends', { permissions: ['clipboard-read', 'clipboard-write'] })
  await add(page, chatOf({ Mum: 2, Dad: 3 }))
  await go(page, '#/today')
  await page.evaluate(
    (chat) => navigator.clipboard.writeText(chat),
    said('Mum', result('Wordle 2014', ['crane'])),
  )
  await doubleTap(page, button(page, 'Paste'), page.getByText('Added 1 result.'))
  // The page's own read of the clipboard is answered before this one.
  await page.evaluate(() =>
    navigator.clipboard
      .read()
      .then(([item]) => item.getType('text/plain'))
      .then((blob) => blob.text()),
  )
  await page.locator('.friends-news').getByRole('button', { name: 'Undo' }).tap()
  await expectTable(page, ['Mum 3 2.00', 'Dad 3 3.00'])
  await press(page, 'Paste')
  await expectTable(page, ['Mum 4 2.00', 'Dad 3 3.00'])
})

test('a grid that Back has closed is pasted again', async () => {
  const page = await app.open('#/coach', { permissions: ['clipboard-read', 'clipboard-write'] })
  await page.evaluate((shared) => navigator.clipboard.writeText(shared), result('Wordle 2014', ['crane']))
  await press(page, 'Paste')
  await page.waitForSelector('.shared-grid')
  await page.evaluate(() => history.back())
  await page.waitForSelector('.shared-grid', { state: 'detached' })
  await press(page, 'Paste')
  await expect.poll(() => page.locator('.shared-grid [data-row]').count()).toBe(2)
})

test("the solver's rows that a double tap removes come back with Undo", async () => {
  const page = await app.open('#/solver/guess')
  await page.keyboard.type('cranemoist')
  const [tap, remove] = [await tapper(page), await button(page, 'Remove row 1').boundingBox()]
  await tap(remove)
  await tap(remove)
  const letters = async () => (await page.locator('[data-tile]').allTextContents()).join('')
  await press(page, 'Undo')
  await expect.poll(letters).toBe('MOIST')
  await press(page, 'Undo')
  await expect.poll(letters).toBe('CRANEMOIST')
})

test('a selection dragged out of a dialog leaves it open, and closing it gives the focus back', async () => {
  const page = await app.open(REVERSE)
  await button(page, 'Give up').focus()
  await page.keyboard.press('Enter')
  await page.getByText('You will see a solution').hover()
  await page.mouse.down()
  await page.mouse.move(100, 20)
  await page.mouse.up()
  expect(await page.getByRole('dialog').count()).toBe(1)
  await press(page, 'Keep playing')
  await expect.poll(() => page.evaluate(() => document.activeElement.textContent)).toBe('Give up')
})

test('a tile of the row in play takes the cursor, and the space bar leaves a blank', async () => {
  const page = await app.open()
  await page.keyboard.type('c ank')
  const tiles = page.locator('[data-row]').first().locator('[data-tile]')
  expect(await tiles.allTextContents()).toEqual(['C', '', 'A', 'N', 'K'])
  await tiles.nth(4).tap()
  await typeWords(page, 'er')
  expect(await page.locator('[data-row]').first().getAttribute('aria-label')).toBe('Row 1, CRANE')
})

test('the browser is asked neither to translate letters nor to correct a word', async () => {
  const page = await app.open()
  await typeWords(page, 'chimp')
  const translated = (selector) =>
    page.locator(selector).evaluateAll((all) => all.filter((one) => one.translate).length)
  expect([await translated('[data-tile], [data-key]'), await translated('h1')]).toEqual([0, 1])
  await go(page, '#/guess/create')
  expect(await page.getByLabel('Secret word').getAttribute('autocorrect')).toBe('off')
})
