import type { VNode } from 'preact'
import { resultOf } from '../../core/result.ts'
import type { Round } from '../../core/round.ts'
import { type Clue, type Clues, isSolved } from '../../core/score.ts'
import { traitsOf, type Variant } from '../../core/variant.ts'
import { GridPicture } from '../../ui/GridPicture.tsx'

const ROWS = 4

/** A game's small picture, which fills in as it is played: its last rows, or a square for each board. */
export function GamePicture({ variant, round }: { variant: Variant; round: Round | undefined }): VNode {
  const { game, length, boards } = traitsOf(variant)
  const grids = round ? resultOf(round).grids : []
  if (boards) {
    return (
      <span class="game-picture boards-picture" data-boards={boards}>
        {Array.from({ length: boards }, (_, board) => (
          <i key={board} data-state={grids[board]?.some(isSolved) ? 'correct' : undefined} />
        ))}
      </span>
    )
  }
  const played = grids[0] ?? []
  // Reverse starts from its answer, at the foot.
  const answer: Clues = Array<Clue>(length).fill('correct')
  const rows = game === 'reverse' ? [...Array<Clues>(ROWS).fill([]), ...played, answer] : played
  return (
    <span class="game-picture">
      <GridPicture rows={rows.slice(-ROWS)} height={ROWS} length={length} />
    </span>
  )
}
