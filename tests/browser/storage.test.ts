import { randomBytes } from 'node:crypto'
import { expect, test } from 'vitest'
import { go, TODAY, useApp } from './harness/app.ts'
import { axeFindings, layoutFaults } from './harness/checks.ts'
import {
  anotherTab,
  answerOn,
  blankPage,
  confirmErasing,
  downloaded,
  entriesOf,
  expectFigures,
  openWith,
  pickBackup,
  press,
  see,
  stored,
  storedWords,
  wonOn,
} from './harness/history.ts'
import { alertText, boardStatus, boardWords, typeWords } from './harness/play.ts'

const app = useApp()
const KEY = `guess/daily/${TODAY}`
const ANSWER = answerOn(TODAY)
const earlier = entriesOf([wonOn(TODAY - 2), wonOn(TODAY - 1)])

/** Lets a test set `fault` in a page. Until it does, storage works. */
function allowFaults(fault) {
  if (origin === 'null') return
  globalThis.fault = fault
  const open = indexedDB.open.bind(indexedDB)
  globalThis.realOpen = open
  indexedDB.open = (name) => {
    const request = open(name)
    // As iOS does in the background: the connection is gone, and no event says so.
    request.addEventListener('success', () => globalThis.fault === 'closed' && request.result.close())
    return request
  }
  for (const name of ['indexedDB', 'localStorage', 'sessionStorage']) {
    const storage = window[name]
    const get = () => {
      if (globalThis.fault === 'blocked') throw new DOMException('Access is denied.', 'SecurityError')
      return storage
    }
    Object.defineProperty(window, name, { get })
  }
}

const openFaulty = (entries, route, fault) =>
  openWith(app, entries, route, { before: (context) => context.addInitScript(allowFaults, fault) })
const setFault = (page, fault) => page.evaluate((fault) => Object.assign(globalThis, { fault }).fault, fault)
const expectAlert = (page, text) => expect.poll(() => alertText(page)).toMatch(text)

/** Once the fault is over, today's win is saved by itself, and joins the two before it. */
async function expectNothingLost(page, words) {
  await expect.poll(() => storedWords(page, KEY)).toEqual(words)
  await expectAlert(page, /^$/)
  expect(await stored(page)).toMatchObject(earlier)
  await go(page, '#/stats')
  await expectFigures(page, [3, 3, 3, 3])
}

/** Holds the database in an upgrade that waits for ever, behind which every open hangs. */
async function hangDatabase(context) {
  const holder = await blankPage(app, context)
  await holder.evaluate(async () => {
    const held = indexedDB.open('fivefold')
    await new Promise((resolve) => held.addEventListener('success', resolve))
    const upgrade = indexedDB.open('fivefold', 2)
    upgrade.onupgradeneeded = () => upgrade.transaction.abort()
    upgrade.onerror = (event) => event.preventDefault()
    await new Promise((resolve) => upgrade.addEventListener('blocked', resolve))
    globalThis.release = () => held.result.close()
  })
  return () => holder.evaluate('release()')
}

test('with a closed connection play goes on, says what is not saved, and is saved once it opens', async () => {
  const page = await openFaulty(earlier, '#/')
  await typeWords(page, 'crane')
  await expect.poll(() => storedWords(page, KEY)).toEqual(['crane'])
  await setFault(page, 'closed')
  await typeWords(page, 'moist')
  await expectAlert(page, /Not saved yet: the browser closed its storage/)
  expect(await storedWords(page, KEY)).toEqual(['crane'])
  await page.setViewportSize({ width: 320, height: 568 })
  expect([...(await layoutFaults(page)), ...(await axeFindings(page))]).toEqual([])
  await typeWords(page, ANSWER)
  await setFault(page, undefined)
  await expectNothingLost(page, ['crane', 'moist', ANSWER])
})

test('with a hung open the board still comes, and its moves outlive a reload', async () => {
  const hang = {}
  const page = await openWith(app, earlier, '#/', {
    before: async (context) => Object.assign(hang, { release: await hangDatabase(context) }),
  })
  await expectAlert(page, /History not loaded: storage is not answering/)
  await typeWords(page, 'crane')
  await expectAlert(page, /Not saved yet: storage is not answering/)
  await page.reload()
  await expect.poll(() => boardWords(page)).toEqual(['crane'])
  await typeWords(page, ANSWER)
  await hang.release()
  await expectNothingLost(page, ['crane', ANSWER])
})

test('a failed read is not taken for a new player, and the saved round returns when it can be read', async () => {
  const page = await openFaulty({ ...earlier, ...entriesOf([wonOn(TODAY)]) }, '#/stats', 'closed')
  await expectAlert(page, /can't be read just now/)
  expect(await page.locator('[data-stat]').count()).toBe(0)
  await go(page, '#/')
  await typeWords(page, 'jumpy')
  await setFault(page, undefined)
  await expect.poll(() => boardStatus(page)).toBe('won')
  await expectNothingLost(page, ['crane', 'moist', ANSWER])
})

test.each(['round', 'coach'])(
  '#/%s does not deny a round that it cannot read, and shows it once it can',
  async (route) => {
    const page = await openFaulty(entriesOf([wonOn(TODAY)]), `#/${route}/${KEY}`, 'closed')
    await expectAlert(page, /That round can't be read just now/)
    await setFault(page, undefined)
    await page.waitForSelector('[data-status=won], [data-review]')
  },
)

test('with a full disk nothing is half imported, a backup holds the unsaved round, and saving resumes', async () => {
  const disk = {}
  const page = await app.open('#/', {
    async before(context) {
      const blank = await blankPage(app, context)
      const devtools = await context.newCDPSession(blank)
      disk.limit = (quotaSize) =>
        devtools.send('Storage.overrideQuotaForOrigin', { origin: new URL(app.host.url).origin, quotaSize })
      await disk.limit(100_000)
      await stored(blank, earlier)
      await disk.limit(1)
      // Chromium asks again how much room there is only when a write needs more than it last heard of.
      await stored(blank, { ballast: randomBytes(200_000).toString('base64') })
    },
  })
  await typeWords(page, 'crane', ANSWER)
  await expectAlert(page, /Not saved yet: this device's storage is full/)
  await press(page, 'Details')
  const file = await downloaded(page, 'Save a backup')
  expect(JSON.parse(file.buffer).rounds).toHaveLength(3)
  await press(page, 'Close')
  await go(page, '#/settings')
  await pickBackup(page, file)
  await press(page, 'Import')
  await see(page, "Nothing was changed: this device's storage is full")
  await press(page, 'Cancel')
  await disk.limit(undefined)
  await expectNothingLost(page, ['crane', ANSWER])
})

test('an import cannot be cancelled once begun, and its failure is told even if its dialog was closed', async () => {
  const page = await openWith(app, earlier, '#/settings')
  await pickBackup(page, await downloaded(page, 'Export backup'))
  await see(page, 'It has nothing new')
  await hangDatabase(page.context())
  await press(page, 'Import')
  expect(await page.getByRole('button', { name: 'Cancel' }).isDisabled()).toBe(true)
  await press(page, 'Close')
  await see(page, 'Nothing was changed: storage is not answering')
})

test("a date's finished Archive round is not hidden by an unfinished Daily from another device", async () => {
  const day = TODAY - 5
  const won = wonOn(day, 2)
  const rounds = [
    { ...won, moves: won.moves.slice(0, 1) },
    { ...won, origin: { mode: 'archive', day } },
  ]
  const page = await openWith(app, entriesOf(rounds), '#/guess/archive')
  await page.getByRole('link', { name: '20 December 2026, puzzle 354, won in 3' }).click()
  expect(await boardStatus(page)).toBe('won')
})

test('with all storage blocked a round is played from memory, and saved once storage is allowed', async () => {
  const page = await openFaulty(earlier, '#/', 'blocked')
  await typeWords(page, 'crane')
  await expectAlert(page, /Not saved yet: this browser blocks storage/)
  await go(page, '#/settings')
  expect((await downloaded(page, 'Export backup')).name).toBe('fivefold-partial-2026-12-25.json')
  await see(page, 'holds only 1 round from this visit')
  await go(page, '#/')
  await typeWords(page, ANSWER)
  await setFault(page, undefined)
  await expectNothingLost(page, ['crane', ANSWER])
})

test.each([
  ['an unreadable record', { version: 1, game: 'guess', moves: 'torn' }, /can't be read/],
  ['a record from a newer version', { version: 2, game: 'guess', turns: ['crane'] }, /newer version/],
])('%s is kept and exported, and a round played over it is kept too', async (_, record, told) => {
  const page = await openWith(app, { ...earlier, [KEY]: record }, '#/')
  await expectAlert(page, told)
  await typeWords(page, 'crane', ANSWER)
  await expect.poll(() => storedWords(page, `${KEY}+`)).toEqual(['crane', ANSWER])
  await page.reload()
  await expect.poll(() => boardStatus(page)).toBe('won')
  await go(page, '#/stats')
  await expectFigures(page, [3, 3, 3, 3])
  await see(page, 'Kept, but not counted: 1 round')
  await go(page, '#/settings')
  expect(JSON.parse((await downloaded(page, 'Export backup')).buffer).unread).toEqual([
    { key: KEY, value: record },
  ])
  expect((await stored(page))[KEY]).toEqual(record)
})

test('erasing asks first and offers a backup, and neither another tab nor its pending retry undoes it', async () => {
  const playing = await openFaulty(earlier, '#/', 'closed')
  await typeWords(playing, 'crane')
  await expectAlert(playing, /Not saved yet/)
  const page = await anotherTab(app, playing, '#/settings')
  await press(page, 'Erase everything')
  await press(page, 'Cancel')
  expect(await stored(page)).toEqual(earlier)
  await setFault(page, undefined)
  await press(page, 'Erase everything')
  expect(JSON.parse((await downloaded(page, 'Save a backup first')).buffer).rounds).toHaveLength(3)
  await confirmErasing(page, 'Yes, erase')
  await see(page, 'Everything was erased.')

  await expect.poll(() => boardWords(playing)).toEqual([])
  await setFault(playing, undefined)
  await expectAlert(playing, /^$/)
  await typeWords(playing, 'moist')
  await expect.poll(() => storedWords(page, KEY)).toEqual(['moist'])
  await page.reload()
  await setFault(page, undefined)
  await go(page, '#/')
  await expect.poll(() => boardWords(page)).toEqual(['moist'])
  expect(Object.keys(await stored(page))).toEqual(['erased', KEY])
})

test('a guess is kept through a reload that comes at once', async () => {
  const page = await app.open('#/')
  // Its refusal shows that the accepted words have come, so the next Enter is not held back.
  await typeWords(page, 'cra')
  await page.keyboard.type('ne')
  await Promise.all([
    page.waitForEvent('load'),
    page.evaluate(() => {
      document.querySelector('[data-key=enter]').click()
      location.reload()
    }),
  ])
  await expect.poll(() => boardWords(page)).toEqual(['crane'])
  await expect.poll(() => storedWords(page, KEY)).toEqual(['crane'])
})

test('a Practice round begun while history cannot be read does not take the place of the last one', async () => {
  const page = await openFaulty({}, '#/guess/practice')
  const played = async () => Object.values(await stored(page)).map(({ moves }) => moves[0].word)
  await typeWords(page, 'soare')
  await expect.poll(played).toEqual(['soare'])
  await page.context().addInitScript(() => Object.assign(globalThis, { fault: 'closed' }))
  await page.reload()
  await typeWords(page, 'roate')
  await setFault(page, undefined)
  await expect.poll(async () => (await played()).sort()).toEqual(['roate', 'soare'])
})
