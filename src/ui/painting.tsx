import type { VNode } from 'preact'
import { CLUES, type Clue } from '../core/score.ts'
import { text } from '../text/text.ts'
import { Icon } from './Icon.tsx'

// For boards whose clues the player sets: both solvers' and the Reverse maker's.

/** What a tap turns a tile into. */
export function nextClue(clue: Clue): Clue {
  return CLUES[CLUES.indexOf(clue) + 1] ?? 'absent'
}

export function RemoveRowButton({ row, onRemove }: { row: number; onRemove: () => void }): VNode {
  return (
    <button
      type="button"
      class="button plain"
      aria-label={text.play.board.removeRow(row + 1)}
      onClick={onRemove}
    >
      <Icon path="M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13" />
    </button>
  )
}
