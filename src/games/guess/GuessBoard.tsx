import { useComputed } from '@preact/signals'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { MAX_GUESSES } from '../../core/guess-round.ts'
import { isSolved, scoredRow } from '../../core/score.ts'
import { text } from '../../text/text.ts'
import { BoardRow, TileBoard } from '../../ui/Board.tsx'
import { blankTiles, markedTiles, scoredTiles, spelledTiles, typedTiles } from '../../ui/Tile.tsx'
import type { Guessing } from './guessing.ts'

export function GuessBoard({ guessing }: { guessing: Guessing }): VNode {
  // Rows that were there when the page opened do not unfold again.
  const [savedRows] = useState(() => guessing.rows.peek().length)
  const { rule, puzzle } = guessing.round.value
  const play = {
    status: guessing.status.value,
    rule,
    heightInRows: MAX_GUESSES,
    length: puzzle.answer.length,
  }
  return (
    <TileBoard label={text.play.board.name} play={play}>
      {Array.from({ length: MAX_GUESSES }, (_, index) => (
        <GuessRow key={index} index={index} isNew={index >= savedRows} guessing={guessing} />
      ))}
    </TileBoard>
  )
}

/** It follows only what concerns it, so a letter draws one row, and a guess two. */
function GuessRow({ index, isNew, guessing }: { index: number; isNew: boolean; guessing: Guessing }): VNode {
  const { rows, status, topic } = guessing
  const word = useComputed(() => rows.value[index]?.word).value
  const isTyping = useComputed(() => index === rows.value.length && status.value === 'playing').value
  const picked = useComputed(() =>
    topic.value?.kind === 'tile' && topic.value.row === index ? topic.value.position : undefined,
  ).value
  const { answer } = guessing.round.peek().puzzle
  const label = text.play.board.row(index + 1)
  const onTap = (position: number): void => guessing.tap(index, position)
  if (isTyping)
    return <BoardRow label={label} class="typing" tiles={typedTiles(guessing.draft.value)} onTap={onTap} />
  if (!word) return <BoardRow label={label} class="spare" tiles={blankTiles(answer.length)} />
  const row = scoredRow(word, answer)
  return (
    <BoardRow
      label={text.play.board.playedRow(index + 1, word.toUpperCase())}
      class={isNew ? `unfolding ${isSolved(row.clues) ? 'winning' : ''}` : ''}
      tiles={spelledTiles(picked === undefined ? scoredTiles(row) : markedTiles(row, picked), guessing.words)}
      onTap={onTap}
    />
  )
}
