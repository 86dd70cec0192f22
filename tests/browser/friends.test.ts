import { expect, test } from 'vitest'
import { longChat } from '../../scripts/bench/long-chat.ts'
import { PICTURE, zipOf } from '../pages/friends/zip.fixture.ts'
import { go, SIZES, TODAY, useApp } from './harness/app.ts'
import { layoutFaults } from './harness/checks.ts'
import { add, editPlayer, enter, expectTable, field, result, said } from './harness/friends.ts'
import {
  answerOn,
  confirmErasing,
  downloaded,
  entriesOf,
  openWith,
  pickBackup,
  press,
  see,
  stored,
  wonOn,
} from './harness/history.ts'
import { LOOKS, lookFaults, openFolds } from './harness/looks.ts'
import { alertText, boardStatus, typeWords } from './harness/play.ts'
import { untilHeading, untilIdle } from './harness/waiting.ts'

const app = useApp()

const PHONE = '+44 7700 900123'
const CHAT = [
  said('Mum', `the key is under the flowerpot\n${result('Wordle 2,014', ['crane', 'moist', 'alley'])}`),
  said('<i>Ben</i>', result('Wordle 2,014', ['alley'])),
  said('<i>Ben</i>', 'Lingle 1,500 1/6\n🟩🟩🟩🟩🟩'),
  said(PHONE, result('Wordle 2,015', ['crane', 'alley'])),
].join('')

test('offline, a chat becomes a table that keeps its choices, gives a puzzle, travels by backup and is erased', async () => {
  const page = await app.openOffline('#/friends')
  await field(page, 'Chat').fill(CHAT)
  await see(page, 'Found 3 results from 3 players.')
  await see(page, 'Lingle, which has no table here')
  expect(await stored(page)).toEqual({})
  await page.getByRole('button', { name: 'Add results' }).dblclick()
  await expectTable(page, ['<i>Ben</i> 1 2.00', `${PHONE} 1 3.00`, 'Mum 1 4.00'])
  await page.keyboard.press('Escape')

  // A name stands over a phone number, whichever of them the merge began from.
  await editPlayer(page, PHONE)
  await field(page, 'Same person as').selectOption('Mum')
  await enter(page, 'Merge')
  await page.getByRole('dialog', { name: 'Mum' }).waitFor()
  await field(page, 'Name').fill('Mother')
  await page.keyboard.press('Escape')
  await expectTable(page, ['<i>Ben</i> 1 2.00', 'Mother 2 3.50'])

  const longer = CHAT + said('<i>Ben</i>', 'Wordle 2,015 X/6') + said('Spam', 'Wordle 2,015 1/6')
  const buffer = zipOf([PICTURE, { name: '_chat.txt', text: Buffer.from(`\ufeff${longer}`, 'utf16le') }])
  await press(page, 'Add a chat')
  await field(page, 'Chat file').setInputFiles({ name: 'chat.zip', mimeType: 'application/zip', buffer })
  await press(page, 'Add results')
  await see(page, 'Added 2 results. 3 were here already.')
  await editPlayer(page, 'Spam')
  await enter(page, 'Remove player')
  const table = ['Mother 2 3.50', '<i>Ben</i> 2 4.50']
  await expectTable(page, table)
  await page.reload()
  await untilHeading(page)
  await untilIdle(page)
  await page.getByRole('radio', { name: 'Week' }).check()
  await expectTable(page, table)
  const everything = JSON.stringify([
    await stored(page),
    await page.evaluate(() => ({ ...localStorage, ...sessionStorage })),
  ])
  expect(everything).toContain(PHONE)
  expect(everything).not.toContain('flowerpot')

  await page.getByRole('button', { name: /Mother.*Play this grid/ }).click()
  await field(page, 'Answer').fill('apple')
  await page.keyboard.press('Enter')
  await page.waitForSelector('[data-board]')
  await typeWords(page, 'crane', 'alley')
  await expect.poll(() => boardStatus(page)).toBe('won')

  await go(page, '#/settings')
  const backup = await downloaded(page, 'Export backup')
  const other = await app.open('#/settings')
  await pickBackup(other, backup)
  await press(other, 'Import')
  await see(other, 'Imported 1 new round and 1 group')
  await go(other, '#/friends')
  await expectTable(other, table)

  await go(other, '#/settings')
  await enter(other, 'Erase everything')
  await confirmErasing(other, 'Yes, erase')
  await see(other, 'Everything was erased.')
  await go(other, '#/friends')
  await field(other, 'Chat').waitFor()
  expect(Object.keys(await stored(other))).toEqual(['erased'])
})

test("the player's Dailies join, an open Daily is not spoilt, and a shared result is added in two taps", async () => {
  const page = await openWith(app, entriesOf([wonOn(TODAY - 1)]), '#/friends')
  const grid = result('Fivefold 359', ['crane'], answerOn(TODAY))
  await add(page, said('Ada', grid) + said('Ben', 'Fivefold 357 5/6'))
  await expectTable(page, ['Ada 1 2.00', 'You 1 3.00', 'Ben 1 5.00'])
  await page.getByRole('group', { name: 'Which one is you?' }).getByLabel('Ben').check()
  await expectTable(page, ['Ada 1 2.00', 'Ben 2 4.00'])
  await page.getByRole('button', { name: /Ada.*Play this grid/ }).click()
  await see(page, 'Spoiler ahead')
  expect((await page.content()).toLowerCase()).not.toContain(`>${answerOn(TODAY)}<`)

  const share = (text) => page.goto(`${app.host.url}?${new URLSearchParams({ text })}`)
  await share(result('Wordle 2,015', ['crane']))
  await page.getByRole('radio', { name: 'Ada' }).waitFor()
  await untilIdle(page)
  await page.getByRole('radio', { name: 'Ada' }).tap()
  await page.getByRole('button', { name: 'Add results' }).tap()
  await expectTable(page, ['Ada 1 2.00'])
  await share(result('Wordle 2,015', ['moist']))
  await page.getByRole('link', { name: 'Make a Reverse puzzle of it' }).tap()
  await expect.poll(() => field(page, 'Grid').inputValue()).toBe('⬜⬜⬜⬜⬜\n🟩🟩🟩🟩🟩')

  await go(page, '#/open')
  await field(page, 'Results, link or code').fill(CHAT)
  await press(page, 'Open')
  await expect.poll(() => page.getByRole('radio').count()).toBe(4)
  expect(await page.evaluate(() => JSON.stringify({ ...localStorage }))).not.toContain('flowerpot')
  await page.getByRole('link', { name: 'Add to Friends' }).tap()
  await field(page, 'Add to').selectOption({ label: 'A new group' })
  await field(page, 'Group name').fill('Family')
  await press(page, 'Add results')
  await expect.poll(() => page.textContent('h1')).toBe('Family')
  await untilIdle(page)
  await enter(page, 'Edit group')
  await enter(page, 'Remove group')
  await expect.poll(() => page.textContent('h1')).toBe('Friends')
  await untilIdle(page)
  await enter(page, 'Undo')
  await expect.poll(() => page.textContent('h1')).toBe('Family')
})

test('too much is refused, a reading can be cancelled, and a group outlasts a database that fails', async () => {
  const before = (context) =>
    context.addInitScript(() => {
      globalThis.realOpen = indexedDB.open.bind(indexedDB)
      indexedDB.open = (...names) => {
        if (!localStorage.mended) throw new DOMException('', 'SecurityError')
        return realOpen(...names)
      }
    })
  const page = await app.open('#/friends', { before })
  await see(page, "Your groups can't be read just now")
  await field(page, 'Chat').evaluate((box) => {
    const clipboardData = new DataTransfer()
    clipboardData.setData('text', 'a'.repeat(5_000_001))
    box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }))
  })
  await expect.poll(() => alertText(page)).toContain('limit of 5 MB')

  // Cancelled in the task after the choice, which no machine is quick enough to come between.
  await field(page, 'Chat file').evaluate(async (picker, text) => {
    const files = new DataTransfer()
    files.items.add(new File([text], 'chat.txt'))
    picker.files = files.files
    picker.dispatchEvent(new Event('change'))
    await new Promise((resolve) => setTimeout(resolve))
    document.querySelector('progress + button').click()
  }, CHAT)
  await press(page, 'Add results')
  await expect.poll(() => alertText(page)).toContain('Paste a chat')

  await add(page, said('Ada', 'Wordle 2,015 3/6'))
  await see(page, 'Not saved yet')
  await page.evaluate(() => localStorage.setItem('mended', 'yes'))
  await page.reload()
  await expectTable(page, ['Ada 1 3.00'])
  await expect
    .poll(async () => Object.keys(await stored(page)))
    .toEqual([expect.stringMatching(/^friends\//)])
})

const THIRTY = Array.from(
  { length: 30 },
  (_, place) =>
    `${['Ada', 'Wolfeschlegelsteinhausenbergerdorff'.repeat(2), 'مريم عبد الرحمن', 'Great-aunt Philomena from the allotments'][place % 4]} ${place}`,
)

test.for(LOOKS)('thirty players with long names fit and pass axe in %s', async ([name, options]) => {
  const page = await app.open('#/friends', options)
  await field(page, 'Chat').fill(`Wordle 2,015 4/6\n${longChat(2, TODAY, THIRTY, ['wordle'])}`)
  await see(page, 'Found 61 results.')
  expect(await lookFaults(page)).toEqual([])
  await press(page, 'Add results')
  await page.waitForSelector('[data-player]')
  await untilIdle(page)
  for (const size of name === '200% text' ? SIZES.slice(0, 1) : SIZES.toReversed()) {
    await page.setViewportSize(size)
    expect(await (size === SIZES[0] ? lookFaults : layoutFaults)(page)).toEqual([])
  }
  await editPlayer(page, THIRTY[1])
  await page.waitForSelector('dialog')
  await openFolds(page)
  await page.waitForSelector('.friends-results')
  expect(await lookFaults(page)).toEqual([])
})

test('a finger on "Add results" adds them, though the preview arrives and moves the button from under it', async () => {
  const page = await app.open('#/friends')
  const held = []
  await page.context().route('**/worker-*.js', (request) => held.push(request))
  await field(page, 'Chat').fill(CHAT)
  await expect.poll(() => held).toHaveLength(1)
  const { x, y } = await page.getByRole('button', { name: 'Add results' }).boundingBox()
  const screen = await page.context().newCDPSession(page)
  await screen.send('Input.dispatchTouchEvent', {
    type: 'touchStart',
    touchPoints: [{ x: x + 20, y: y + 20 }],
  })
  await held[0].continue()
  await see(page, 'Found 3 results from 3 players.')
  await page.evaluate(() => {
    globalThis.clicked = []
    addEventListener('click', ({ target }) => clicked.push(target.tagName), true)
  })
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  await expectTable(page, ['<i>Ben</i> 1 2.00', `${PHONE} 1 3.00`, 'Mum 1 4.00'])
  expect(await page.evaluate(() => clicked), "nothing in the button's old place is clicked").toEqual([])
})
