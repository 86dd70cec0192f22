import type { ComponentChildren, VNode } from 'preact'
import type { Status } from '../core/origin.ts'
import type { Rule } from '../core/rules.ts'
import { Tile, type TileView } from './Tile.tsx'
import './Board.css'

interface BoardProps {
  readonly label: string
  /** Only for the board in play, which grows to fill its room. Elsewhere, `--tile` sets the size. */
  readonly play?: {
    readonly status: Status
    readonly rule: Rule
    readonly heightInRows: number
    readonly length: number
  }
  readonly children: ComponentChildren
}

export function TileBoard({ label, play, children }: BoardProps): VNode {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a board is not a set of form fields
    <div
      class="board"
      role="group"
      aria-label={label}
      data-board={play && ''}
      data-status={play?.status}
      data-rule={play?.rule}
      style={play && `--rows:${play.heightInRows};--columns:${play.length}`}
      onKeyDown={moveFocus}
    >
      {children}
    </div>
  )
}

/** Tab stops once in a row; the arrow keys reach the other tiles. */
function moveFocus(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const length = (event.target as Element).parentElement?.childElementCount ?? 0
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -length, ArrowDown: length }[event.key]
  if (!step) return
  const tiles = [...event.currentTarget.querySelectorAll<HTMLElement>('button.tile')]
  const from = tiles.indexOf(event.target as HTMLElement)
  if (from < 0) return
  event.preventDefault()
  tiles[from + step]?.focus()
}

interface RowProps {
  readonly label: string
  readonly tiles: readonly TileView[]
  /** `typing` pops each new letter, `unfolding` reveals the clues in turn, `winning` adds a hop. */
  readonly class?: string | undefined
  readonly onTap?: ((position: number) => void) | undefined
  /** Whether Tab stops at its first tile. The arrow keys reach the row either way. */
  readonly isTabStop?: boolean
}

export function BoardRow({ label, tiles, class: name = '', onTap, isTabStop = true }: RowProps): VNode {
  // A row still to come has nothing to say, and a reader would say "Empty" for each tile.
  const isSpare = !onTap && tiles.every(({ state }) => state === 'empty')
  return (
    // biome-ignore lint/a11y/useSemanticElements: a row is not a set of form fields
    <div
      class={`row ${name}`}
      role="group"
      aria-label={label}
      aria-hidden={isSpare || undefined}
      translate={false}
      data-row=""
    >
      {tiles.map((tile, position) => (
        <Tile
          key={position}
          {...tile}
          isTabStop={isTabStop && position === 0}
          onTap={onTap && (() => onTap(position))}
        />
      ))}
    </div>
  )
}

/** Says no. It is started from code so that a second refusal shakes again. */
export function shake(row: Element): void {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return
  row.animate({ translate: ['0', '-7px', '6px', '-4px', '2px', '0'] }, 320)
}
