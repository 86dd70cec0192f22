import jsQR from 'jsqr'
import { expect, test } from 'vitest'
import { readDefinitions, readList } from '../../scripts/words/read.ts'
import { FIRST_DAY } from '../../src/core/days.ts'
import { score } from '../../src/core/score.ts'
import { gridText } from '../../src/core/share-text.ts'
import { go, TODAY, useApp } from './harness/app.ts'
import { downloaded, expectFigures, pickBackup, press, see, stored } from './harness/history.ts'
import { lookFaults } from './harness/looks.ts'
import { alertText, boardStatus, boardWords, typeWords } from './harness/play.ts'

const app = useApp()
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] }
const SMALLEST = { viewport: { width: 320, height: 568 } }

const GAMES = [
  { length: 4, name: 'four', opener: 'tale' },
  { length: 6, name: 'six', opener: 'stream' },
  { length: 7, name: 'seven', opener: 'painter' },
].map((game) => ({
  ...game,
  answer: readList('guess-schedule', { language: 'en', length: game.length })[TODAY - FIRST_DAY],
}))

async function copied(page) {
  await press(page, 'Copy')
  await see(page, 'Copied')
  return page.evaluate(() => navigator.clipboard.readText())
}

/** What a camera would read off the screen. */
async function scanned(page) {
  await press(page, 'QR code')
  await page.getByRole('img', { name: 'QR code of the link' }).waitFor()
  const picture = await page.screenshot({ scale: 'css' })
  const { width, height } = page.viewportSize()
  const pixels = await page.evaluate(async (base64) => {
    const image = await createImageBitmap(
      new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]),
    )
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d')
    canvas.drawImage(image, 0, 0)
    return canvas.getImageData(0, 0, image.width, image.height).data
  }, picture.toString('base64'))
  return jsQR(pixels, width, height, { inversionAttempts: 'dontInvert' })?.data
}

test('offline after one visit, each length is played, explained, shared, coached and restored elsewhere', async () => {
  const page = await app.openOffline('#/', { ...CLIPBOARD, ...SMALLEST })
  for (const { length, name, opener, answer } of GAMES) {
    await go(page, `#/guess-${length}`)
    await typeWords(page, opener.slice(0, -1))
    expect(await alertText(page)).toBe(`A word needs ${name} letters.`)
    await typeWords(page, opener.slice(-1))
    await page.locator('[data-row]').first().locator('[data-tile]').last().tap()
    await page.getByRole('button', { name: 'Report a scoring error' }).waitFor()
    await typeWords(page, answer)
    await see(page, readDefinitions({ language: 'en', length }).get(answer).meaning.slice(1))

    const grid = gridText([score(opener, answer), score(answer, answer)], 'light')
    const shared = await copied(page)
    expect(shared).toMatch(new RegExp(`^Fivefold ${length} letters 359 2/6\n`))
    expect(shared).toContain(`\n${grid}\n`)
    expect(shared).toMatch(new RegExp(`#/guess-${length}/2026-12-25$`))

    await page.locator('a[href^="#/coach/"]').first().tap()
    await page.waitForSelector('[data-review]')
    await expect.poll(() => page.locator('[data-review-row]').count()).toBe(2)
  }
  await go(page, '#/settings')
  const backup = await downloaded(page, 'Export backup')

  const other = await app.open('#/settings')
  await pickBackup(other, backup)
  await press(other, 'Import')
  await see(other, 'Imported 3 new rounds')
  expect(await stored(other)).toEqual(await stored(page))
  for (const { length, opener, answer } of GAMES) {
    await go(other, `#/guess-${length}`)
    expect([await boardStatus(other), ...(await boardWords(other))]).toEqual(['won', opener, answer])
  }
  await go(other, '#/stats')
  for (const { length } of GAMES) {
    await other.getByRole('combobox', { name: 'Game' }).selectOption(`guess-${length}`)
    await expectFigures(other, [1, 1, 1, 1])
  }
  await other.getByRole('combobox', { name: 'Game' }).selectOption('guess')
  await expectFigures(other, [0, 0, 0, 0])
})

test("a teacher's puzzle is scanned off the screen, and shows its clue and name as text before play", async () => {
  const maker = await app.open('#/guess/create', { ...SMALLEST, colorScheme: 'dark' })
  const clue = '<b>We</b> live on one'
  await maker.getByLabel('Secret word').fill(' Planet')
  await maker.getByText('Add a clue').click()
  await maker.getByLabel('Clue').fill('x'.repeat(81))
  expect(await alertText(maker)).toBe('A clue can have at most 80 characters, and this has 81.')
  expect(await maker.locator('[data-link]').count()).toBe(0)
  await maker.getByLabel('Clue').fill(clue)
  await maker.getByLabel('Your name').fill('Ms Okoro')
  const link = await scanned(maker)
  expect(link).toBe(await maker.textContent('[data-link]'))
  expect(await lookFaults(maker)).toEqual([])

  const pupil = await app.open(link, SMALLEST)
  await see(pupil, `Clue from Ms Okoro: ${clue}`)
  await typeWords(pupil, 'stream')
  await expect
    .poll(async () => Object.keys(await stored(pupil)))
    .toEqual([expect.stringMatching(/^guess-6\/custom\/g2/)])
  await pupil.reload()
  await see(pupil, clue)
  await typeWords(pupil, 'planet')
  expect([await boardStatus(pupil), ...(await boardWords(pupil))]).toEqual(['won', 'stream', 'planet'])
})

test('Practice at another length resumes, hints and reports from its own words', async () => {
  const page = await app.open('#/guess-6/practice')
  await typeWords(page, 'zythum', 'qwerts')
  await press(page, 'Report it')
  await see(page, 'In the word list: no')
  await page.keyboard.press('Escape')
  await page.reload()
  await expect.poll(() => boardWords(page)).toEqual(['zythum', 'qwerts'])
  await press(page, 'Hint')
  await see(page, /^Try [A-Z]{6}$/)
})
