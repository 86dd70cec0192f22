import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { backupText } from '../../src/history/backup/file.ts'
import {
  baselineOf,
  daily,
  FILLS,
  guessRound,
  MISSES,
  noon,
  reverseRound,
} from '../history/rounds.fixture.ts'
import { DAY, go, NOW, SIZES, setClock, setScheme, TODAY, useApp } from './harness/app.ts'
import { axeFindings, layoutFaults } from './harness/checks.ts'
import {
  answerOn,
  confirmErasing,
  downloaded,
  entriesOf,
  expectFigures,
  openWith,
  pickBackup,
  press,
  pressInMore,
  see,
  stored,
  unfold,
  wonOn,
} from './harness/history.ts'
import { alertText, typeWords } from './harness/play.ts'
import { untilIdle } from './harness/waiting.ts'

const app = useApp()
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] }
const wins = (days) => Array.from({ length: days }, (_, ago) => wonOn(TODAY - 1 - ago))
const history = {
  ...entriesOf([...wins(3), reverseRound(daily(TODAY), FILLS)]),
  baseline: baselineOf(0, noon(TODAY - 9)),
}
const textFile = (text) => ({ name: 'backup.txt', mimeType: 'text/plain', buffer: Buffer.from(text) })

async function copiedCode(page) {
  await pressInMore(page, 'Move to another device')
  await press(page, 'Copy code')
  await see(page, /Copied \d+ rounds/)
  return page.evaluate(() => navigator.clipboard.readText())
}

test('a history made in one profile arrives whole in another by file, and importing twice changes nothing', async () => {
  const old = await openWith(app, history, '#/')
  await typeWords(old, 'crane', answerOn(TODAY))
  await go(old, '#/settings')
  await old.getByRole('radio', { name: 'Dark' }).check()
  await see(old, 'Never')
  const file = await downloaded(old, 'Export backup')
  expect(file.name).toBe('fivefold-backup-2026-12-25.json')
  await see(old, '25 December 2026')

  const page = await app.open('#/settings')
  await pickBackup(page, file)
  await see(page, 'It adds 5 rounds.')
  expect(await stored(page)).toEqual({})
  await press(page, 'Import')
  await see(page, 'Imported 5 new rounds, stats from another game and settings.')
  expect(await stored(page)).toEqual(await stored(old))
  expect(await page.getAttribute('html', 'data-theme')).toBe('dark')

  await pickBackup(page, file)
  await see(page, 'It has nothing new')
  await press(page, 'Import')
  await see(page, 'everything was here already')
  expect(await stored(page)).toEqual(await stored(old))
  await go(page, '#/stats')
  await expectFigures(page, [204, 194, 4, 4])
})

test('a history arrives whole by a code that was quoted in a mail, and joins the rounds already there', async () => {
  const code = await copiedCode(await openWith(app, history, '#/settings', CLIPBOARD))
  const own = entriesOf([wonOn(TODAY), wonOn(TODAY - 1, 0)])
  const page = await openWith(app, own, '#/settings')
  await pressInMore(page, 'Paste a code')
  await page.getByLabel('Code', { exact: true }).fill(code.slice(0, 200))
  await press(page, 'Continue')
  await see(page, 'That code is cut short')
  await page
    .getByLabel('Code', { exact: true })
    .fill(`You wrote:\n${code.replace(/.{1,60}/g, '> $&\n')}Love, Mum`)
  await press(page, 'Continue')
  await press(page, 'Import')
  await see(page, 'Imported 3 new rounds')
  expect(await stored(page)).toEqual({ ...history, ...own })
})

test('a code too long for a chat says so, and offers the file', async () => {
  const page = await openWith(app, entriesOf(wins(300)), '#/settings')
  await pressInMore(page, 'Move to another device')
  await see(page, 'too long for a chat message')
  expect(JSON.parse((await downloaded(page, 'Save the file')).buffer).rounds).toHaveLength(300)
})

test("on iOS the install offer copies the history, and the installed app's first start pastes it", async () => {
  const iphone = { ...CLIPBOARD, userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)' }
  const safari = await openWith(app, history, '#/settings', iphone)
  await safari.getByRole('button', { name: /Install/ }).click()
  await press(safari, 'Copy my history')
  await see(safari, 'Copied.')

  const page = await app.open('#/', {
    ...iphone,
    before: (context) => context.addInitScript('navigator.standalone = true'),
  })
  await press(page, 'Paste my history')
  await press(page, 'Import')
  await see(page, 'Imported 4 new rounds')
  expect(await stored(page)).toEqual(history)
})

test('the share sheet is handed the backup, and closing it does not count as one', async () => {
  const shareSheet = () =>
    Object.assign(navigator, {
      canShare: () => true,
      async share({ files }) {
        globalThis.shared = [...(globalThis.shared ?? []), await files[0].text()]
        if (shared.length === 1) throw new DOMException('Closed.', 'AbortError')
      },
    })
  const page = await openWith(app, history, '#/settings', {
    before: (context) => context.addInitScript(shareSheet),
  })
  await pressInMore(page, 'Share a backup')
  await page.waitForFunction(() => globalThis.shared)
  await see(page, 'Never')
  await pressInMore(page, 'Share a backup')
  await see(page, 'Exported 4 rounds')
  expect(JSON.parse(await page.evaluate('shared[1]')).rounds).toHaveLength(4)
})

test('a cut, foreign or oversized file is refused with its cause, and changes nothing', async () => {
  const page = await openWith(app, history, '#/settings')
  const { buffer } = await downloaded(page, 'Export backup')
  for (const [text, cause] of [
    [buffer.subarray(0, 900), /cut short/],
    ['{"name":"<b>me</b>"}', /not a Fivefold backup/],
  ]) {
    await pickBackup(page, textFile(text))
    await expect.poll(() => alertText(page)).toMatch(cause)
  }
  await page.getByLabel('Import backup').evaluate((field) => {
    const picked = new DataTransfer()
    picked.items.add(new File([new Uint8Array(50_000_001)], 'film.mov'))
    field.files = picked.files
    field.dispatchEvent(new Event('change'))
  })
  await expect.poll(() => alertText(page)).toMatch(/over 50 MB/)
  expect(await stored(page)).toEqual(history)
})

test('the file and the code that were frozen at version 1 import whole', async () => {
  const sample = (name) => fileURLToPath(new URL(`../formats/samples/${name}`, import.meta.url))
  const page = await app.open('#/settings')
  await pickBackup(page, sample('backup-code-1.txt'))
  await press(page, 'Import')
  await see(page, 'Imported 7 new rounds')
  await pickBackup(page, sample('backup-1.json'))
  await see(page, 'Already here: 7 rounds.')
  await press(page, 'Cancel')
  await go(page, '#/stats')
  await expectFigures(page, [202, 192, 14, 14])
})

test("another game's stats are offered after the first round only, carry their streak on, and can be replaced", async () => {
  const page = await app.open('#/')
  await typeWords(page, answerOn(TODAY))
  await press(page, 'Bring stats')
  for (const [name, figure] of Object.entries({
    Played: '120',
    'Win %': '95',
    'Current streak': '28',
    'Best streak': '40',
  })) {
    await page.getByLabel(name, { exact: true }).pressSequentially(figure)
  }
  await press(page, 'Import')
  await see(page, 'Imported 120 games, 114 won')

  await setClock(page.context(), NOW + DAY)
  await page.reload()
  await typeWords(page, answerOn(TODAY + 1))
  await see(page, 'A streak of 30 is worth keeping.')
  expect(JSON.parse((await downloaded(page, 'Save a backup')).buffer).baseline.played).toBe(120)
  await go(page, '#/stats')
  await expectFigures(page, [122, 116, 30, 40])
  await see(page, 'imported from another game on 25 December 2026')

  await go(page, '#/settings')
  const stats = {
    winDistribution: [0, 1, 2, 3, 2, 1],
    gamesFailed: 1,
    currentStreak: 4,
    bestStreak: 6,
    totalGames: 10,
  }
  await pickBackup(page, textFile(JSON.stringify({ stats })))
  await see(page, 'They replace the 120 games')
  await press(page, 'Import')
  await see(page, 'Imported 10 games')
  await go(page, '#/stats')
  await expectFigures(page, [12, 11, 5, 6])
})

test('imported stats warn before they cost a streak, are removed only when asked twice, and return from a backup', async () => {
  const history = {
    ...entriesOf([wonOn(TODAY - 1), wonOn(TODAY)]),
    baseline: baselineOf(40, noon(TODAY - 2)),
  }
  const page = await openWith(app, history, '#/settings')
  const backup = await downloaded(page, 'Export backup')
  await pressInMore(page, "Another game's stats")
  for (const [name, figure] of Object.entries({ Played: '200', 'Win %': '95', 'Current streak': '40' }))
    await page.getByLabel(name, { exact: true }).fill(figure)
  await page.keyboard.press('Escape')
  await pressInMore(page, "Another game's stats")
  await see(page, 'Your streak would go from 42 to 41.')

  await press(page, 'Remove those')
  await see(page, 'Your streak would go from 42 to 2.')
  expect(await axeFindings(page)).toEqual([])
  expect(await stored(page)).toEqual(history)
  await press(page, 'Remove')
  await see(page, 'The imported stats were removed.')
  expect(await stored(page)).not.toHaveProperty('baseline')
  await pickBackup(page, backup)
  await press(page, 'Import')
  await see(page, 'Imported stats from another game.')
  expect(await stored(page)).toEqual(history)
})

async function typeFigures(page, figures) {
  for (const [name, figure] of Object.entries(figures))
    await page.getByLabel(name, { exact: true }).fill(figure)
}

const radio = (page, name) => page.getByRole('radio', { name })
const focused = (page) => expect.poll(() => page.evaluate(() => document.activeElement.tagName))

test('a streak of 41 and 60 wins, typed again on a new phone and then imported, is 102 on both phones', async () => {
  const old = await openWith(
    app,
    { ...entriesOf(wins(60)), baseline: baselineOf(41, noon(TODAY - 61)) },
    '#/settings',
  )
  const page = await app.open('#/')
  await typeWords(page, answerOn(TODAY))
  await press(page, 'Bring stats')
  await see(page, 'rounds would count twice')
  await typeFigures(page, { Played: '200', 'Win %': '95', 'Current streak': '41' })
  await see(page, 'Do these figures include today?')
  await press(page, 'Import')
  await see(page, 'Imported 200 games')
  await focused(page).not.toBe('BODY')
  await go(page, '#/settings')
  const typedOnly = await downloaded(page, 'Export backup')

  await pickBackup(page, await downloaded(old, 'Export backup'))
  expect(await radio(page, /backup's Your streak will be 102,/).isChecked()).toBe(true)
  await radio(page, /here Your streak will be 61,/).waitFor()
  await page.setViewportSize(SIZES[0])
  expect([...(await layoutFaults(page)), ...(await axeFindings(page))]).toEqual([])
  await press(page, 'Import')
  await see(page, 'Imported 60 new rounds and stats')
  await focused(page).not.toBe('BODY')
  await pickBackup(old, typedOnly)
  await press(old, 'Import')
  await see(old, 'Imported 1 new round.')
  for (const phone of [page, old]) {
    await go(phone, '#/stats')
    await expectFigures(phone, [261, 251, 102, 102])
  }
})

test('figures are corrected without a new date or a changed count of wins, and may include the day won here', async () => {
  const baseline = {
    ...baselineOf(14, noon(TODAY - 3)),
    played: 809,
    won: 790,
    distribution: Array(6).fill(0),
  }
  const page = await openWith(app, { ...entriesOf(wins(3)), baseline }, '#/stats')
  await expectFigures(page, [812, 793, 17, 17])
  await see(page, 'Won · 98%')
  await go(page, '#/settings')
  await pressInMore(page, "Another game's stats")
  await press(page, 'Correct those')
  await typeFigures(page, { 'Current streak': '41', 'Best streak': '41' })
  await radio(page, 'Yes, count that day once').check()
  await press(page, 'Save')
  await see(page, 'Corrected to 809 games, 790 won')
  await go(page, '#/stats')
  await expectFigures(page, [811, 792, 43, 43])
  await see(page, 'on 22 December 2026')
})

test("another game's two streaks are both offered, and its private code leads to typing", async () => {
  const file = (name) => textFile(readFileSync(new URL(`../history/cases/${name}`, import.meta.url)))
  const page = await app.open('#/settings')
  await pickBackup(page, file('encrypted.txt'))
  await expect.poll(() => alertText(page)).toMatch(/type the figures/)
  await pickBackup(page, file('two-streaks.json'))
  await press(page, 'Import')
  await see(page, 'Choose a streak.')
  await radio(page, 'Streak 50, best 80').waitFor()
  await radio(page, 'Streak 4, best 95').check()
  await press(page, 'Import')
  await see(page, 'Imported 400 games, 390 won, streak 4, best streak 95.')
})

test('Settings says only what it knows: of a refused download, an erasure and an old backup', async () => {
  const page = await openWith(app, history, '#/settings', { acceptDownloads: false })
  await press(page, 'Export backup')
  await see(page, 'Last download started')
  expect(await page.textContent('main')).not.toMatch(/Last backup|Exported/)

  await press(page, 'Erase everything')
  await press(page, 'Cancel')
  await focused(page).toBe('BUTTON')
  await press(page, 'Erase everything')
  await confirmErasing(page, 'Yes, erase')
  await see(page, 'Everything was erased.')
  await see(page, 'Never')

  const unread = [['guess/weekly/3', { version: 3 }]]
  const text = backupText({
    settings: { theme: 'light' },
    baseline: { played: 'many' },
    rounds: wins(2),
    unread,
  })
  const inUtf16 = textFile(Buffer.from(`\ufeff${text}`, 'utf16le'))
  await pickBackup(page, inUtf16)
  await see(page, 'Left out, as damaged: its stats from another game.')
  await press(page, 'Import')
  await see(page, 'Imported 2 new rounds')
  expect(await page.textContent('main')).not.toContain('was erased')
  expect(await stored(page)).toMatchObject(Object.fromEntries(unread))

  await radio(page, 'Dark').check()
  await pickBackup(page, inUtf16)
  await press(page, 'Import')
  await see(page, 'everything was here already')
  expect(await page.getAttribute('html', 'data-theme')).toBe('dark')

  await pickBackup(page, textFile(gzipSync(Buffer.alloc(48_000_000, '['))))
  await expect.poll(() => alertText(page)).toMatch(/nested more than 64 deep/)
})

test('a clock that was five years ahead leaves no mark on wins in a row, the streak or the backup reminder', async () => {
  const ahead = NOW + 1826 * DAY
  const practice = [MISSES, ['apple'], ['apple'], ['apple']].map((words, index) =>
    guessRound(
      { mode: 'practice', id: `0x000000${index}abcd` },
      words,
      index === 0 ? ahead : NOW - DAY + index,
    ),
  )
  const page = await openWith(app, entriesOf(practice), '#/settings', { now: ahead })
  await downloaded(page, 'Export backup')
  await pressInMore(page, "Another game's stats")
  await typeFigures(page, { Played: '100', 'Win %': '90', 'Current streak': '28' })
  await press(page, 'Import')
  await see(page, 'Imported 100 games')

  for (const day of [0, 1]) {
    await setClock(page.context(), NOW + day * DAY)
    await page.goto('about:blank')
    await page.goto(app.host.url)
    await typeWords(page, answerOn(TODAY + day))
    await expect.poll(async () => (await stored(page)).baseline.foundWrongAt).toBeLessThan(NOW + DAY)
  }
  await see(page, 'A streak of 30 is worth keeping.')
  await go(page, '#/settings')
  await see(page, 'Date unknown')
  await go(page, '#/stats')
  await expectFigures(page, [102, 92, 30, 30])
  await see(page, 'on 25 December 2026')
  await radio(page, 'Practice').check()
  await expectFigures(page, [4, 3, 3, 3])
})

test('a first round asks for persistent storage, and the offer of stats does not come again', async () => {
  const page = await app.open('#/', {
    before: (context) =>
      context.addInitScript(() => {
        let isKept = false
        Object.assign(navigator.storage ?? {}, {
          persisted: async () => isKept,
          persist: async () => (isKept = true),
        })
      }),
  })
  await go(page, '#/settings')
  await unfold(page, 'More options')
  await see(page, 'may clear your history')
  await go(page, '#/')
  await typeWords(page, answerOn(TODAY))
  await see(page, 'Bring stats')
  await go(page, '#/guess/2026-12-24')
  await typeWords(page, answerOn(TODAY - 1))
  await page.evaluate(() => dispatchEvent(new Event('beforeinstallprompt')))
  // The install offer stands in the same place, and only when history has nothing to offer.
  await page.locator('.slim-offer').waitFor()
  expect(await page.getByText('Bring stats').count()).toBe(0)
  await go(page, '#/settings')
  await unfold(page, 'More options')
  await see(page, 'will not clear your history')
})

test('the dialogs of history are clean for axe and at the four sizes', async () => {
  const page = await openWith(app, history, '#/settings')
  const file = await downloaded(page, 'Export backup')
  const dialogs = [
    ...['Move to another device', 'Paste a code', "Another game's stats", 'Erase everything'].map(
      (name) => () => pressInMore(page, name),
    ),
    () => pickBackup(page, file),
  ]
  for (const [index, open] of dialogs.entries()) {
    await setScheme(page, index % 2 ? 'dark' : 'light')
    await open()
    await page.getByRole('dialog').waitFor()
    await untilIdle(page)
    for (const size of SIZES) {
      await page.setViewportSize(size)
      expect(await layoutFaults(page)).toEqual([])
    }
    expect(await axeFindings(page)).toEqual([])
    await press(page, 'Close')
  }
})
