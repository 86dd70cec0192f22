import { expect, inject, test } from 'vitest'
import { guessCode } from '../../src/core/guess-code.ts'
import { reverseCode } from '../../src/core/reverse-code.ts'
import { score } from '../../src/core/score.ts'
import { useApp } from './harness/app.ts'
import { LOOKS, lookFaults } from './harness/looks.ts'
import { otherBuild } from './harness/other-builds.ts'
import { boardClues, boardWords, typeWords } from './harness/play.ts'
import { builtVersion } from './harness/stored.ts'

const app = useApp()
const version = builtVersion(inject('build'))
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] }
const APPLE = `#/guess/custom/${guessCode({ answer: 'apple', message: '' })}`

const tap = (page, name) => page.getByRole('button', { name, exact: true }).tap()
const shown = (page) => page.locator('[data-report]').textContent()
const copied = (page) => page.evaluate(() => navigator.clipboard.readText())

async function reportAlley(page) {
  await typeWords(page, 'alley')
  await tap(page, 'L, no unused copy')
  await tap(page, 'Report a scoring error')
  await page.waitForSelector('[data-report]')
}

async function openContactOf(build) {
  const host = await app.ownHost()
  host.deploy(await otherBuild(build))
  const page = await app.open('#/about', { ...CLIPBOARD, host })
  await tap(page, 'Contact')
  await page.getByLabel('Your message').fill('Thanks & more')
  await expect.poll(() => shown(page)).toContain('Thanks & more')
  return page
}

test('offline, a refused word is reported with a remark, and what is copied is what was shown', async () => {
  const page = await app.openOffline('#/', CLIPBOARD)
  await typeWords(page, 'zzzzz')
  await tap(page, 'Report it')
  await page.getByLabel('Remark (optional)').pressSequentially('<b>A snore</b>')
  const text = `Fivefold: a missing word\n\n<b>A snore</b>\n\nWord: ZZZZZ\nIn the word list: no\nVersion: ${version}`
  await expect.poll(() => shown(page)).toBe(text)
  await page.getByText('has no contact address').waitFor()
  await tap(page, 'Copy')
  await expect.poll(() => copied(page)).toBe(text)

  await tap(page, 'Close')
  expect(await boardWords(page)).toEqual(['zzzzz'])
  await tap(page, 'Report it')
  await expect.poll(() => shown(page)).toBe(text)
})

test('a clue reported mid-round keeps the answer hidden, and its link gives the same clues elsewhere', async () => {
  const page = await app.open('#/guess/practice')
  await typeWords(page, 'alley')
  await page.locator('[data-board] button[data-tile]').first().tap()
  await tap(page, 'Report a scoring error')
  const text = await shown(page)
  const [clues] = await boardClues(page)
  expect(text).toContain(`Row 1: ALLEY ${clues}`)
  expect(text.includes('Answer')).toBe(clues === '✓✓✓✓✓')

  const elsewhere = await app.open(/^Link: (.*)$/m.exec(text)[1])
  await typeWords(elsewhere, 'alley')
  await expect.poll(() => boardClues(elsewhere)).toEqual([clues])
})

test('a word that Reverse refuses is reported with the clues wanted and earned', async () => {
  const puzzle = { answer: 'apple', rows: [score('puppy', 'apple')], guesses: [] }
  const page = await app.open(`#/reverse/custom/${reverseCode({ puzzle, rule: 'free' })}`)
  await page.locator('[data-board] [data-tile]').first().click()
  await typeWords(page, 'happy')
  await tap(page, 'Report a scoring error')
  await expect
    .poll(() => shown(page))
    .toContain('Row 1: (empty) ↔×✓××\nIn question: row 1, which refused HAPPY ×↔✓↔×')
})

test('a meaning is reported from the end of a round', async () => {
  const page = await app.open(APPLE)
  await typeWords(page, 'apple')
  await page
    .locator('.result')
    .getByRole('button', { name: /^Report/ })
    .tap()
  await expect.poll(() => shown(page)).toContain('a wrong meaning\n\nWord: APPLE')
})

test("from Help's Contact, a listed word is reported as out of place or badly defined, and a clue by its two words", async () => {
  const page = await app.open('#/help')
  await tap(page, 'Contact')
  await page.getByRole('radio', { name: 'A word' }).tap()
  await page.getByLabel('Word', { exact: true }).fill('Alley')
  await expect.poll(() => shown(page)).toContain('a word that does not belong\n\nWord: ALLEY')
  await page.getByRole('radio', { name: 'Its meaning' }).tap()
  await expect.poll(() => shown(page)).toContain('a wrong meaning\n\nWord: ALLEY')
  await page.getByRole('radio', { name: 'A clue' }).tap()
  await page.getByLabel('Answer', { exact: true }).fill('apple')
  await expect.poll(() => shown(page)).toContain('Answer: APPLE\nGuess: ALLEY ✓↔×↔×')
})

test('a build with an email address writes the email, and has a long report pasted in', async () => {
  const page = await openContactOf('buildWithEmail')
  await page.getByText('It goes to words@example.org').waitFor()
  const link = new URL(await page.getByRole('link', { name: 'Write the email' }).getAttribute('href'))
  expect(link.protocol + link.pathname).toBe('mailto:words@example.org')
  expect(link.searchParams.get('body').replaceAll('\r', '')).toBe(await shown(page))

  await page.getByLabel('Your message').fill('On and on. '.repeat(300))
  await page.evaluate(() => addEventListener('click', (event) => event.preventDefault()))
  await page.getByRole('link', { name: 'Copy and write the email' }).tap()
  await expect.poll(() => copied(page)).toBe(await shown(page))
})

test('a build with a web address copies the report for that page, and says so if it cannot', async () => {
  const page = await openContactOf('buildWithContactPage')
  const link = page.getByRole('link', { name: 'Copy and open the page' })
  expect(await link.getAttribute('href')).toBe('https://example.org/contact')
  // The link is not followed: no test leaves this machine.
  await page.evaluate(() => addEventListener('click', (event) => event.preventDefault()))
  await link.tap()
  await expect.poll(() => copied(page)).toBe(await shown(page))
  expect(await lookFaults(page)).toEqual([])

  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error('Not allowed'))
  })
  await link.tap()
  await page.getByText('Select the report above').waitFor()
})

test.each(LOOKS)('reports are clean in %s', async (_, options) => {
  const page = await app.open(APPLE, options)
  await reportAlley(page)
  expect(await lookFaults(page)).toEqual([])

  await page.getByRole('link', { name: 'repeated letters' }).tap()
  await tap(page, 'Contact')
  await page.getByRole('radio', { name: 'A word' }).tap()
  await page.getByLabel('Word', { exact: true }).fill('alley')
  await page.waitForSelector('[data-report]')
  expect(await lookFaults(page)).toEqual([])
})
