import type { Filling } from '../../core/reverse-round.ts'
import { type Letter, POSITIONS, WORD_LENGTH } from '../../core/word.ts'

/** The letter in each tile of a row, or ''. */
export type Letters = readonly Letter[]

/** The tile that the next letter goes into. After a row's last letter, `position` is one past its end. */
export interface Cursor {
  readonly row: number
  readonly position: number
}

const BLANK = '.'

/** What each row shows: its word, or else its draft. `text` is from `draftText`. */
export function lettersOf(filling: Filling, text: string): Letters[] {
  const drafts = text.split(' ')
  return filling.map((word, row) =>
    POSITIONS.map((position) => (word ?? drafts[row] ?? '').charAt(position).replace(BLANK, '')),
  )
}

/** The letters of the rows that hold no word. Empty if there are none. */
export function draftText(filling: Filling, rows: readonly Letters[]): string {
  const drafts = rows.map((letters, row) =>
    filling[row] ? '' : letters.map((letter) => letter || BLANK).join(''),
  )
  return drafts.some((draft) => /[a-z]/.test(draft)) ? drafts.join(' ') : ''
}

/** The start of a row, or where its draft leaves off. */
export function cursorIn(row: number, letters: Letters | undefined): Cursor {
  const blank = letters?.indexOf('') ?? 0
  return { row, position: blank < 0 ? WORD_LENGTH : blank }
}

/** The next open row below `row`, or else the nearest above it. */
export function nextOpenRow(filling: Filling, row: number): number {
  const below = filling.indexOf(undefined, row)
  return below >= 0 ? below : Math.max(0, filling.lastIndexOf(undefined))
}
