import { expect, test } from 'vitest'
import { readLexicon, readList } from '../../scripts/words/read.ts'
import { CLUE_SYMBOLS } from '../../src/core/clue-names.ts'
import { score } from '../../src/core/score.ts'
import { ENGLISH_FIVE } from '../../src/core/word-pack.ts'
import { HELP_TOPICS } from '../../src/text/en/help/topics.ts'
import { go, useApp } from './harness/app.ts'
import { LOOKS, lookFaults, openFolds } from './harness/looks.ts'

const app = useApp()
const ROUTES = ['#/help', ...HELP_TOPICS.map(({ slug }) => `#/help/${slug}`)]
const symbols = (clues) => clues.map((clue) => CLUE_SYMBOLS[clue] ?? '.').join('')
const tapNext = (place) => place.getByRole('button', { name: 'Next', exact: true }).tap()

/** Each row of tiles within `place`. */
function rowsIn(place) {
  return place.locator('[data-row]').evaluateAll((rows) =>
    rows.map((row) => ({
      word: [...row.children].map((tile) => tile.dataset.letter).join(''),
      clues: [...row.children].map((tile) => tile.dataset.state),
      answer: row.closest('[data-example]')?.dataset.example,
      isMistaken: row.classList.contains('mistaken'),
      label: row.previousElementSibling?.textContent,
    })),
  )
}

test('offline, every example is marked, spoils no Daily, and shows real clues unless it is labelled wrong', async () => {
  const page = await app.openOffline('#/help')
  const lexicon = readLexicon(ENGLISH_FIVE)
  const rows = []
  for (const route of ROUTES) {
    await go(page, route)
    expect(await page.locator('[data-board]').count()).toBe(0)
    for (const caption of await page.locator('[data-example] > figcaption').allTextContents()) {
      expect(caption).toContain('Teaching example, for Fivefold only')
    }
    rows.push(...(await rowsIn(page)))
  }
  for (const { answer } of rows) expect(readList('teaching', ENGLISH_FIVE)).toContain(answer)
  const scored = rows.filter(({ word, clues }) => word && !clues.includes('typed'))
  expect(scored.length).toBeGreaterThan(15)
  for (const { word, clues, answer, isMistaken, label } of scored) {
    expect(lexicon.isAccepted(word) && lexicon.maySuggest(word), word).toBe(true)
    expect(symbols(clues) !== symbols(score(word, answer)), word).toBe(isMistaken)
    expect(label === 'Wrong', word).toBe(isMistaken)
  }
  expect(scored.filter((row) => row.isMistaken)).toHaveLength(4)
})

test('how to play fits the smallest phone, down to its Play button, and a tile says why', async () => {
  const page = await app.open('#/help', { viewport: { width: 320, height: 568 } })
  const play = page.getByRole('link', { name: "Play today's puzzle" })
  const before = await play.boundingBox()
  expect(before.y + before.height).toBeLessThanOrEqual((await page.locator('.places').boundingBox()).y)
  await page.getByRole('button', { name: 'L, no unused copy' }).tap()
  await page.getByText('The second letter took the only L.').waitFor()
  expect(await play.boundingBox()).toEqual(before)
  await play.tap()
  await page.waitForSelector('[data-board]')
})

test('“Next” leads through every topic, and every link in Help leads to a real page', async () => {
  const page = await app.open('#/help')
  const links = new Set()
  await page.getByRole('link', { name: HELP_TOPICS[0].title }).tap()
  for (const topic of HELP_TOPICS) {
    await page.getByRole('heading', { level: 1, name: topic.title, exact: true }).waitFor()
    const hrefs = await page.locator('main a').evaluateAll((all) => all.map((link) => link.hash))
    for (const other of HELP_TOPICS) if (other !== topic) expect(hrefs).toContain(`#/help/${other.slug}`)
    for (const href of hrefs) links.add(href)
    if (topic !== HELP_TOPICS.at(-1)) await page.getByRole('link', { name: /^Next:/ }).tap()
  }
  for (const href of links) {
    await go(page, href)
    expect(await page.locator('.problem').count(), href).toBe(0)
  }
})

test.each(['nonsense', 'constructor', 'clues/more'])('the unknown topic “%s” says so', async (slug) => {
  const page = await app.open(`#/help/${slug}`)
  expect(await page.locator('.problem [role=alert]').textContent()).toBe(
    `Help has no topic called “${slug}”.`,
  )
})

test('the colour names follow the palette', async () => {
  const page = await app.open('#/help')
  const names = () => page.locator('.clue-colour:visible').allTextContents()
  expect(await names()).toEqual(['(green)', '(yellow)', '(grey)'])
  await go(page, '#/settings')
  await page.getByLabel('High contrast').click()
  await go(page, '#/help')
  expect(await names()).toEqual(['(orange)', '(blue)', '(grey)'])
  await page.emulateMedia({ forcedColors: 'active' })
  expect(await names()).toEqual([])
})

test("stepping through PUPPY uses up APPLE's two Ps, the right place first", async () => {
  const page = await app.open('#/help/repeated-letters')
  const stepper = page.locator('[data-example=apple]:has(.copies)')
  const state = async () => {
    const copies = await stepper.locator('.copies li').allTextContents()
    const left = copies.map((copy) => (copy.includes('used') ? '-' : copy)).join('')
    return `${left} ${symbols((await rowsIn(stepper))[0].clues)}`
  }
  expect(await state()).toBe('APPLE .....')
  for (const expected of ['AP-LE ..✓..', 'A--LE ↔.✓..', 'A--LE ↔×✓..', 'A--LE ↔×✓×.']) {
    await tapNext(stepper)
    await expect.poll(state).toBe(expected)
  }
  expect(await stepper.getByRole('status').textContent()).toContain('every P is used up')
  await tapNext(stepper)
  await stepper.getByRole('button', { name: 'Again' }).tap()
  await expect.poll(state).toBe('APPLE .....')
})

test('any answer and guess can be scored, and what is not five letters is explained', async () => {
  const page = await app.open('#/help/repeated-letters')
  const box = page.locator('.any-pair')
  await box.getByLabel('Answer', { exact: true }).fill(' AABBÉ ')
  await box.getByLabel('Guess').fill('babaa')
  await expect.poll(async () => symbols((await rowsIn(box))[0].clues)).toBe('↔✓✓↔×')
  expect(await box.locator('.tile-reasons li').count()).toBe(5)
  await box.getByLabel('Guess').fill('bab4a')
  expect(await box.getByRole('alert').textContent()).toContain('not “4”')
  expect(await rowsIn(box)).toEqual([])
})

test('the Reverse examples take any word that fits, and tell the three rules apart', async () => {
  const page = await app.open('#/help/reverse')
  for (const [word, verdict] of [
    ['SHORE', 'SHORE does not fit'],
    ['STORE', 'STORE fits'],
    ['STOVE', 'STOVE fits'],
    ['HAPPY', 'HAPPY does not fit'],
    ['PUPPY', 'PUPPY fits'],
  ]) {
    await page.getByRole('radio', { name: word }).tap()
    await page.getByText(verdict).waitFor()
  }
  for (const [word, allowing] of [
    ['MOIST', 1],
    ['BORNE', 2],
    ['SHINE', 3],
  ]) {
    await page.getByRole('radio', { name: word }).tap()
    await expect.poll(() => page.getByText('Allowed.').count()).toBe(allowing)
  }
})

test("the solver's example lists PUPPY, and the worked puzzle meets its dead end and is solved", async () => {
  const page = await app.open('#/help/reverse-solver')
  await page.getByText(/\d+ words: .*PUPPY/).waitFor()
  await go(page, '#/help/strategy')
  for (let step = 0; step < 2; step++) await tapNext(page)
  expect(await page.locator('.worked-row > .error').textContent()).toBe('0 left')
  for (let step = 0; step < 3; step++) await tapNext(page)
  await page.getByRole('button', { name: 'Again' }).waitFor()
  expect((await rowsIn(page)).map((row) => row.word)).toEqual(['pills', 'bring', 'merit', 'choir', 'chair'])
})

test("today's puzzle is given by its UTC date, and its times by the player's own clock", async () => {
  const page = await app.open('#/help/daily', { now: Date.parse('2026-12-26T02:00:00Z'), locale: 'en-US' })
  expect((await page.locator('.help .card').textContent()).replace(/\s/g, ' ')).toMatch(
    /No\. 360.*the one of 26 December 2026.*until Sunday at 4:00 PM/,
  )
})

test.each(LOOKS)('every page of Help is clean in %s', async (_, options) => {
  const page = await app.open('#/help', options)
  for (const route of ROUTES) {
    await go(page, route)
    await openFolds(page)
    // Examples are checked in use: with a word refused, a copy used up, and a dead end.
    for (const last of await page.locator('.choice label:last-child input').all()) await last.click()
    for (const next of await page.locator('.stepper .primary').all()) await next.click({ clickCount: 2 })
    expect(await lookFaults(page), route).toEqual([])
  }
})
