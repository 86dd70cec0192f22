import type { VNode } from 'preact'
import { findingsOf } from '../../core/boards-findings.ts'
import type { Row } from '../../core/score.ts'
import { POSITIONS } from '../../core/word.ts'
import { text } from '../../text/text.ts'
import { ClueSymbol } from '../../ui/Icon.tsx'
import type { Solving } from './solving.ts'
import './BoardPicker.css'

/** Every board at a glance, in view however far the boards have scrolled. A button puts the keyboard on one. */
export function BoardPicker({ solving }: { solving: Solving }): VNode {
  const { screen } = text.boards
  const chosen = solving.chosen.value?.index
  return (
    <fieldset class="board-picker" aria-label={screen.picker}>
      {solving.boards.value.map(({ index, status, rows }) => (
        <button
          key={index}
          type="button"
          disabled={status !== 'playing'}
          aria-pressed={index === chosen}
          aria-label={
            status === 'won' ? screen.solvedBoard(index + 1) : screen.openBoard(index + 1, findingsOf(rows))
          }
          onClick={() => solving.choose(index === chosen ? undefined : index)}
        >
          <span data-state={status === 'won' ? 'correct' : undefined}>
            {index + 1}
            {status === 'won' ? <ClueSymbol clue="correct" /> : <Gauge rows={rows} />}
          </span>
        </button>
      ))}
    </fieldset>
  )
}

/** How near a board is: a mark for each letter placed, and then for each other letter found. */
function Gauge({ rows }: { rows: readonly Row[] }): VNode {
  const { placed, unplaced } = findingsOf(rows)
  const clues = [...placed.filter(Boolean).map(() => 'correct'), ...unplaced.map(() => 'present')]
  return (
    <span class="gauge">
      {POSITIONS.map((at) => (
        <i key={at} data-found={clues[at]} />
      ))}
    </span>
  )
}
