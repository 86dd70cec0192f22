import { expect, test } from 'vitest'
import { go, TODAY, useApp } from './harness/app.ts'
import { add, expectTable, openPlayer } from './harness/friends.ts'
import { downloaded, entriesOf, openWith, press, see, wonOn } from './harness/history.ts'
import { lookFaults } from './harness/looks.ts'

const app = useApp()

/** From Wordle 1,997, of Monday 7 December 2026, with 0 for a missed day. Today's is 2,015. */
const chatOf = (scores) =>
  Object.entries(scores)
    .flatMap(([name, days]) =>
      [...days.replaceAll(' ', '')].flatMap((score, day) =>
        score === '0' ? [] : `[7:40] ${name}: Wordle ${1997 + day} ${score}/6`,
      ),
    )
    .join('\n')

test('a family goes back through its weeks, meets its champions and rivals, and puts a price on a missed day', async () => {
  const page = await app.open('#/friends', { viewport: { width: 320, height: 568 } })
  const chat = chatOf({ Luis: '3333333 3333333 33033', Dad: '4444444 44442X4 4004' })
  await add(page, `${chat}\n[7:41] Dad: Daily Quordle 1796\n4️⃣5️⃣\n8️⃣🟥`)
  await expectTable(page, ['Luis 4 3.00', 'Dad 2 4.00'])
  await see(page, 'Luis leads the week.')
  await see(page, 'Nobody has a result for Wednesday.')
  expect(await page.getByRole('link', { name: 'Quordle' }).count()).toBe(0)

  await press(page, 'Earlier week')
  await see(page, 'Luis takes the week. That makes two weeks in a row. A personal best for Dad, with 2/6.')
  expect(await page.locator('[data-name=Dad] .friends-days').textContent()).toBe('44442X4')
  expect(await page.locator('[data-name=Dad] .best').allTextContents()).toEqual(['2'])
  expect(await lookFaults(page)).toEqual([])
  await page.getByRole('button', { name: /^Luis 7\s*–\s*13 December/ }).click()
  await expectTable(page, ['Luis 7 3.00', 'Dad 7 4.00'])

  await openPlayer(page, 'Luis')
  await page.getByRole('img', { name: 'Luis did better on 15 days, Dad on 1, with 0 ties.' }).waitFor()
  await see(page, 'The last four went to Luis.')
  await see(page, '2 weeks won')
  expect(await page.getByRole('button', { name: /^Remove/ }).count()).toBe(0)
  await page.keyboard.press('Escape')

  await press(page, 'Edit group')
  await page.getByRole('link', { name: 'Quordle' }).waitFor()
  await page.getByRole('radio', { name: 'A loss' }).check()
  await page.keyboard.press('Escape')
  await see(page, 'A missed day counts as a loss.')
  await page.reload()
  await expectTable(page, ['Luis 4 3.00', 'Dad 2 5.00'])

  await go(page, '#/today')
  await page.getByRole('link', { name: 'Luis leads the week. Still to play: Dad.' }).waitFor()
})

test('the share sheet gets the picture, the recap and the link, and nobody goes out as You or a number', async () => {
  const page = await openWith(app, entriesOf([wonOn(TODAY)]), '#/friends')
  await page.evaluate(() => {
    navigator.canShare = () => true
    navigator.share = async ({ files: [file], text }) => {
      const { width } = await createImageBitmap(file)
      globalThis.sent = { type: file.type, width, text }
    }
    navigator.clipboard.writeText = async (text) => {
      globalThis.copied = text
    }
  })
  await add(page, '[7:40] +44 7700 900123: Fivefold 359 5/6\n[7:41] <b>Ada</b>: Fivefold 359 6/6')
  await see(page, 'You lead the week.')
  await press(page, 'Share table')
  await press(page, 'Copy as text')
  await see(page, 'Copied.')
  const copied = await page.evaluate(() => globalThis.copied)
  expect(copied).toContain('<b>Ada</b> 6.00')
  await press(page, 'Copy link')
  await expect.poll(() => page.evaluate(() => globalThis.copied)).toMatch(/^Player \d leads the week\./)
  expect(copied).not.toMatch(/You|7700/)

  await page.locator('dialog').getByRole('textbox').fill('Sam')
  await expect
    .poll(async () => {
      await press(page, 'Share')
      return page.evaluate(() => globalThis.sent?.text)
    })
    .toMatch(/^Sam leads the week\. /)
  const link = await page.textContent('[data-link]')
  expect(await page.evaluate(() => globalThis.sent)).toEqual({
    type: 'image/png',
    width: 1200,
    text: `Sam leads the week. 3 players took part, over 1 day.\n${link}`,
  })

  await page.evaluate(() => {
    navigator.share = navigator.clipboard.write = () =>
      Promise.reject(new DOMException('', 'NotAllowedError'))
  })
  expect((await downloaded(page, 'Share')).buffer.subarray(1, 4).toString()).toBe('PNG')
  await see(page, 'Look for the picture in your downloads.')
})
