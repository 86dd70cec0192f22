import { readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { expect, inject, test } from 'vitest'
import { useApp } from './harness/app.ts'
import { boardClues, boardWords } from './harness/play.ts'

const app = useApp()

/** Built files are named by their hashes, so the list is known by its first word, packed. */
const onAcceptedWords = (handle) => (context) =>
  context.route('**/assets/*.js', async (route) => {
    const script = readFileSync(join(inject('build'), 'assets', basename(route.request().url())), 'utf8')
    return /\WAahed/.test(script) ? handle(route) : route.continue()
  })

test('the board takes letters before the accepted words have come, and an Enter waits for them', async () => {
  let release: () => void
  const released = new Promise((resolve) => {
    release = resolve
  })
  const before = onAcceptedWords((route) => released.then(() => route.continue()))
  const page = await app.open('#/', { before })
  await page.keyboard.type('crane\nmoist\n')
  expect([await boardWords(page), await boardClues(page)]).toEqual([['crane'], []])
  release()
  await expect.poll(() => boardClues(page)).toHaveLength(2)
  expect(await boardWords(page)).toEqual(['crane', 'moist'])
})

test('if they cannot be downloaded, the page says so in place of a board that takes no word', async () => {
  const before = onAcceptedWords((route) => route.abort())
  const page = await app.open('#/', { before, expectsErrors: true })
  await page.getByRole('alert').filter({ hasText: 'not on your device yet' }).waitFor()
  expect(await page.locator('[data-board]').count()).toBe(0)
})
