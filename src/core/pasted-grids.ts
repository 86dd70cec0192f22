import { type PastedLine, type PastedTile, readPastedLine } from './pasted-line.ts'
import { MAX_REVERSE_ROWS } from './reverse-round.ts'
import type { Clues } from './score.ts'
import { WORD_LENGTH } from './word.ts'

export const MAX_PASTE_BYTES = 2 ** 20

const MAX_HEADING_LENGTH = 80
/** "Wordle 1,234 3/6", with any separator in the number, or our own Reverse heading. */
const HEADING =
  /\p{L}\s#?(?:(\d{1,3}[,.'’\s]\d{3}|\d{1,6})\D{1,8}?)?[1-6X]\/6(?!\d)|Fivefold Reverse (\d{1,6})?/iu

export interface PastedGrid {
  /** With the answer's own row, if the grid ends in one. */
  readonly rows: readonly Clues[]
  /** The line that names the result, which in a chat also names its sender. Empty if there is none. */
  readonly heading: string
  readonly number: number | undefined
}

export type PasteFault =
  | { kind: 'too-long' }
  | { kind: 'no-grid' }
  | { kind: 'row-length'; row: number; length: number }
  | { kind: 'other-colour'; row: number }
  | { kind: 'impossible-row'; row: number }
  | { kind: 'too-many-rows'; rows: number }

export type Pasted = { kind: 'grids'; grids: PastedGrid[] } | PasteFault

/** Neighbouring rows, before they are known to be a grid of this game. */
interface Block {
  readonly rows: (readonly PastedTile[])[]
  readonly script: PastedLine['script']
  readonly heading: RegExpExecArray | undefined
}

export function isTooLongToPaste(text: string): boolean {
  return text.length > MAX_PASTE_BYTES || new TextEncoder().encode(text).length > MAX_PASTE_BYTES
}

/** Every grid in a share text or a whole chat. Other games' grids are passed over, unless there is nothing else. */
export function readPastedGrids(text: string): Pasted {
  if (isTooLongToPaste(text)) return { kind: 'too-long' }
  const blocks = blocksOf(text)
  const grids = blocks.filter((block) => !faultOf(block)).map(gridOf)
  if (grids.length > 0) return { kind: 'grids', grids }
  const likeliest = blocks.find((block) => block.heading) ?? blocks[0]
  return (likeliest && faultOf(likeliest)) ?? { kind: 'no-grid' }
}

function blocksOf(text: string): Block[] {
  const blocks: Block[] = []
  let open: Block | undefined
  let heading: RegExpExecArray | undefined
  let anyProse = false
  for (const lineText of text.split(/\r\n|[\n\r\u2028\u2029]/)) {
    const { rows, script, hasProse } = readPastedLine(lineText)
    const newHeading = hasProse ? HEADING.exec(lineText) : null
    heading = newHeading ?? heading
    anyProse ||= hasProse
    // Some apps put a blank line after every row, so a gap ends only a grid that is full.
    const isFull = open && open.rows.length >= MAX_REVERSE_ROWS
    const isGap = rows.length === 0
    if (newHeading || (isGap && hasProse) || (isFull && (isGap || hasProse))) open = undefined
    for (const row of rows) {
      if (open?.script !== script) {
        open = { rows: [], script, heading }
        blocks.push(open)
        heading = undefined
      }
      open.rows.push(row)
      if (isAll('correct', row)) open = undefined
    }
  }
  // Among sentences, a line of dashes or dots is punctuation.
  const isPunctuation = ({ script, rows }: Block): boolean =>
    script === 'letters' && rows.every((row) => isAll('absent', row))
  return anyProse ? blocks.filter((block) => !isPunctuation(block)) : blocks
}

function faultOf({ rows }: Block): PasteFault | undefined {
  for (const [row, tiles] of rows.entries()) {
    if (tiles.length !== WORD_LENGTH) return { kind: 'row-length', row, length: tiles.length }
    if (tiles.includes('other')) return { kind: 'other-colour', row }
    const unplaced = tiles.filter((tile) => tile !== 'correct')
    if (unplaced.length === 1 && unplaced[0] === 'present') return { kind: 'impossible-row', row }
  }
  const unsolved = rows.filter((row) => !isAll('correct', row)).length
  return unsolved > MAX_REVERSE_ROWS ? { kind: 'too-many-rows', rows: unsolved } : undefined
}

function gridOf({ rows, heading }: Block): PastedGrid {
  const digits = (heading?.[1] ?? heading?.[2])?.replace(/\D/g, '')
  const end = heading ? heading.index + heading[0].length : 0
  return {
    rows: rows.map((row) => row.filter((tile) => tile !== 'other')),
    heading:
      heading?.input
        .slice(Math.max(0, end - MAX_HEADING_LENGTH), end)
        .replace(/^[>\s]+/, '')
        .trim() ?? '',
    number: digits ? Number(digits) : undefined,
  }
}

function isAll(tile: PastedTile, row: readonly PastedTile[]): boolean {
  return row.every((other) => other === tile)
}
