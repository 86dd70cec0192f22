import type { VNode } from 'preact'
import { MAX_REVERSE_ROWS } from '../../../core/reverse-round.ts'
import { CLUES, type Clue, type Clues, isSolved } from '../../../core/score.ts'
import { POSITIONS, type Word } from '../../../core/word.ts'
import { Board, BoardRow } from '../../../ui/Board.tsx'
import { Icon } from '../../../ui/Icon.tsx'

interface Props {
  readonly rows: readonly Clues[]
  readonly words: readonly Word[]
  readonly onPaint: (rows: readonly Clues[]) => void
}

const BLANK_ROW: Clues = POSITIONS.map(() => 'absent')

const clueAfter = (clue: Clue): Clue => CLUES[CLUES.indexOf(clue) + 1] ?? 'absent'

export function PaintedRows({ rows, words, onPaint }: Props): VNode {
  const last = rows.at(-1)
  // A new row goes above the answer's own.
  const end = last && isSolved(last) ? rows.length - 1 : rows.length
  return (
    <div class="field painted">
      <p>
        <b>{rows.length > 0 ? 'Rows' : 'Or paint the rows'}</b>{' '}
        {rows.length > 0 && <span class="quiet small">Tap a tile to change its clue.</span>}
      </p>
      <Board label="Rows of clues">
        {rows.map((clues, row) => (
          <div key={row} class="painted-row">
            <BoardRow
              label={`Row ${row + 1}`}
              tiles={clues.map((state, position) => ({ state, letter: words[row]?.charAt(position) ?? '' }))}
              onTap={(tapped) =>
                onPaint(
                  rows.with(
                    row,
                    clues.map((clue, at) => (at === tapped ? clueAfter(clue) : clue)),
                  ),
                )
              }
            />
            <button
              type="button"
              class="button plain"
              aria-label={`Remove row ${row + 1}`}
              onClick={() => onPaint(rows.toSpliced(row, 1))}
            >
              <Icon path="M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13" />
            </button>
          </div>
        ))}
      </Board>
      <button
        type="button"
        class="button"
        disabled={end >= MAX_REVERSE_ROWS}
        onClick={() => onPaint(rows.toSpliced(end, 0, BLANK_ROW))}
      >
        Add a row
      </button>
    </div>
  )
}
