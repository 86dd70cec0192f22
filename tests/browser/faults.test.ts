import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, inject, test } from 'vitest'
import { go, useApp, watchErrors } from './harness/app.ts'
import { alertText } from './harness/play.ts'
import { filesHolding } from './harness/stored.ts'
import { untilIdle } from './harness/waiting.ts'

const app = useApp()
const build = inject('build')

async function openWatched(route, options = {}) {
  let errors = []
  const before = async (context) => {
    errors = watchErrors(context)
    await options.before?.(context)
  }
  const page = await app.open(route, { ...options, before, expectsErrors: true })
  return { page, logged: () => errors.join('\n') }
}

async function solve(page, answer) {
  await page.getByLabel('Answer', { exact: true }).fill(answer)
  await page.getByLabel('Grid', { exact: true }).fill('⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩')
}

test('a page whose code throws as it loads is called a fault, and logged', async () => {
  const host = await app.ownHost()
  host.fail(filesHolding(build, 'best-streak'), (response, path) =>
    response
      .writeHead(200, { 'Content-Type': 'text/javascript' })
      .end(`${readFileSync(join(build, path))};throw new TypeError('injected')`),
  )
  const { page, logged } = await openWatched('#/', { host })
  await go(page, '#/stats')
  expect(await alertText(page)).toMatch(/fault of its own.*injected/)
  await expect.poll(logged).toContain('injected')
})

test('a puzzle whose making throws is called a fault, and logged', async () => {
  const { page, logged } = await openWatched('#/help')
  await page.evaluate(() => {
    Math.random = () => {
      throw new TypeError('injected')
    }
  })
  await go(page, '#/guess/practice')
  expect(await alertText(page)).toMatch(/fault of its own.*injected/)
  await expect.poll(logged).toContain('injected')
})

test('after the worker has died without a word, the next job is done by a new one', async () => {
  const page = await app.open('#/solver/reverse')
  await solve(page, 'apple')
  const row = page.locator('[data-solver-row]').first()
  await row.waitFor()
  await untilIdle(page)
  const before = await row.getAttribute('data-count')
  await page.workers()[0].evaluate(() => void setTimeout(close))
  await expect.poll(() => page.workers().length).toBe(0)
  await solve(page, 'fuzzy')
  await expect.poll(() => row.getAttribute('data-count'), { timeout: 40_000 }).not.toBe(before)
})
