import { CLUE_SYMBOLS } from '../../../src/core/clue-names.ts'
import { untilRedrawn } from './waiting.ts'

export async function typeWords(page, ...words) {
  await page.waitForFunction(() => document.querySelector('[data-board]')?.checkVisibility())
  for (const word of words) {
    await page.keyboard.type(word)
    await page.keyboard.press('Enter')
  }
  if (words.length > 0) await untilJudged(page)
}

export async function tapWords(page, ...words) {
  const [first, ...rest] = words.flatMap((word) => [...word, 'enter'])
  await page.tap(`[data-key=${first}]`)
  // A game's keys never move, and aiming at one costs six times as much as the tap. The solver's keys do move.
  const middles = await page.locator('.play [data-key]').evaluateAll((keys) =>
    Object.fromEntries(
      keys.map((key) => {
        const { x, y, width, height } = key.getBoundingClientRect()
        return [key.dataset.key, [x + width / 2, y + height / 2]]
      }),
    ),
  )
  for (const key of rest)
    await (middles[key] ? page.touchscreen.tap(...middles[key]) : page.tap(`[data-key=${key}]`))
  await untilRedrawn(page)
  await untilJudged(page)
}

/** An empty board of Guess is drawn before its accepted words have come, and holds an Enter until they do. */
async function untilJudged(page) {
  await page.waitForFunction(() => {
    const clue = '[data-board] :is([data-state=correct], [data-state=present], [data-state=absent])'
    const refusal = '.note [role=alert]:not(:empty)'
    return !document.querySelector('[data-board]') || document.querySelector(`${clue}, ${refusal}`) !== null
  })
}

/** The letters in each row of the board that has any. */
export async function boardWords(page) {
  return (await readRows(page, 'letter')).map((letters) => letters.join('')).filter(Boolean)
}

/** The clues of each row that has any, as symbols. */
export async function boardClues(page) {
  const rows = await readRows(page, 'state')
  return rows.map((states) => states.map((state) => CLUE_SYMBOLS[state] ?? '').join('')).filter(Boolean)
}

export function boardStatus(page) {
  return page.getAttribute('[data-board]', 'data-status')
}

export async function alertText(page) {
  return (await page.getByRole('alert').allTextContents()).join('')
}

function readRows(page, field) {
  return page
    .locator('[data-board]')
    .evaluate(
      (board, field) =>
        [...board.querySelectorAll('[data-row]')].map((row) =>
          [...row.querySelectorAll('[data-tile]')].map((tile) => tile.dataset[field]),
        ),
      field,
    )
}
