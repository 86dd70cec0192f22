import type { VNode } from 'preact'
import { type Length, positionsOf } from '../core/word.ts'
import './Tile.css'
import './FieldTiles.css'

interface Props {
  readonly letters: string
  readonly lengths: readonly Length[]
  /** The field's caret or selection, counted in tiles. */
  readonly selection: readonly [from: number, to: number]
}

/** The face of a word's field: a tile for each letter, and a dashed one for each that it may do without. */
export function FieldTiles({ letters, lengths, selection: [from, to] }: Props): VNode {
  const length = Math.max(...lengths)
  const caret = Math.min(from, length - 1)
  return (
    <div class="field-tiles" style={`--columns:${length}`} aria-hidden="true" translate={false}>
      {positionsOf({ length }).map((position) => (
        <span
          key={position}
          class="tile"
          data-state={letters[position] ? 'typed' : 'empty'}
          data-optional={position >= Math.min(...lengths) || undefined}
          data-selected={position === caret || (from <= position && position < to) || undefined}
        >
          {letters[position]?.toUpperCase()}
        </span>
      ))}
    </div>
  )
}
