import type { ComponentChildren, Ref, VNode } from 'preact'
import type { Status } from '../core/origin.ts'
import type { Rule } from '../core/rules.ts'
import { WORD_LENGTH } from '../core/word.ts'
import { Tile, type TileView } from './Tile.tsx'
import './Board.css'

interface BoardProps {
  readonly label: string
  /** Only for the board in play, which grows to fill its room. Elsewhere, `--tile` sets the size. */
  readonly play?: { readonly status: Status; readonly rule: Rule; readonly heightInRows: number }
  readonly children: ComponentChildren
}

export function Board({ label, play, children }: BoardProps): VNode {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a board is not a set of form fields
    <div
      class="board"
      role="group"
      aria-label={label}
      data-board={play && ''}
      data-status={play?.status}
      data-rule={play?.rule}
      style={play && `--rows:${play.heightInRows};--columns:${WORD_LENGTH}`}
      onKeyDown={moveFocus}
    >
      {children}
    </div>
  )
}

const ARROW_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -WORD_LENGTH,
  ArrowDown: WORD_LENGTH,
}

/** Tab stops once in a row; the arrow keys reach the other tiles. */
function moveFocus(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const step = ARROW_STEPS[event.key]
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
  readonly ref?: Ref<HTMLDivElement> | undefined
}

export function BoardRow({ label, tiles, class: name = '', onTap, ref }: RowProps): VNode {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a row is not a set of form fields
    <div ref={ref} class={`row ${name}`} role="group" aria-label={label} data-row="">
      {tiles.map((tile, position) => (
        <Tile key={position} {...tile} isTabStop={position === 0} onTap={onTap && (() => onTap(position))} />
      ))}
    </div>
  )
}

/** Says no. It is started from code so that a second refusal shakes again. */
export function shake(row: Element | null | undefined): void {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return
  row?.animate({ translate: ['0', '-7px', '6px', '-4px', '2px', '0'] }, 320)
}
