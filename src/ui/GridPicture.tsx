import type { VNode } from 'preact'
import type { Clues } from '../core/score.ts'
import './GridPicture.css'

interface Props {
  readonly rows: readonly Clues[]
  /** Empty rows are drawn up to this many. */
  readonly height?: number
  /** Of a row, for when there is none to measure. */
  readonly length?: number
}

/**
 * A grid without its letters. `--cell` sets the size of a square. It is decoration, so put the result beside it
 * in words. A clue differs in shape as well as colour: ✓ is square, ↔ round, and × small.
 */
export function GridPicture({ rows, height = rows.length, length = rows[0]?.length ?? 5 }: Props): VNode {
  const lines = Math.max(height, rows.length)
  return (
    <svg
      class="grid-picture"
      style={`--across:${length};--down:${lines}`}
      viewBox={`0 0 ${length * 10} ${lines * 10}`}
      aria-hidden="true"
    >
      {Array.from({ length: lines * length }, (_, cell) => {
        const [row, position] = [Math.floor(cell / length), cell % length]
        const clue = rows[row]?.[position]
        const inset = clue === 'absent' ? 1.4 : clue ? 0.6 : 1
        return (
          <rect
            key={cell}
            data-state={clue}
            x={position * 10 + inset}
            y={row * 10 + inset}
            width={10 - 2 * inset}
            height={10 - 2 * inset}
            rx={clue === 'present' ? 5 : 2}
          />
        )
      })}
    </svg>
  )
}
