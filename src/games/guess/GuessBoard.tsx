import type { VNode } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import { MAX_GUESSES } from '../../core/guess-round.ts'
import type { Status } from '../../core/origin.ts'
import { reasonFor } from '../../core/reason.ts'
import { isSolved, type Row } from '../../core/score.ts'
import { Board, BoardRow } from '../../ui/Board.tsx'
import { scoredTiles, type TileView, typedTiles } from '../../ui/Tile.tsx'
import type { Guessing } from './use-guess.ts'

interface Props {
  readonly guessing: Guessing
  readonly rows: readonly Row[]
  readonly status: Status
}

export function GuessBoard({ guessing, rows, status }: Props): VNode {
  // Rows that were there when the page opened do not unfold again.
  const [savedRows] = useState(rows.length)
  const { round, topic } = guessing
  return (
    <Board label="Board" play={{ status, rule: round.rule, heightInRows: MAX_GUESSES }}>
      {Array.from({ length: MAX_GUESSES }, (_, index) => (
        <GuessRow
          key={index}
          index={index}
          row={rows[index]}
          isNew={index >= savedRows}
          isTyping={index === rows.length && status === 'playing'}
          picked={topic?.kind === 'tile' && topic.row === index ? topic.position : undefined}
          guessing={guessing}
        />
      ))}
    </Board>
  )
}

interface RowProps {
  readonly index: number
  readonly row: Row | undefined
  readonly isNew: boolean
  readonly isTyping: boolean
  readonly picked: number | undefined
  readonly guessing: Guessing
}

/** A letter draws only the row in play, and a guess only the rows that change. */
function GuessRow({ index, row, isNew, isTyping, picked, guessing }: RowProps): VNode {
  const typed = isTyping ? guessing.draft.value : ''
  return useMemo(() => {
    const label = `Row ${index + 1}`
    if (!row) {
      return (
        <BoardRow
          ref={isTyping ? guessing.typingRow : undefined}
          label={label}
          class={isTyping ? 'typing' : 'spare'}
          tiles={typedTiles(typed)}
        />
      )
    }
    return (
      <BoardRow
        label={`${label}, ${row.word.toUpperCase()}`}
        class={isNew ? `unfolding ${isSolved(row.clues) ? 'winning' : ''}` : ''}
        tiles={picked === undefined ? scoredTiles(row) : markedTiles(row, picked)}
        onTap={(position) => guessing.askWhy(index, position)}
      />
    )
  }, [row?.word, isTyping, typed, picked])
}

function markedTiles(row: Row, picked: number): TileView[] {
  const reason = reasonFor(row, picked)
  const related = 'others' in reason ? reason.others : []
  return scoredTiles(row).map((tile, position) => ({
    ...tile,
    mark: position === picked ? 'picked' : related.includes(position) ? 'related' : undefined,
  }))
}
