import { CLUE_SYMBOLS } from '../../../src/core/clue-names.ts'

export async function typeWords(page, ...words) {
  await page.waitForSelector('[data-board]')
  for (const word of words) {
    await page.keyboard.type(word)
    await page.keyboard.press('Enter')
  }
}

export async function tapWords(page, ...words) {
  for (const word of words) for (const key of [...word, 'enter']) await page.tap(`[data-key=${key}]`)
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
