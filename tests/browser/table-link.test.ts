import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { openTableCode } from '../../src/core/league/link/table-code.ts'
import { guessAnswer } from '../words/english.ts'
import { go, TODAY, useApp } from './harness/app.ts'
import { add, enter, expectTable, field, result, said } from './harness/friends.ts'
import { downloaded, entriesOf, openWith, press, see, stored, wonOn } from './harness/history.ts'
import { alertText, typeWords } from './harness/play.ts'

const app = useApp()

const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] }
const MISSES = ['crane', 'moist', 'fuzzy', 'jumbo', 'alley']

/** From `{ Mum: [3, 4] }`: each sender's Wordles from Monday's on. Today's is the fifth. */
const chatOf = (scores, first = 2011) =>
  Object.entries(scores)
    .flatMap(([sender, all]) =>
      all.map((guesses, day) => said(sender, result(`Wordle ${first + day}`, MISSES.slice(0, guesses - 1)))),
    )
    .join('')
const WEEK = chatOf({ Mum: [3, 4, 2, 3], Dad: [5, 4, 6, 5] })

const copy = (page, text) => page.evaluate((copied) => navigator.clipboard.writeText(copied), text)
const tap = (page, name) => page.getByRole('button', { name, exact: true }).tap()
async function paste(page, text) {
  await go(page, '#/today')
  await copy(page, text)
  await tap(page, 'Paste')
}
async function linkOf(page) {
  await enter(page, 'Share table')
  const link = await page.locator('[data-link]').evaluate((shown) => shown.value ?? shown.textContent)
  await page.keyboard.press('Escape')
  return link
}

test("from Today, one tap adds the day's messages, and two more put the week in the share sheet", async () => {
  const before = (context) =>
    context.addInitScript(() => {
      navigator.canShare = () => true
      navigator.share = async ({ text, files }) => {
        window.sent = { text, pictures: files?.length, taps }
      }
      window.taps = 0
      addEventListener('pointerdown', () => taps++, true)
    })
  const page = await app.open('#/friends', { ...CLIPBOARD, before })
  await add(page, WEEK)
  await page.evaluate(() => Object.assign(window, { taps: 0 }))
  await paste(page, `${chatOf({ Mum: [3], Dad: [2] }, 2015)}${said('Dad', 'At last!')}`)
  await expectTable(page, ['Mum 5 3.00', 'Dad 5 4.40'])
  await see(page, 'Added 2 results.')
  expect(await page.evaluate(() => taps)).toBe(1)

  await tap(page, 'Share table')
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Share/ })
    .first()
    .tap()
  await expect.poll(() => page.evaluate(() => window.sent?.taps)).toBe(3)
  const { text } = await page.evaluate(() => sent)
  expect(text.length).toBeLessThanOrEqual(1000)
  expect(openTableCode(text.split('#/table/')[1]).players.map(({ name }) => name)).toEqual(['Dad', 'Mum'])
  await page.keyboard.press('Escape')
  await enter(page, 'Undo')
  await expectTable(page, ['Mum 4 3.00', 'Dad 4 5.00'])

  // A clash, a stranger and a number from the future each wait for a look.
  for (const doubtful of [chatOf({ Mum: [6] }), chatOf({ Kid: [3] }), chatOf({ Mum: [3] }, 2051)]) {
    await paste(page, doubtful)
    await see(page, 'Found 1 result')
    await enter(page, 'Cancel')
    await expectTable(page, ['Mum 4 3.00', 'Dad 4 5.00'])
  }
})

test("Today's line leads to the week that it tells of, though an earlier one was left open", async () => {
  const page = await app.open('#/friends')
  await add(page, chatOf({ Mum: [6], Dad: [2] }, 2004) + WEEK)
  await tap(page, 'Earlier week')
  await expectTable(page, ['Dad 1 2.00', 'Mum 1 6.00'])
  await go(page, '#/today')
  await page.getByRole('link', { name: /Mum leads the week/ }).tap()
  await expectTable(page, ['Mum 4 3.00', 'Dad 4 5.00'])
})

test('a second profile opens a week offline, keeps it, adds the chat under other names and shares it back', {
  timeout: 120_000,
}, async () => {
  const mine = await app.open('#/friends', CLIPBOARD)
  await add(mine, WEEK + chatOf({ '+44 7700 900123': [4, 4, 4], '<b>Bo</b>': [6, 6] }))
  const first = ['Mum 4 3.00', 'Player 1 3 4.00', 'Dad 4 5.00', '<b>Bo</b> 2 6.00']
  const { hash } = new URL(await linkOf(mine))

  const theirs = await app.openOffline(hash)
  await expectTable(theirs, first)
  await theirs.getByRole('radio', { name: 'All time' }).check()
  expect(await theirs.getByRole('link', { name: "Play today's Guess" }).getAttribute('href')).toBe('#/')
  expect(await stored(theirs)).toEqual({})
  expect(await theirs.evaluate(() => Object.keys(localStorage).filter((key) => /friends/.test(key)))).toEqual(
    [],
  )
  await enter(theirs, 'Keep this group')
  await see(theirs, 'Added 13 results.')
  await expectTable(theirs, first)

  await enter(theirs, 'Add a chat')
  await add(theirs, chatOf({ Jane: [3, 4, 2, 3, 3], Pete: [5, 4, 6, 5, 5], Jo: [4, 4, 4] }))
  for (const [linked, named] of [
    ['Dad', 'Pete'],
    ['Mum', 'Jane'],
    ['Player 1', 'Jo'],
  ]) {
    await see(theirs, `Are ${linked} and ${named} the same person?`)
    await enter(theirs, 'Same person')
    if (named !== 'Jo') await enter(theirs, 'Next question')
  }
  await expectTable(theirs, ['Jane 5 3.00', 'Jo 3 4.00', 'Pete 5 5.00', '<b>Bo</b> 2 6.00'])

  const back = await linkOf(theirs)
  for (const news of ['Added 2 results.', 'Nothing was new.']) {
    await paste(mine, `Jane leads the week.\n${back}`)
    await enter(mine, 'Keep this group')
    await see(mine, news)
    await expectTable(mine, ['Mum 5 3.00', '+44 7700 900123 3 4.00', 'Dad 5 5.00', '<b>Bo</b> 2 6.00'])
  }
  expect(Object.keys(await stored(mine))).toHaveLength(1)
  await paste(mine, back.slice(0, -9))
  await expect.poll(() => alertText(mine)).toContain('cut short')
})

test('where the clipboard is refused a field opens, and a backup code goes to its preview', async () => {
  const other = await openWith(app, entriesOf([wonOn(TODAY)]), '#/settings')
  const { buffer } = await downloaded(other, 'Export backup')
  const body = gzipSync(buffer).toString('base64').replaceAll('=', '')
  const page = await app.open('#/today', { permissions: [] })
  await tap(page, 'Paste')
  await expect.poll(() => alertText(page)).toContain('Paste into the box')
  await field(page, 'Results, link or code').fill(`fivefold-1-${body.length}-${body}`)
  await press(page, 'Open')
  await page.getByRole('dialog').getByRole('button', { name: 'Import', exact: true }).waitFor()
})

test('offline, a file that is shared to the app reaches Friends, and is stored nowhere', async () => {
  const page = await app.openOffline('#/today', { bypassCSP: true })
  const share = (parts) =>
    page.evaluate(async ({ chat, text }) => {
      const target = (await (await fetch('manifest.webmanifest')).json()).share_target
      const form = Object.assign(document.createElement('form'), target)
      const file = Object.assign(document.createElement('input'), {
        type: 'file',
        name: target.params.files[0].name,
      })
      const picked = new DataTransfer()
      if (chat) picked.items.add(new File([chat], 'WhatsApp Chat with Parkers.txt', { type: 'text/plain' }))
      file.files = picked.files
      form.append(
        file,
        Object.assign(document.createElement('textarea'), { name: target.params.text, value: text }),
      )
      document.body.appendChild(form).submit()
    }, parts)
  await share({
    chat: WEEK + said('Mum', 'The key is under the flowerpot'),
    text: 'Chat history is attached',
  })
  await see(page, 'Found 8 results from 2 players.')
  await press(page, 'Add results')
  await expect.poll(() => page.textContent('h1')).toBe('Parkers')
  await see(page, 'Added 8 results.')
  const everything = await page.evaluate(async () => {
    const requests = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    )
    return JSON.stringify([{ ...localStorage }, location.href, requests.flat().map(({ url }) => url)])
  })
  expect(everything + JSON.stringify(await stored(page))).not.toMatch(/flowerpot|posted/)

  await share({ text: chatOf({ Mum: [3] }, 2015) })
  await expectTable(page, ['Mum 5 3.00', 'Dad 4 5.00'])
  await page.goto(new URL('?posted=1', page.url()).href)
  await expect.poll(() => alertText(page)).toContain('did not arrive')
})

test("a friend's grid is theirs, its answer is typed once, and no warning tells that it is today's word", async () => {
  const answer = guessAnswer(TODAY)
  const page = await app.open('#/friends')
  await add(
    page,
    said('Dad', result('Wordle 2015', ['crane'], answer)) +
      said('+44 7700 900123', result('Wordle 2015', ['moist'], answer)),
  )
  await page.getByRole('button', { name: /Dad.*Play this grid/ }).click()
  await field(page, 'Answer').fill(answer)
  await page.keyboard.press('Enter')
  await page.waitForSelector('[data-board]')
  await page.reload()
  await page.waitForSelector('[data-board]')
  await expect.poll(() => page.textContent('h1')).toContain("Dad's Friday")
  await typeWords(page, 'crane')
  await press(page, 'Ask Dad')
  await see(page, 'Dad, I worked back from your grid for Wordle 2,015. Did you guess CRANE?')

  await go(page, '#/friends')
  await page.getByRole('button', { name: /900123.*Play this grid/ }).click()
  await expect.poll(async () => (await field(page, 'Answer').inputValue()).toLowerCase()).toBe(answer)
  // A friend who is only a phone number is not addressed by it.
  await field(page, 'Answer').press('Enter')
  await page.waitForSelector('[data-board]')
  await expect.poll(() => page.textContent('h1')).toContain('Wordle 2,015')
  await typeWords(page, 'moist')
  await press(page, 'Ask your friend')
  await expect
    .poll(() => page.textContent('dialog p[dir]'))
    .toBe('I worked back from your grid for Wordle 2,015. Did you guess MOIST?')
})

test('a picture that is pasted on Friends goes to the coach, and Ctrl+V does what Paste does', async () => {
  const page = await app.open('#/friends', CLIPBOARD)
  await page.evaluate(async () => {
    const canvas = new OffscreenCanvas(200, 200)
    canvas.getContext('2d').fillRect(0, 0, 200, 200)
    await navigator.clipboard.write([new ClipboardItem({ 'image/png': await canvas.convertToBlob() })])
  })
  await tap(page, 'Paste')
  await expect.poll(() => page.url()).toMatch(/#\/coach$/)
  await expect.poll(() => alertText(page)).toMatch(/board/i)
  await copy(page, WEEK)
  await page.keyboard.press('Control+V')
  await see(page, 'Found 8 results from 2 players.')
})
