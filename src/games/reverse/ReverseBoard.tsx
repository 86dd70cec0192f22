import type { VNode } from 'preact'
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks'
import { fillingOf, reverseStatus, shownWords } from '../../core/reverse-round.ts'
import { type Clues, scoredRow } from '../../core/score.ts'
import type { Word } from '../../core/word.ts'
import { Board, BoardRow } from '../../ui/Board.tsx'
import { ClueChip } from '../../ui/Icon.tsx'
import { scoredTiles, type TileView } from '../../ui/Tile.tsx'
import { type Letters, lettersOf } from './drafts.ts'
import { marksFor, type RowMarks } from './marks.ts'
import type { Reversing } from './use-reverse.ts'
import './ReverseBoard.css'

/** The gap above the answer and the margin for marks, in rows. */
const SPARE_ROOM = 0.4

const ARROWS: Record<string, [rows: number, positions: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
}

export function ReverseBoard({ reversing, isWarmUp }: { reversing: Reversing; isWarmUp?: boolean }): VNode {
  const { round, cursor, topic } = reversing
  const { answer, rows: wanted } = round.puzzle
  const status = reverseStatus(round)
  const isPlaying = status === 'playing'
  const filling = fillingOf(round)
  const rows = isPlaying
    ? reversing.rows
    : lettersOf(
        wanted.map((_, row) => shownWords(round)[row]),
        '',
      )
  const marks = marksFor(isPlaying ? topic : undefined, rows, wanted)
  const latest = useRef(reversing)
  latest.current = reversing

  useLayoutEffect(() => {
    // While a tile has the focus the board moves that, and the cursor follows it.
    const onKeyDown = (event: KeyboardEvent): void => {
      const step = ARROWS[event.key]
      const isTaken =
        event.defaultPrevented || event.altKey || event.metaKey || document.querySelector('dialog[open]')
      if (step && !isTaken) latest.current.step(...step)
    }
    addEventListener('keydown', onKeyDown)
    return () => removeEventListener('keydown', onKeyDown)
  }, [])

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

  const refused = isPlaying && topic?.kind === 'refusal' ? topic : undefined
  return (
    <div
      class={isWarmUp ? 'reverse-board warm-up' : 'reverse-board'}
      onFocusIn={followFocus}
      onFocusOut={forgetFocus}
    >
      <Board
        label={isWarmUp ? 'Warm-up board' : 'Board'}
        {...(!isWarmUp && {
          play: { status, rule: round.rule, heightInRows: wanted.length + 1 + SPARE_ROOM },
        })}
      >
        {wanted.map((clues, row) => (
          <ReverseRow
            key={row}
            row={row}
            clues={clues}
            answer={answer}
            letters={rows[row] ?? []}
            stands={filling[row] === rows[row]?.join('')}
            position={isPlaying && cursor.row === row ? cursor.position : undefined}
            marks={marks[row]}
            isPlaying={isPlaying}
            latest={latest}
          />
        ))}
        <AnswerRow answer={answer} isWon={status === 'won'} />
        {refused?.refusal.kind === 'wrong-clues' && (
          <div class="earned" style={{ gridRow: `${refused.row + 1} / span 1` }} aria-hidden="true">
            {refused.refusal.earned.map((clue, position) => (
              <span key={position}>
                {clue !== wanted[refused.row]?.[position] && <ClueChip clue={clue} />}
              </span>
            ))}
          </div>
        )}
      </Board>
    </div>
  )
}

interface RowProps {
  readonly row: number
  readonly clues: Clues
  readonly answer: Word
  readonly letters: Letters
  /** Whether the letters are a word that the player has had accepted. */
  readonly stands: boolean
  /** Only the picked row has it. */
  readonly position: number | undefined
  readonly marks: RowMarks | undefined
  readonly isPlaying: boolean
  readonly latest: { readonly current: Reversing }
}

/** Memoised, so that a key press draws one row. */
function ReverseRow({
  row,
  clues,
  answer,
  letters,
  stands,
  position,
  marks,
  isPlaying,
  latest,
}: RowProps): VNode {
  return useMemo(() => {
    const isPicked = position !== undefined
    const tiles = clues.map(
      (state, at): TileView => ({
        state,
        letter: letters[at] ?? '',
        ...(state === 'correct' && { ghost: answer.charAt(at) }),
        mark: marks?.tiles[at] ?? (at === position ? 'picked' : undefined),
      }),
    )
    const state = stands ? letters.join('').toUpperCase() : isPlaying ? 'open' : 'shown'
    return (
      <BoardRow
        ref={isPicked ? latest.current.pickedRow : undefined}
        label={`Row ${row + 1}, ${state}${isPicked ? ', picked' : ''}`}
        class={[stands ? 'standing' : 'open', isPicked && 'picked', marks?.isBlamed && 'blamed']
          .filter(Boolean)
          .join(' ')}
        tiles={tiles}
        onTap={isPlaying ? (at) => latest.current.pick({ row, position: at }) : undefined}
      />
    )
  }, [letters.join(), stands, position, JSON.stringify(marks), isPlaying])
}

function AnswerRow({ answer, isWon }: { answer: Word; isWon: boolean }): VNode {
  return useMemo(
    () => (
      <BoardRow
        label={`The answer, ${answer.toUpperCase()}`}
        class={isWon ? 'answer winning' : 'answer'}
        tiles={scoredTiles(scoredRow(answer, answer))}
      />
    ),
    [answer, isWon],
  )
}
