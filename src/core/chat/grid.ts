import type { PastedLine, PastedTile } from '../pasted-line.ts'
import { MAX_REVERSE_ROWS } from '../reverse-round.ts'
import type { Clues } from '../score.ts'

export type TileRow = readonly PastedTile[]

export type GridFault =
  | { kind: 'row-length'; row: number; length: number }
  | { kind: 'other-colour'; row: number }
  | { kind: 'impossible-row'; row: number }
  | { kind: 'too-many-rows'; rows: number }
  | { kind: 'several-boards'; boards: number }
  | { kind: 'other-game'; name: string }

/** Neighbouring rows, before they are known to be a grid. */
export interface Block {
  readonly rows: TileRow[]
  readonly script: PastedLine['script']
  isAllHearts: boolean
}

/** A row of one heart, above or below a grid of squares, is a cheer and no part of it. */
export function continues(block: Block, row: TileRow, { script, isAllHearts }: Omit<Block, 'rows'>): boolean {
  if (block.script !== script) return false
  if (block.isAllHearts === isAllHearts) return true
  return !(isAllHearts ? [row] : block.rows).every(isOneColour)
}

export type Grid = { kind: 'grid'; rows: readonly Clues[] } | GridFault

/** The rows as the clues of one board of `width` letters, or why they cannot be. */
export function gridOf(rows: readonly TileRow[], width: number): Grid {
  for (const [row, tiles] of rows.entries()) {
    if (tiles.length !== width) return { kind: 'row-length', row, length: tiles.length }
    if (tiles.includes('other')) return { kind: 'other-colour', row }
    const unplaced = tiles.filter((tile) => tile !== 'correct')
    if (unplaced.length === 1 && unplaced[0] === 'present') return { kind: 'impossible-row', row }
  }
  const unsolved = rows.filter((row) => !isAll('correct', row)).length
  if (unsolved > MAX_REVERSE_ROWS) return { kind: 'too-many-rows', rows: unsolved }
  return { kind: 'grid', rows: rows.map((row) => row.filter((tile) => tile !== 'other')) }
}

export function isAll(tile: PastedTile | undefined, row: TileRow): boolean {
  return row.every((other) => other === tile)
}

export function isOneColour(row: TileRow): boolean {
  return isAll(row[0], row)
}
