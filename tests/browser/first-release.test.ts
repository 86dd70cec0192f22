import { readFileSync } from 'node:fs'
import { expect, inject, test } from 'vitest'
import { FIRST_RELEASE, hasRelease, releaseBuild } from '../../scripts/drive/releases.ts'
import { guessCode } from '../../src/core/guess-code.ts'
import { reverseCode } from '../../src/core/reverse-code.ts'
import { score } from '../../src/core/score.ts'
import { guessAnswer } from '../words/english.ts'
import { go, TODAY, untilCached, useApp } from './harness/app.ts'
import { expectFigures, openWith, press, stored } from './harness/history.ts'
import { boardClues, boardStatus, boardWords, typeWords } from './harness/play.ts'
import {
  accept,
  builtVersion,
  evict,
  expectOnlyFilesOf,
  runningVersion,
  untilOffered,
} from './harness/stored.ts'
import { untilRedrawn } from './harness/waiting.ts'

const app = useApp()
const build = inject('build')

const HALF_PLAYED = '#/guess/2026-12-24'
const REVERSE_PUZZLE = {
  answer: 'apple',
  rows: ['puppy', 'alley'].map((word) => score(word, 'apple')),
  guesses: [],
}

async function giveUp(page) {
  await press(page, 'Give up')
  await press(page, 'Give up and see a solution')
}

/** A round of each game in each mode, and how to play it in the first release. */
const ROUNDS = {
  '#/guess': (page) => typeWords(page, 'crane', guessAnswer(TODAY)),
  '#/guess/2026-03-14': (page) => typeWords(page, 'soare', 'roate', 'tarse', 'salet', 'guano', 'snafu'),
  '#/guess/practice': (page) => typeWords(page, 'soare'),
  [`#/guess/custom/${guessCode({ answer: 'zzyzx', message: 'Grüße 🎂' })}`]: (page) =>
    typeWords(page, 'zzyzx'),
  '#/reverse': giveUp,
  '#/reverse/2026-03-14': giveUp,
  '#/reverse/practice': (page) => press(page, 'Hint'),
  [`#/reverse/custom/${reverseCode({ puzzle: REVERSE_PUZZLE, rule: 'free' })}`]: (page) =>
    typeWords(page, 'puppy'),
  [HALF_PLAYED]: (page) => typeWords(page, 'soare', 'guano').then(() => page.keyboard.type('pu')),
}

const boardOf = async (page) => ({
  status: await boardStatus(page),
  rule: await page.getAttribute('[data-board]', 'data-rule'),
  words: await boardWords(page),
  clues: await boardClues(page),
})

/** Every round shows as it did, nothing stored has changed, and the half-played round can be won. */
async function expectAllAsItWas(page, { boards, database }) {
  for (const [route, board] of Object.entries(boards)) {
    await go(page, route)
    await expect.poll(() => boardOf(page), { message: route }).toEqual(board)
  }
  expect(await stored(page)).toEqual(database)
  await go(page, HALF_PLAYED)
  await page.waitForSelector('[data-board]')
  for (const _ of 'pu') await page.keyboard.press('Backspace')
  await typeWords(page, guessAnswer(TODAY - 1))
  await page.waitForSelector('[data-status=won]')
  await go(page, '#/stats')
  await expectFigures(page, [2, 2, 2, 2])
}

async function installFirstRelease() {
  const host = await app.ownHost()
  host.deploy(releaseBuild(FIRST_RELEASE))
  const page = await app.open('#/', { host, serviceWorkers: 'allow', expectsErrors: true })
  await untilCached(page)
  return { host, page }
}

test.runIf(hasRelease(FIRST_RELEASE))(
  `release ${FIRST_RELEASE} updates to this one with every round as it was`,
  async () => {
    const { host, page } = await installFirstRelease()
    const boards = {}
    for (const [route, play] of Object.entries(ROUNDS)) {
      await go(page, route)
      await play(page)
      await expect
        .poll(async () => Object.keys(await stored(page)))
        .toHaveLength(Object.keys(boards).length + 1)
      await untilRedrawn(page)
      boards[route] = await boardOf(page)
    }
    host.deploy(build)
    await untilOffered(page)
    const database = await stored(page)
    await host.stop()
    await accept(page)

    expect(await runningVersion(page)).toBe(builtVersion(build))
    await expectOnlyFilesOf(build, page)
    expect(await page.evaluate(() => caches.keys())).toEqual([expect.stringContaining(builtVersion(build))])
    await expectAllAsItWas(page, { boards, database })
  },
)

test.runIf(hasRelease(FIRST_RELEASE))(
  `an evicted release ${FIRST_RELEASE} is replaced in one visit`,
  async () => {
    const { host, page } = await installFirstRelease()
    await evict(page)
    await page.goto('about:blank')
    host.deploy(build)
    await page.goto(`${host.url}#/settings`)
    await page.getByText('Stored on this device').waitFor({ timeout: 60_000 })
    await expectOnlyFilesOf(build, page)
  },
)

test.runIf(hasRelease(FIRST_RELEASE))(
  `a rollback to release ${FIRST_RELEASE} is offered, and can be accepted`,
  async () => {
    const host = await app.ownHost()
    const page = await app.open('#/', { host, serviceWorkers: 'allow', expectsErrors: true })
    await typeWords(page, 'alley')
    await untilCached(page)
    host.deploy(releaseBuild(FIRST_RELEASE))
    await untilOffered(page)
    await host.stop()
    await accept(page)
    expect(await runningVersion(page)).toBeNull()
    expect(await boardWords(page)).toEqual(['alley'])
  },
)

test(`what release ${FIRST_RELEASE} stored, frozen, opens as it was`, async () => {
  const profile = JSON.parse(readFileSync('tests/formats/samples/profile-1.json', 'utf8'))
  const page = await openWith(app, profile.database, '#/help')
  await page.evaluate(({ local, session }) => {
    Object.assign(localStorage, local)
    Object.assign(sessionStorage, session)
  }, profile)
  await page.reload()
  await expectAllAsItWas(page, profile)
})
