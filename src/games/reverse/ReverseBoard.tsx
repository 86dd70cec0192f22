import { useComputed } from '@preact/signals'
import type { VNode } from 'preact'
import { useRef } from 'preact/hooks'
import { faintLetters } from '../../core/reverse-given.ts'
import { fillingOf, reverseStatus, shownWords } from '../../core/reverse-round.ts'
import { scoredRow } from '../../core/score.ts'
import { text } from '../../text/text.ts'
import { BoardRow, TileBoard } from '../../ui/Board.tsx'
import { ClueChip } from '../../ui/Icon.tsx'
import { scoredTiles, spelledTiles, type TileView } from '../../ui/Tile.tsx'
import { isBlamed, wrongTiles } from './marks.ts'
import type { Reversing } from './reversing.ts'
import './ReverseBoard.css'

/** The gap above the answer and the margin for marks, in rows. */
const SPARE_ROOM = 0.3

interface Props {
  readonly reversing: Reversing
  /** The rows that a hint has named, and that have not been changed since. */
  readonly deadEnds?: readonly number[] | undefined
  readonly isWarmUp?: boolean
}

export function ReverseBoard({ reversing, deadEnds, isWarmUp }: Props): VNode {
  const round = reversing.round.value
  const topic = reversing.topic.value
  const { answer, rows: wanted } = round.puzzle
  const status = reverseStatus(round)

  // On a return to the page the browser focuses the same tile again, though the cursor may have moved on.
  const focused = useRef<EventTarget | null>(null)
  const forgetFocus = (event: FocusEvent): void => {
    if (document.activeElement !== event.target) focused.current = null
  }
  const followFocus = (event: FocusEvent & { currentTarget: HTMLElement }): void => {
    if (event.target === focused.current) return
    focused.current = event.target
    const rowElements = [...event.currentTarget.querySelectorAll('.row')]
    const row = rowElements.findIndex((element) => element.contains(event.target as Node))
    const position = [...(rowElements[row]?.children ?? [])].indexOf(event.target as Element)
    if (position >= 0) reversing.pick({ row, position })
  }

  const heightInRows = wanted.length + 1 + SPARE_ROOM
  const play = { status, rule: round.rule, heightInRows, length: answer.length }
  const refused = status === 'playing' && topic?.kind === 'refusal' ? topic : undefined
  return (
    <div
      class={isWarmUp ? 'reverse-board warm-up' : 'reverse-board'}
      onFocusIn={followFocus}
      onFocusOut={forgetFocus}
    >
      <TileBoard
        label={isWarmUp ? text.reverseWarmUp.board : text.reverse.spoken.board}
        {...(!isWarmUp && { play })}
      >
        {wanted.map((_, row) => (
          <ReverseRow key={row} row={row} reversing={reversing} isDeadEnd={!!deadEnds?.includes(row)} />
        ))}
        <BoardRow
          label={text.reverse.spoken.answerRow(answer)}
          class={status === 'won' ? 'answer winning' : 'answer'}
          tiles={spelledTiles(scoredTiles(scoredRow(answer, answer)), reversing.words)}
        />
        {refused?.refusal.kind === 'wrong-clues' && (
          <div class="earned" style={{ gridRow: `${refused.row + 1} / span 1` }} aria-hidden="true">
            {refused.refusal.earned.map((clue, position) => (
              <span key={position}>
                {clue !== wanted[refused.row]?.[position] && <ClueChip clue={clue} />}
              </span>
            ))}
          </div>
        )}
      </TileBoard>
    </div>
  )
}

interface RowProps {
  readonly row: number
  readonly reversing: Reversing
  readonly isDeadEnd: boolean
}

/** It follows only its own letters and cursor, so that a key press draws one row. */
function ReverseRow({ row, reversing, isDeadEnd }: RowProps): VNode {
  const { rows, cursor, topic } = reversing
  const round = reversing.round.value
  const clues = round.puzzle.rows[row] ?? []
  const isPlaying = reverseStatus(round) === 'playing'
  const typed = useComputed(() => rows.value[row]?.join()).value?.split(',') ?? []
  const picked = useComputed(() => (cursor.value.row === row ? cursor.value.position : undefined)).value
  const letters = isPlaying ? typed : [...(shownWords(round)[row] ?? '')]
  const position = isPlaying ? picked : undefined
  const isPicked = position !== undefined
  const about = isPlaying ? topic.value : undefined
  const wrong = wrongTiles(about, row, letters, clues)
  const isAtFault = isDeadEnd || isBlamed(about, row)
  const stands = fillingOf(round)[row] === letters.join('')
  const faint = faintLetters(reversing.givens.value[row] ?? [], clues, reversing.words.language)
  const tiles = clues.map(
    (state, at): TileView => ({
      state,
      letter: letters[at] ?? '',
      ghost: faint[at] || undefined,
      mark: wrong[at] ? 'wrong' : at === position ? 'picked' : undefined,
    }),
  )
  const classes = [stands ? 'standing' : 'open', isPicked && 'picked', isAtFault && 'blamed']
  return (
    <BoardRow
      label={text.reverse.spoken.row(row, stands ? letters.join('') : undefined, isPlaying, isPicked)}
      class={classes.filter(Boolean).join(' ')}
      tiles={stands ? spelledTiles(tiles, reversing.words) : tiles}
      onTap={isPlaying ? (at) => reversing.pick({ row, position: at }) : undefined}
    />
  )
}
