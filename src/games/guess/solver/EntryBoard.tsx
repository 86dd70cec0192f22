import type { VNode } from 'preact'
import { draftText } from '../../../core/draft.ts'
import { MAX_GUESSES } from '../../../core/guess-round.ts'
import { isSolved } from '../../../core/score.ts'
import { text } from '../../../text/text.ts'
import { BoardRow, TileBoard } from '../../../ui/Board.tsx'
import { RemoveRowButton } from '../../../ui/painting.tsx'
import { scoredTiles, typedTiles } from '../../../ui/Tile.tsx'
import type { TilePlace } from '../../../worker/guess-jobs.ts'
import type { Entries } from './entries.ts'

interface Props {
  readonly entries: Entries
  readonly clashing: readonly TilePlace[]
  readonly onTap: (tile: TilePlace) => void
  readonly onRemove: (row: number) => void
}

export function EntryBoard({ entries: { rows, draft }, clashing, onTap, onRemove }: Props): VNode {
  const isOver = rows.length >= MAX_GUESSES || rows.some(({ clues }) => isSolved(clues))
  return (
    <TileBoard label={text.solver.board}>
      {rows.map((row, index) => (
        <div key={index} class="entry">
          <BoardRow
            label={text.solver.row(index + 1)}
            tiles={scoredTiles(row).map((tile, position) => ({
              ...tile,
              mark: clashing.some((clash) => clash.row === index && clash.position === position)
                ? 'wrong'
                : undefined,
            }))}
            onTap={(position) => onTap({ row: index, position })}
          />
          <RemoveRowButton row={index} onRemove={() => onRemove(index)} />
        </div>
      ))}
      {(!isOver || draftText(draft)) && (
        // A new element for each row, or a screen reader hears the letters of the last as deleted.
        <div key={`after ${rows.length}`} class="entry">
          <BoardRow
            class="typing"
            label={text.solver.row(rows.length + 1)}
            tiles={typedTiles(draft)}
            onTap={(position) => onTap({ row: rows.length, position })}
          />
        </div>
      )}
    </TileBoard>
  )
}
