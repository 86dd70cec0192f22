import { expect, test } from 'vitest'
import { readList } from '../../scripts/words/read.ts'
import { fitting } from '../../src/core/groups.ts'
import { guessCode } from '../../src/core/guess-code.ts'
import { ENGLISH_FIVE } from '../../src/core/word-pack.ts'
import { played } from '../coach/coaching.ts'
import { guessRound, noon } from '../history/rounds.fixture.ts'
import { guessAnswer } from '../words/english.ts'
import { go, SIZES, TODAY, useApp } from './harness/app.ts'
import { axeFindings, layoutFaults } from './harness/checks.ts'
import {
  confirmErasing,
  downloaded,
  entriesOf,
  expectFigures,
  openWith,
  pickBackup,
  press,
  see,
  stored,
} from './harness/history.ts'
import { alertText, boardStatus, boardWords, tapWords, typeWords } from './harness/play.ts'
import { untilIdle } from './harness/waiting.ts'

const app = useApp()

const custom = (answer: string) => `#/guess/custom/${guessCode({ answer, message: '' })}`
const button = (page, name) => page.getByRole('button', { name })

const link = (page, name) => page.getByRole('link', { name })
const field = (page, name) => page.getByLabel(name, { exact: true })
const verdict = (page) => page.locator('[data-review=final]').evaluate(({ dataset }) => ({ ...dataset }))

async function rings(page) {
  await expect.poll(() => page.locator('.dial-ring b').count(), { timeout: 20_000 }).toBe(2)
  return page.locator('.dial-ring b').allTextContents()
}

async function askCoach(page) {
  await page.getByRole('link', { name: 'Ask the coach' }).click()
  await page.waitForSelector('[data-review=final]')
  return page.locator('[data-review-row]')
}

async function expectClean(page) {
  expect(await axeFindings(page)).toEqual([])
  for (const size of SIZES) {
    await page.setViewportSize(size)
    expect(await layoutFaults(page)).toEqual([])
  }
}

test('offline, a round is played and coached, with the detail on a tap', async () => {
  const page = await app.openOffline(custom('might'))
  await tapWords(page, 'slate', 'tight', 'night', 'might')
  await link(page, 'Ask the coach').waitFor()
  expect(await page.locator('.dial-ring, [data-review-row]').count()).toBe(0)

  const rows = await askCoach(page)
  const [skill, luck] = await rings(page)
  expect(await rows.count()).toBe(4)
  expect(await verdict(page)).toEqual({ review: 'final', skill, luck })
  expect(await rows.evaluateAll((all) => all.map((row) => Number(row.dataset.left)))).toEqual(
    [1, 2, 3, 4].map(
      (count) =>
        fitting(
          readList('likely', ENGLISH_FIVE),
          played('might', 'slate tight night might').rows.slice(0, count),
        ).length,
    ),
  )
  expect(await rows.first().textContent()).toContain(
    `from ${readList('likely', ENGLISH_FIVE).length.toLocaleString('en')}`,
  )
  const third = rows.nth(2)
  expect(await third.textContent()).toMatch(/answers like _IGHT.*Better: [A-Z]{5}/)
  expect(await page.locator('[data-word]').count()).toBe(0)

  await third.getByText('Details').tap()
  await third.getByText(/answers after it/).tap()
  await third.locator('[data-word=might]').waitFor()
  await third.getByText('yours', { exact: true }).tap()
  await third.locator('.clue-group [data-word=night]').waitFor()

  const line = page.getByRole('region', { name: 'How the coach would have played' })
  const lineWords = async () =>
    (await line.locator('[data-row]').allTextContents()).map((word) => word.toLowerCase())
  await expect.poll(async () => (await lineWords()).at(-1)).toBe('might')
  expect(await line.getByRole('radio', { name: 'Everyday' }).isChecked()).toBe(true)
  await expectClean(page)

  // A Custom puzzle counts towards no trend.
  await go(page, '#/coach')
  await see(page, 'No rounds to learn from yet')
})

test('offline, a typed game is reviewed, kept and drilled, arrives in another profile by backup, and can be removed', async () => {
  const page = await app.openOffline('#/coach')
  await field(page, 'Guesses').fill('SLATE, tight\nnigt might')
  await press(page, 'Review')
  expect(await alertText(page)).toMatch(/NIGT has four/)
  await field(page, 'Guesses').fill('SLATE, tight\nnight qzxjk Might')
  await page.getByRole('radio', { name: 'Hard' }).check()
  await press(page, 'Review')
  const judged = await verdict(page)
  expect(await alertText(page)).toMatch(/Row 4 breaks the Hard rule.*judged under Free/)
  expect(await page.locator('[data-review-row]').count()).toBe(5)
  await see(page, /^Kept\./)

  await page
    .locator('[data-review-row]')
    .nth(2)
    .getByRole('link', { name: 'Play that position again' })
    .click()
  await typeWords(page, 'brown')
  await page.reload()
  expect(await boardWords(page)).toEqual(['slate', 'tight', 'brown'])
  await typeWords(page, 'might', 'crane', 'fight')
  await page.getByRole('heading', { name: 'Better this time' }).waitFor()
  await expectClean(page)
  await link(page, 'Play that position again').click()
  await expect.poll(() => boardWords(page)).toEqual(['slate', 'tight'])
  expect(Object.keys(await stored(page))).toEqual([expect.stringMatching(/^guess\/elsewhere\/\w{16}$/)])
  await go(page, '#/settings')
  const backup = await downloaded(page, 'Export backup')

  const other = await app.open('#/settings')
  const bringIn = async (preview) => {
    await go(other, '#/settings')
    await pickBackup(other, backup)
    await see(other, preview)
    await press(other, 'Import')
    await see(other, /^Imported/)
  }
  await bringIn('It adds 1 kept game.')
  await go(other, '#/stats')
  await expectFigures(other, [0, 0, 0, 0])
  await go(other, '#/coach')
  await see(other, 'Too few rounds for a trend')
  await link(other, new RegExp(`^MIGHT 5/6.*skill ${judged.skill}$`)).click()
  expect(await verdict(other)).toEqual(judged)
  await press(other, 'Remove game')
  await button(other, 'Keep game').waitFor()
  await bringIn('It has nothing new')
  await go(other, '#/coach')
  await see(other, 'No rounds to learn from yet')
})

test('past rounds give a habit, openers and a usual skill, are cached, and are erased with the rest', async () => {
  const answers = ['apple', 'medal', 'fatal', 'salad', 'label', 'madam']
  const rounds = answers.map((answer, id) =>
    guessRound(
      { mode: 'practice', id: `old${id}` },
      ['crane', 'beach', answer],
      noon(TODAY - 9 + id),
      answer,
    ),
  )
  const page = await openWith(app, entriesOf(rounds), '#/coach', {
    permissions: ['clipboard-read', 'clipboard-write'],
  })
  await page.waitForSelector('[data-reviewed="6"]')
  expect(await page.textContent('[data-habit]')).toMatch(
    /^You play a letter in a place already ruled out: 6 times/,
  )
  expect(await page.textContent('[data-opener=crane]')).toMatch(/^CRANE 6 rounds 3\.0 expected 3\.\d$/)
  await expectClean(page)
  await untilIdle(page)
  await page.reload()
  await page.waitForSelector('[data-reviewed="6"]')
  expect(page.workers()).toEqual([])

  await go(page, '#/settings')
  await page.getByLabel('Share skill and luck').check()
  await go(page, '#/')
  await typeWords(page, 'slate', guessAnswer(TODAY))
  const [skill, luck] = await rings(page)
  await see(page, /^your usual: \d+$/)
  await page.locator('[data-row]', { hasText: 'SLATE' }).nth(1).waitFor()
  await press(page, 'Copy')
  await see(page, 'Copied')
  const [, secondLine] = (await page.evaluate(() => navigator.clipboard.readText())).split('\n')
  expect(secondLine).toBe(`Skill ${skill} · Luck ${luck}`)

  const databases = () =>
    page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name).sort())
  expect(await databases()).toEqual(['fivefold', 'fivefold-disposable'])
  await go(page, '#/settings')
  await press(page, 'Erase everything')
  await confirmErasing(page, 'Yes, erase')
  await expect.poll(databases).toEqual(['fivefold'])
})

test('a lost round with a word in no list is coached, and again from history', async () => {
  const page = await app.open(custom('xqzzy'))
  await typeWords(page, 'crane', 'moist', 'fuzzy', 'dizzy', 'jazzy', 'fizzy')
  expect(await boardStatus(page)).toBe('lost')
  expect(await (await askCoach(page)).count()).toBe(6)
  await page.locator('[data-hindsight]', { hasText: 'not a likely answer' }).waitFor()
  await page.reload()
  await page.locator('.coach-line [data-row]', { hasText: 'XQZZY' }).waitFor()
})

test('the coach says nothing about a round in play', async () => {
  const page = await app.open(custom('might'))
  await typeWords(page, 'crane')
  await go(page, custom('might').replace('#/', '#/coach/'))
  await page.getByText('Nothing to coach yet').waitFor()
  expect(await page.locator('main').textContent()).not.toMatch(/might/i)
})

test('Practice gives help only when asked, keeps it over a reload, and marks the result', async () => {
  const page = await app.open('#/guess/practice')
  await button(page, 'Words left').waitFor()
  expect(await page.locator('.practice-help').textContent()).toBe('Words leftHint')
  await button(page, 'Words left').tap()
  await button(page, /^[\d,]+ words left$/).waitFor()
  await button(page, 'Hint').tap()
  await button(page, /^Try /).waitFor()
  await page.reload()
  await button(page, /^[\d,]+ words left$/).waitFor()
  await button(page, /^Try /).tap()
  expect(await page.getByRole('dialog').textContent()).toMatch(/at most \d+ of the [\d,]+ likely answers/)
  expect(await axeFindings(page)).toEqual([])
  await button(page, 'Close').tap()
  await expectClean(page)

  while ((await boardStatus(page)) === 'playing') {
    await tapWords(page, (await button(page, /^Try /).textContent()).slice(-5).toLowerCase())
    if ((await boardStatus(page)) === 'playing') await button(page, 'Hint').tap()
  }
  await page.getByRole('heading', { name: /Solved in \w+, with help$/ }).waitFor()
})

test('a Daily has neither words left nor a hint', async () => {
  const page = await app.open('#/')
  await typeWords(page, 'fuzzy')
  expect(await button(page, /Hint|Words left/).count()).toBe(0)
})

test.each(['stare cloud minty lorry loris', 'adieu stick rears clips coils'])(
  'each row of %s has one count, which never rises',
  async (guesses) => {
    const page = await app.open(`#/coach/game/free-${guesses.replaceAll(' ', '-')}`, {
      permissions: ['clipboard-read', 'clipboard-write'],
    })
    await verdict(page)
    await untilIdle(page)
    for (const details of await page.getByText('Details').all()) await details.click()
    await press(page, 'Copy')
    await see(page, 'Copied')
    const rows = page.locator('[data-review-row]')
    const counts = (await rows.evaluateAll((all) => all.map((row) => Number(row.dataset.left)))).slice(0, -1)
    const numbers = (text, pattern) => [...text.matchAll(pattern)].map(([, count]) => Number(count))
    const shown = (await rows.allInnerTexts()).join('\n')
    expect(numbers(shown, /(\d+) left/g)).toEqual(counts)
    expect(numbers(shown, /(\d+) answers? after it/g)).toEqual(counts)
    expect(numbers(await page.evaluate(() => navigator.clipboard.readText()), /(\d+) left/g)).toEqual(counts)
    expect(counts).toEqual(counts.toSorted((a, b) => b - a))
  },
)

test('a kept game that is edited, or kept under another rule, counts once', async () => {
  const page = await app.open('#/coach/game/free-crane-major-razor')
  const keepGame = async () => {
    await press(page, 'Keep game')
    await see(page, /^Kept\./)
  }
  const expectOnly = async (name) => {
    await go(page, '#/coach')
    await page.waitForSelector('[data-reviewed]:has-text("From")')
    await expect.poll(() => page.getAttribute('[data-reviewed]', 'data-reviewed')).toBe('1')
    await expect.poll(() => link(page, /^RAZOR/).allTextContents()).toEqual([expect.stringContaining(name)])
  }
  await keepGame()
  await go(page, '#/coach/game/hard-crane-major-razor')
  await keepGame()
  await expectOnly('RAZOR 3/6')

  await link(page, /^RAZOR/).click()
  await button(page, 'Remove game').waitFor()
  for (const guesses of ['crane major favro razor', 'crane major favor razor']) {
    await link(page, 'Edit').click()
    await field(page, 'Guesses').fill(guesses)
    await press(page, 'Review')
    await button(page, 'Undo').waitFor()
    await untilIdle(page)
  }
  await expectOnly('RAZOR 4/6')

  await link(page, /^RAZOR/).click()
  await button(page, 'Remove game').waitFor()
  await link(page, 'Edit').click()
  await field(page, 'Guesses').fill('crane razor')
  await press(page, 'Review')
  await verdict(page)
  await untilIdle(page)
  await press(page, 'Undo')
  await button(page, 'Keep game').waitFor()
  await expectOnly('RAZOR 4/6')
})

const practiceRounds = (games) =>
  entriesOf(
    games.map((words, id) =>
      guessRound({ mode: 'practice', id: `old${id}` }, words, noon(TODAY - 9 + id), words.at(-1)),
    ),
  )

test("a habit's drill starts at the row shown, even with one word left", async () => {
  const games = Array(5).fill(['crane', 'moist', 'crank'])
  const page = await openWith(app, practiceRounds(games), '#/coach')
  await page.waitForSelector('[data-reviewed="5"]')
  const habits = page.locator('.habits')
  const shown = (await habits.locator('[data-row]').allTextContents()).map((word) => word.toLowerCase())
  await link(habits, 'Play that position again').click()
  await expect.poll(() => boardWords(page)).toEqual(shown.slice(0, -1))
})

test('a drill against reusing a × letter does not call a guess better that reuses one', async () => {
  const page = await app.open('#/coach/drill/free-moist-tutty-crane/2')
  await expect.poll(() => boardWords(page)).toEqual(['moist'])
  await typeWords(page, 'plant')
  for (const word of ['fuzzy', 'jiffy', 'vivid', 'mamma'])
    if ((await boardStatus(page)) === 'playing') await typeWords(page, word)
  const judged = await page.locator('[data-drill=judged]').textContent()
  expect(judged).toMatch(/^The same habit again.*Row 1 had shown there is no T\./)
  expect(judged).not.toMatch(/etter: \w*[MOIST]/)
})

test('one review that fails does not stop the others of its length', async () => {
  const games = ['apple', 'medal', 'fatal'].map((answer) => ['crane', answer])
  const page = await openWith(app, practiceRounds(games), '#/help', { expectsErrors: true })
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype
    Worker.prototype.postMessage = function (job) {
      postMessage.call(this, job.input?.answer === 'fatal' ? { ...job, input: {} } : job)
    }
  })
  await go(page, '#/coach')
  await see(page, /^Some rounds could not be reviewed/)
  await see(page, '2 of 3 rounds reviewed')
})

test('a summary that another build cached is worked out again', async () => {
  const page = await openWith(app, practiceRounds([['crane', 'apple']]), '#/coach')
  await page.waitForSelector('[data-reviewed="1"]')
  await untilIdle(page)
  const listed = await page.getByRole('region', { name: 'Trends' }).innerHTML()
  await page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)))
    const database = await done(indexedDB.open('fivefold-disposable'))
    const [name] = database.objectStoreNames
    const store = database.transaction(name, 'readwrite').objectStore(name)
    const cached = await done(store.get('free-crane-apple'))
    await done(
      store.put(
        { ...cached, release: '1.0.0', summary: { ...cached.summary, skill: 1 } },
        'free-crane-apple',
      ),
    )
    await new Promise((resolve) => store.transaction.addEventListener('complete', resolve))
  })
  await page.reload()
  await page.waitForSelector('[data-reviewed="1"]')
  await expect.poll(() => page.getByRole('region', { name: 'Trends' }).innerHTML()).toBe(listed)
})
