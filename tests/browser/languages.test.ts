import { describe, expect, test } from 'vitest'
import { LANGUAGES, languageTraits } from '../../src/core/language/language.ts'
import { fiveLettersIn, inCapitals } from '../../src/core/word-pack.ts'
import { solveGrid } from '../../src/solver/reverse/solve-grid.ts'
import { runToEnd } from '../../src/solver/search.ts'
import { hasText, loadTextIn } from '../../src/text/text.ts'
import { loadPack } from '../../src/words/packs.ts'
import { go, TODAY, useApp } from './harness/app.ts'
import { axeFindings, layoutFaults } from './harness/checks.ts'
import { downloaded, entriesOf, expectFigures, openWith, press, see, wonOn } from './harness/history.ts'
import { overlaps } from './harness/overlaps.ts'
import { boardStatus, boardWords, tapWords, typeWords } from './harness/play.ts'
import { TOUR } from './harness/tour.ts'

const app = useApp()
const CLIPBOARD = ['clipboard-read', 'clipboard-write']

const textIn = async (language) => ({
  ...(await loadTextIn(language, 'first')),
  ...(await loadTextIn(language, 'rest')),
})
const pageLanguage = (page) => page.getAttribute('html', 'lang')

/** Each plain English message, with what stands in its place. */
function pairsOf(english, other) {
  if (typeof english === 'string') return [[english, other]]
  return typeof english === 'object'
    ? Object.keys(english).flatMap((key) => pairsOf(english[key], other[key]))
    : []
}

class NotPlainText extends Error {}

/** The page, but it finds controls by their English names. A name that is built from values throws. */
function inEnglish(page, pairs) {
  const translated = (name) => {
    const names = pairs.flatMap(([english, other]) =>
      english === name ? other.replace(/[^\p{L} ]/gu, '.') : [],
    )
    if (names.length === 0) throw new NotPlainText()
    return new RegExp(`^(?:${names.join('|')})$`)
  }
  const finders = {
    getByRole: (role, { name } = {}) => page.getByRole(role, { name: name && translated(name) }),
    getByLabel: (name) => page.getByLabel(translated(name)),
    getByText: (name) => page.getByText(translated(name)),
  }
  return new Proxy(page, {
    get: (_, key) => finders[key] ?? (typeof page[key] === 'function' ? page[key].bind(page) : page[key]),
  })
}

describe.each(LANGUAGES.filter((language) => language !== 'en' && hasText(language)))('in %s', (language) => {
  const browser = { locale: language, permissions: CLIPBOARD }

  test('offline after one visit, every game is played, coached, shared and backed up', async () => {
    const [says, words] = [await textIn(language), await loadPack(fiveLettersIn(language))]
    const page = await app.openOffline('#/', browser)
    await page.waitForSelector('[data-board]')
    expect([await pageLanguage(page), await page.getByRole('dialog').count()]).toEqual([language, 0])

    const answer = words.dailyAnswer(TODAY)
    await tapWords(page, words.dailyAnswer(TODAY - 1), answer)
    await see(page, inCapitals(answer, words))
    await see(page, (await words.definitionOf(answer)).meaning)
    await press(page, says.result.share.copy)
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toMatch(`Fivefold ${language.toUpperCase()} 359 2/6`)
    await page.locator(`a[href^="#/coach/${language}-guess/"]`).first().tap()
    await page.waitForSelector('[data-review=final]')

    const { puzzle, rule } = (await words.reverseSchedule())(TODAY, 'hard')
    const [solution] = runToEnd(solveGrid(await words.lexicon(), { ...puzzle, rule, pins: [] })).verdict
      .solutions
    await go(page, `#/${language}-reverse-hard`)
    for (const [row, word] of solution.entries()) {
      await page.locator('[data-board] [data-row]').nth(row).locator('[data-tile]').first().tap()
      await tapWords(page, word)
    }
    await page.waitForSelector('[data-board][data-status=won]')

    await go(page, `#/${language}-boards-4`)
    await tapWords(page, ...(await words.boardsSchedule())(TODAY, 4))
    await expect.poll(() => page.locator('[data-board][data-status=won]').count()).toBe(4)

    await go(page, `#/${language}-guess/create`)
    await page.getByLabel(says.maker.secretWord).fill(words.spellingOf(answer))
    const link = await page.locator('[data-link]').evaluate((element) => element.value ?? element.textContent)
    const friend = await app.open(new URL(link).hash)
    await tapWords(friend, answer)
    expect([await pageLanguage(friend), await boardStatus(friend)]).toEqual(['en', 'won'])

    await go(page, '#/settings')
    const backup = await downloaded(page, says.backup.export)
    const other = await app.open('#/settings', browser)
    await other.getByLabel(says.importing.fromFile, { exact: true }).setInputFiles(backup)
    await press(other, says.importing.preview.confirm)
    await other.getByRole('dialog').waitFor({ state: 'detached' })
    for (const variant of ['guess', 'reverse-hard', 'boards-4']) {
      await go(other, `#/${language}-${variant}`)
      await other.waitForSelector('[data-board][data-status=won]', { state: 'attached' })
    }
    await go(other, '#/stats')
    await expectFigures(other, [1, 1, 1, 1])
  })

  test('every key, with its whole label, is on a screen 320 px wide', async () => {
    const page = await app.open('#/', { ...browser, viewport: { width: 320, height: 568 } })
    await page.waitForSelector('[data-key=enter]')
    const cutKeys = await page
      .locator('[data-key]')
      .evaluateAll((keys) =>
        keys
          .filter(
            (key) =>
              key.getBoundingClientRect().right > 320 ||
              key.firstChild.scrollWidth > key.firstChild.clientWidth,
          )
          .map((key) => key.dataset.key),
      )
    expect(cutKeys).toEqual([])
  })

  test('axe finds nothing on any route, and nothing overlaps at 320x568 or at 200% text', {
    timeout: 600_000,
  }, async () => {
    const page = await app.open('#/', { ...browser, viewport: { width: 320, height: 568 } })
    const player = inEnglish(page, pairsOf(await textIn('en'), await textIn(language)))
    const session = await page.context().newCDPSession(page)
    const faults = new Map()
    for (const [route, act] of TOUR) {
      await go(page, route)
      try {
        await act?.(player)
      } catch (error) {
        if (!(error instanceof NotPlainText)) throw error
      }
      for (const size of [32, 16]) {
        await session.send('Page.setFontSizes', { fontSizes: { standard: size } })
        await page.waitForFunction(
          (wanted) => getComputedStyle(document.documentElement).fontSize === wanted,
          `${size}px`,
        )
        const found = [
          ...(await layoutFaults(page, { mayResultScroll: size > 16 })),
          ...(await overlaps(page)),
        ]
        if (size === 16) found.push(...(await axeFindings(page)))
        for (const fault of found)
          if (!faults.has(fault)) faults.set(fault, `${route.slice(0, 30)}, ${size} px: ${fault}`)
      }
    }
    expect([...faults.values()]).toEqual([])
  })
})

test('a first visit in Spanish fetches no English text or words', async () => {
  const fetched = []
  const before = (context) =>
    context.on('response', (response) => fetched.push(response.text().catch(() => '')))
  const page = await app.open('#/', { locale: 'es-MX', before })
  await tapWords(page, 'añejo')
  await expect.poll(() => boardWords(page)).toEqual(['añejo'])
  const all = (await Promise.all(fetched)).join('')
  const english = await loadPack(fiveLettersIn('en'))
  expect(all).toContain((await textIn('es')).guess.note.task)
  expect(all).not.toContain((await textIn('en')).guess.note.task)
  expect(all).not.toContain(english.dailyAnswer(TODAY) + english.dailyAnswer(TODAY + 1))
})

test('AÑEJO and ANEJO are different words, and a dead key gives its letter', async () => {
  const page = await app.open('#/es-guess/create')
  await page.getByLabel('Secret word').fill('añejo')
  const link = await page.locator('[data-link]').evaluate((element) => element.value ?? element.textContent)
  await go(page, new URL(link).hash)
  await typeWords(page, 'anejo')
  expect(await boardStatus(page)).toBe('playing')
  await page.evaluate(() => {
    for (const key of ['a', 'Dead', 'n', 'Dead', 'é', 'j', 'o', 'Enter'])
      dispatchEvent(new KeyboardEvent('keydown', { key }))
  })
  await page.waitForSelector('[data-board][data-status=won]')
})

test("a game, maker or solver whose words are not the player's own names their language", async () => {
  const page = await app.open('#/')
  await see(page, 'Daily 359 · 25 Dec')
  for (const game of ['guess', 'reverse-hard', 'boards-4']) {
    await go(page, `#/es-${game}`)
    await see(page, 'Daily 359 · Español')
    expect(await page.title()).toMatch('Daily 359 (Español)')
  }
  for (const tool of ['guess/create', 'reverse/create', 'solver/es-guess', 'solver/es-reverse']) {
    await go(page, tool.startsWith('solver') ? `#/${tool}` : `#/es-${tool}`)
    expect(await page.textContent('h1')).toMatch(/ \(Español\)$/)
  }
})

test('a player with a history stays in English, and is asked once', async () => {
  const { language: says } = await textIn('es')
  const page = await openWith(app, entriesOf([wonOn(TODAY - 1)]), '#/', { locale: 'es' })
  await see(page, says.offer)
  expect([await pageLanguage(page), await page.locator('[data-key=ñ]').count()]).toEqual(['en', 0])
  await page.reload()
  await go(page, '#/settings')
  expect(await page.getByText(says.offer).count()).toBe(0)

  const willing = await openWith(app, entriesOf([wonOn(TODAY - 1)]), '#/', { locale: 'es' })
  await press(willing, says.accept)
  await willing.waitForSelector('html[lang=es] [data-key=ñ]')
})

test('each language is offered under its own name, and the words can differ from the interface', async () => {
  const { language: says } = await textIn('es')
  const page = await app.open('#/settings')
  const chooser = page.getByLabel('Language', { exact: true })
  expect(await chooser.locator('option').allTextContents()).toEqual(
    LANGUAGES.filter(hasText).map((language) => languageTraits(language).name),
  )
  await chooser.selectOption('es')
  await page.getByText(says.otherWords).tap()
  expect(await page.getByLabel(says.words, { exact: true }).inputValue()).toBe('es')
  await page.getByLabel(says.words, { exact: true }).selectOption('en')
  await go(page, '#/')
  await page.reload()
  await page.waitForSelector('[data-board]')
  expect([await pageLanguage(page), await page.locator('[data-key=ñ]').count()]).toEqual(['es', 0])
})
