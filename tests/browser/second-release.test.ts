import { readFileSync } from 'node:fs'
import { expect, inject, test } from 'vitest'
import { hasRelease, releaseBuild, SECOND_RELEASE } from '../../scripts/drive/releases.ts'
import { guessCode } from '../../src/core/guess-code.ts'
import { go, TODAY, untilCached, useApp } from './harness/app.ts'
import { enter } from './harness/friends.ts'
import { answerOn, openWith, see, stored } from './harness/history.ts'
import { typeWords } from './harness/play.ts'
import { accept, builtVersion, expectOnlyFilesOf, runningVersion, untilOffered } from './harness/stored.ts'
import { untilIdle } from './harness/waiting.ts'

const app = useApp()
const build = inject('build')

const HALF_PLAYED = '#/guess/2026-12-24'
const KEPT_GAME = '#/coach/game/hard-crane-trail-razor'
const CHAT = `[7:40] Ada: Wordle 2,015 3/6\n🟨⬛🟩⬛⬛\n🟩🟨⬛🟨⬛\n🟩🟩🟩🟩🟩
[7:45] Mum: Fivefold 359 2/6\n🟩🟨⬛🟨⬛\n🟩🟩🟩🟩🟩
[7:50] Mum: Wordle 2,015 2/6\n🟩🟨⬛🟨⬛\n🟩🟩🟩🟩🟩`

async function bringStats(page) {
  await enter(page, 'Bring stats')
  const figures = { Played: '120', 'Win %': '95', 'Current streak': '28', 'Best streak': '40' }
  for (const [name, figure] of Object.entries(figures))
    await page.getByLabel(name, { exact: true }).fill(figure)
  await enter(page, 'Import')
  await see(page, 'Imported 120 games')
}

/** Every kind of record, and how to make it in the second release: by key, since it swallows a quick second click. */
const RECORDS = {
  '#/guess': (page) => typeWords(page, 'crane', answerOn(TODAY)).then(() => bringStats(page)),
  '#/guess-4/practice': (page) => typeWords(page, 'aloe'),
  '#/guess-7/2026-03-14': (page) => typeWords(page, 'zithers'),
  [`#/guess/custom/${guessCode({ answer: 'planet', message: 'Grüße 🎂', clue: 'Up', maker: 'Ada' })}`]: (
    page,
  ) => typeWords(page, 'silver', 'planet'),
  '#/reverse': (page) => enter(page, 'Give up').then(() => enter(page, 'Give up and see a solution')),
  '#/reverse-free': (page) => enter(page, 'Hint'),
  '#/reverse-hard/practice': (page) => enter(page, 'Hint'),
  '#/boards-2': (page) => typeWords(page, 'soare', 'guano'),
  '#/boards-8/practice': (page) => typeWords(page, 'soare'),
  [KEPT_GAME]: (page) => enter(page, 'Keep game'),
  async '#/friends'(page) {
    await page.getByLabel('Chat', { exact: true }).fill(CHAT)
    await enter(page, 'Add results')
  },
  [HALF_PLAYED]: (page) => typeWords(page, 'soare', 'guano').then(() => page.keyboard.type('pu')),
}

const ROUTES = [...Object.keys(RECORDS).filter((route) => route !== KEPT_GAME), '#/stats']

/** What the page holds, by the markup that every release keeps. */
function shownOn(page) {
  return page.evaluate(() => {
    const all = (selector, read, root = document) => [...root.querySelectorAll(selector)].map(read)
    const rowOf = (row) =>
      all('[data-tile]', ({ dataset }) => `${dataset.letter}${dataset.state[0]}`, row).join(' ')
    // Boards may fold or drop its empty rows.
    const isFilled = (row) => /\w\w/.test(row)
    return [
      ...all('[data-board]', (board) => [
        board.dataset.status,
        board.dataset.rule,
        ...all('[data-row]', rowOf, board).filter(isFilled),
      ]),
      ...all('[data-player]', ({ dataset }) => [dataset.name, dataset.played, dataset.mean]),
      ...all('[data-stat]', (stat) => [stat.dataset.stat, stat.textContent]),
    ]
  })
}

async function visit(page, route) {
  // Stats opens on the game that was last on screen.
  if (route === '#/stats') await go(page, '#/guess')
  await go(page, route)
  if (route === '#/friends') {
    await untilIdle(page)
    await page.getByRole('radio', { name: 'All time' }).check()
  }
  await page.waitForSelector('[data-board], [data-player], [data-stat]')
  await untilIdle(page)
}

async function expectAllAsItWas(page, { shown, database }) {
  for (const route of ROUTES) {
    await visit(page, route)
    await expect.poll(() => shownOn(page), { message: route }).toEqual(shown[route])
  }
  await go(page, '#/coach')
  await page.waitForSelector(`a[href="${KEPT_GAME}"]`, { state: 'attached' })
  expect(await page.getAttribute('html', 'data-theme')).toBe('dark')
  expect(await stored(page)).toEqual(database)
}

/** Makes every kind of record, and returns what is then shown and stored. */
async function playEverything(page) {
  for (const [route, play] of Object.entries(RECORDS)) {
    const before = Object.keys(await stored(page)).length
    await go(page, route)
    await untilIdle(page)
    await play(page)
    await expect
      .poll(async () => Object.keys(await stored(page)).length, { message: route })
      .toBeGreaterThan(before)
    await untilIdle(page)
  }
  await go(page, '#/settings')
  await page.getByRole('radio', { name: 'Dark' }).check()
  const shown = {}
  for (const route of ROUTES) {
    await visit(page, route)
    shown[route] = await shownOn(page)
  }
  return { shown, database: await stored(page) }
}

test.runIf(hasRelease(SECOND_RELEASE))(
  `release ${SECOND_RELEASE}, holding every kind of record, updates to this one and rolls back`,
  { timeout: 400_000 },
  async () => {
    const old = releaseBuild(SECOND_RELEASE)
    const host = await app.ownHost()
    host.deploy(old)
    const page = await app.open('#/help', { host, serviceWorkers: 'allow', expectsErrors: true })
    await untilCached(page)
    const profile = await playEverything(page)
    const kinds = Object.keys(profile.database).join(' ')
    for (const kind of ['baseline', 'guess/elsewhere/', 'friends/', 'reverse-free/'])
      expect(kinds).toContain(kind)

    async function switchTo(next) {
      host.deploy(next)
      await untilOffered(page)
      await accept(page)
      expect(await runningVersion(page)).toBe(builtVersion(next))
      await expectOnlyFilesOf(next, page)
    }
    await switchTo(build)
    await expectAllAsItWas(page, profile)

    // What is played in this release is there after the rollback too.
    await go(page, HALF_PLAYED)
    await page.waitForSelector('[data-board]')
    for (const _ of 'pu') await page.keyboard.press('Backspace')
    await typeWords(page, answerOn(TODAY - 1))
    await page.waitForSelector('[data-status=won]')
    await expect.poll(() => stored(page)).not.toEqual(profile.database)
    for (const route of [HALF_PLAYED, '#/stats']) {
      await visit(page, route)
      profile.shown[route] = await shownOn(page)
    }
    profile.database = await stored(page)
    await switchTo(old)
    await expectAllAsItWas(page, profile)
  },
)

test(`what release ${SECOND_RELEASE} stored, frozen, opens as it was`, async () => {
  const profile = JSON.parse(readFileSync('tests/formats/samples/profile-2.json', 'utf8'))
  const page = await openWith(app, profile.database, '#/help')
  await page.evaluate((local) => Object.assign(localStorage, local), profile.local)
  await page.reload()
  await expectAllAsItWas(page, profile)
})
