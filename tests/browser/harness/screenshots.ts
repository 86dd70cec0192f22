import { scoredRow } from '../../../src/core/score.ts'
import { FONTS, paint, THEMES } from '../../vision/paint.ts'

/** It hides the middle of the first row. */
export const TOAST = { kind: 'toast', width: 70, y: 2 }

/** A made-up phone screenshot of a game, as a file to pick. */
export function screenshotOf(guesses, { answer = guesses.split(' ').at(-1), ...scene } = {}) {
  const rows = guesses.split(' ').map((word) => scoredRow(word, answer))
  const canvas = paint({ rows, theme: THEMES.light, font: FONTS[0], frame: 'phone', scale: 2, ...scene })
  return { name: 'game.png', mimeType: 'image/png', buffer: canvas.toBuffer('image/png') }
}

export function pickScreenshot(page, file) {
  return page.getByLabel('Screenshot', { exact: true }).setInputFiles(file)
}
