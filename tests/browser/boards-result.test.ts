import { expect, test } from 'vitest'
import { boardsAnswers } from '../words/english.ts'
import { SIZES, TODAY, useApp } from './harness/app.ts'
import { spilling } from './harness/overlaps.ts'
import { typeWords } from './harness/play.ts'
import { untilRedrawn } from './harness/waiting.ts'

const app = useApp()

test('an answer and the guess that found it fit their chip, on a small phone either way up', async () => {
  const page = await app.open('#/boards-8')
  await typeWords(page, 'fuzzy', 'vivid', 'mamma', 'queue', 'jiffy', ...boardsAnswers(TODAY, 8))
  await page.waitForSelector('.boards-answers')
  await page
    .locator('.boards-answers b')
    .last()
    .evaluate((word) => word.replaceChildren('WOMAN'))
  for (const viewport of [{ width: 568, height: 320 }, ...SIZES]) {
    await page.setViewportSize(viewport)
    await untilRedrawn(page)
    expect.soft(await spilling(page, '.boards-answers > li')).toEqual([])
  }
})
