import { expect } from 'vitest'
import { score } from '../../../src/core/score.ts'
import { gridText } from '../../../src/core/share-text.ts'
import { press } from './history.ts'
import { untilIdle } from './waiting.ts'

export const result = (heading, words, answer = 'apple') =>
  `${heading} ${words.length + 1}/6\n\n${gridText(
    [...words, answer].map((word) => score(word, answer)),
    'light',
  )}`
export const said = (sender, text) => `[25/12/2026, 07:40:11] ${sender}: ${text}\n`

export const field = (page, name) => page.getByLabel(name, { exact: true })
/** The line that tells of a change comes once it is saved, and moves the table and the focus. */
export async function expectTable(page, rows) {
  await expect
    .poll(() =>
      page
        .locator('[data-player]')
        .evaluateAll((all) => all.map(({ dataset }) => `${dataset.name} ${dataset.played} ${dataset.mean}`)),
    )
    .toEqual(rows)
  await untilIdle(page)
}
export const openPlayer = (page, name) => page.locator(`[data-name="${name}"] button`).click()
export async function editPlayer(page, name) {
  await press(page, 'Edit group')
  await press(page, `Edit ${name}`)
}
export const enter = (page, name) => page.getByRole('button', { name, exact: true }).press('Enter')

export async function add(page, text) {
  await field(page, 'Chat').fill(text)
  await press(page, 'Add results')
  await page.waitForSelector('[data-player]')
  await untilIdle(page)
}
