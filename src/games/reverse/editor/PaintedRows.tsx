import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { MAX_REVERSE_ROWS } from '../../../core/reverse-round.ts'
import { type Clues, isSolved } from '../../../core/score.ts'
import { POSITIONS, type Word } from '../../../core/word.ts'
import { text } from '../../../text/text.ts'
import { BoardRow, TileBoard } from '../../../ui/Board.tsx'
import { nextClue, RemoveRowButton } from '../../../ui/painting.tsx'

interface Props {
  readonly rows: readonly Clues[]
  readonly words: readonly Word[]
  readonly onPaint: (rows: readonly Clues[]) => void
}

const BLANK_ROW: Clues = POSITIONS.map(() => 'absent')

export function PaintedRows({ rows, words, onPaint }: Props): VNode {
  const { reverseEditor: editor } = text
  const last = rows.at(-1)
  // A new row goes above the answer's own.
  const end = last && isSolved(last) ? rows.length - 1 : rows.length
  const [removals, setRemovals] = useState<readonly Record<'before' | 'after', readonly Clues[]>[]>([])
  const remove = (row: number): void => {
    const after = rows.toSpliced(row, 1)
    setRemovals([...removals, { before: rows, after }])
    onPaint(after)
  }
  // A removal can be undone for as long as the rows are as it left them.
  const removal = removals.findLast(({ after }) => after.join() === rows.join())
  return (
    <div class="field painted">
      <p>
        <b>{rows.length > 0 ? editor.rows : editor.paintRows}</b>{' '}
        {rows.length > 0 && <span class="quiet small">{editor.tapTile}</span>}
      </p>
      <TileBoard label={editor.board}>
        {rows.map((clues, row) => (
          <div key={row} class="painted-row">
            <BoardRow
              label={editor.row(row)}
              tiles={clues.map((state, position) => ({ state, letter: words[row]?.charAt(position) ?? '' }))}
              onTap={(tapped) =>
                onPaint(
                  rows.with(
                    row,
                    clues.map((clue, at) => (at === tapped ? nextClue(clue) : clue)),
                  ),
                )
              }
            />
            <RemoveRowButton row={row} onRemove={() => remove(row)} />
          </div>
        ))}
      </TileBoard>
      <div class="actions">
        <button
          type="button"
          class="button"
          disabled={end >= MAX_REVERSE_ROWS}
          onClick={() => onPaint(rows.toSpliced(end, 0, BLANK_ROW))}
        >
          {editor.addRow}
        </button>
        {removal && (
          <button type="button" class="button plain" onClick={() => onPaint(removal.before)}>
            {text.reverse.tools.undo}
          </button>
        )}
      </div>
    </div>
  )
}
