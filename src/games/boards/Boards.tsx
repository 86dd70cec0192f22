import { useComputed } from '@preact/signals'
import type { VNode } from 'preact'
import { useLayoutEffect, useMemo, useState } from 'preact/hooks'
import { findingsOf } from '../../core/boards-findings.ts'
import { boardsStatus, guessesAllowed } from '../../core/boards-round.ts'
import { scoredRow } from '../../core/score.ts'
import { type Letter, WORD_LENGTH, type Word } from '../../core/word.ts'
import { inCapitals, type WordPack } from '../../core/word-pack.ts'
import { text } from '../../text/text.ts'
import { BoardRow, TileBoard } from '../../ui/Board.tsx'
import { ClueSymbol } from '../../ui/Icon.tsx'
import { markedTiles, scoredTiles, spelledTiles, typedTiles } from '../../ui/Tile.tsx'
import { BoardPicker } from './BoardPicker.tsx'
import type { NumberedBoard, Solving } from './solving.ts'
import { useRowInView } from './use-row-in-view.ts'
import './Boards.css'

/** Long enough to see the winning row. */
const FOLD_DELAY = 1100

export function Boards({ solving }: { solving: Solving }): VNode {
  const round = solving.round.value
  const boards = solving.boards.value
  const played = round.moves.length
  const isOver = boardsStatus(round) !== 'playing'
  // Rows that were there when the page opened do not hop again.
  const [savedRows] = useState(played)
  const [foldedUpTo, setFoldedUpTo] = useState(played)
  useLayoutEffect(() => {
    const timer = setTimeout(() => setFoldedUpTo(isOver ? 0 : played), FOLD_DELAY)
    return () => clearTimeout(timer)
  }, [played])
  // A finished round lays every board out again.
  const isFolded = ({ status, rows }: NumberedBoard): boolean =>
    status === 'won' && rows.length <= foldedUpTo && !(isOver && foldedUpTo === played)
  const open = boards.filter((board) => !isFolded(board)).length

  const scroller = useRowInView(solving, open)

  return (
    <div
      class="boards"
      data-scrolls=""
      data-count={boards.length}
      style={`--open:${open};--folded:${boards.length - open};--lines-of-two:${Math.ceil(open / 2)};--lines-of-four:${Math.ceil(open / 4)}`}
    >
      <BoardPicker solving={solving} />
      <section
        ref={scroller}
        class="boards-scroller"
        aria-label={text.boards.screen.boards}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within reach of a keyboard
        tabIndex={0}
        onMouseDown={(event) => event.preventDefault()}
      >
        <div class="boards-grid">
          {boards.map((board) => (
            <OneBoard
              key={board.index}
              board={board}
              isFolded={isFolded(board)}
              savedRows={savedRows}
              solving={solving}
            />
          ))}
        </div>
      </section>
    </div>
  )
}

interface Props {
  readonly board: NumberedBoard
  readonly isFolded: boolean
  readonly savedRows: number
  readonly solving: Solving
}

function OneBoard({ board, isFolded, savedRows, solving }: Props): VNode {
  const { index, answer, rows, status } = board
  const { screen } = text.boards
  const { topic, chosen, boards } = solving
  const isChosen = useComputed(() => chosen.value?.index === index).value
  const asked = useComputed(() =>
    topic.value?.kind === 'tile' && topic.value.board === index ? topic.value : undefined,
  ).value
  const heightInRows = guessesAllowed(boards.peek().length)
  const isPlaying = status === 'playing'
  const { placed, unplaced } = findingsOf(rows)

  const onClick = (event: MouseEvent & { currentTarget: HTMLElement }): void => {
    const tiles = [...event.currentTarget.querySelectorAll('[data-tile]')]
    const at = tiles.findIndex((tile) => tile.contains(event.target as Node))
    if (at >= 0) solving.tap(index, { row: Math.floor(at / WORD_LENGTH), position: at % WORD_LENGTH })
    else solving.choose(isChosen ? undefined : index)
  }

  return (
    // biome-ignore lint/a11y: the picker's buttons and the chosen board's tiles do the same for a keyboard
    <div class={`one-board ${isFolded ? 'folded' : ''} ${isChosen ? 'chosen' : ''}`} onClick={onClick}>
      <TileBoard
        label={screen.board(index + 1)}
        play={{ status, rule: 'free', heightInRows, length: WORD_LENGTH }}
      >
        <p class="board-caption" translate={false}>
          <b>{index + 1}</b>
          {isPlaying ? (
            <Unplaced letters={unplaced} />
          ) : (
            <span class="board-answer">
              {inCapitals(answer, solving.words)}{' '}
              <ClueSymbol clue={status === 'won' ? 'correct' : 'absent'} />
              <span class="unseen">{status === 'won' ? screen.solvedBy(rows.length) : screen.notFound}</span>
            </span>
          )}
        </p>
        {rows.map((row, at) => (
          <PlayedRow
            key={at}
            word={row.word}
            answer={answer}
            words={solving.words}
            at={at}
            isNew={at >= savedRows}
            asked={asked?.row === at ? asked.position : undefined}
            canAsk={isChosen || !isPlaying}
            isTabStop={isPlaying || at === 0}
          />
        ))}
        {isPlaying && (
          // A new element for each row, or a screen reader hears the letters of the last as deleted.
          <TypingRow
            key={`after ${rows.length}`}
            row={rows.length}
            placed={placed}
            solving={solving}
            isChosen={isChosen}
          />
        )}
        {isPlaying && (
          <div class="rows-to-come" style={`--filled:${rows.length + 1}`}>
            {Array.from({ length: heightInRows - rows.length - 1 }, (_, at) => (
              <i key={at} />
            ))}
          </div>
        )}
      </TileBoard>
    </div>
  )
}

/** Only a chosen or finished board's tiles are buttons, or Tab would take a hundred stops. Their clicks bubble. */
const tapsIf = (isButton: boolean): (() => void) | undefined => (isButton ? () => undefined : undefined)

interface PlayedProps {
  readonly word: Word
  readonly answer: Word
  readonly words: WordPack
  readonly at: number
  readonly isNew: boolean
  /** The tile whose clue is being explained. */
  readonly asked: number | undefined
  readonly canAsk: boolean
  readonly isTabStop: boolean
}

/** A guess adds a row to every board, and must not draw the hundred above it again. */
function PlayedRow({ word, answer, words, at, isNew, asked, canAsk, isTabStop }: PlayedProps): VNode {
  return useMemo(() => {
    const row = scoredRow(word, answer)
    return (
      <BoardRow
        label={text.boards.screen.playedRow(at + 1, word.toUpperCase())}
        class={isNew && word === answer ? 'winning' : ''}
        tiles={spelledTiles(asked === undefined ? scoredTiles(row) : markedTiles(row, asked), words)}
        onTap={tapsIf(canAsk)}
        isTabStop={isTabStop}
      />
    )
  }, [word, asked, canAsk, isTabStop])
}

function Unplaced({ letters }: { letters: readonly Letter[] }): VNode | null {
  if (letters.length === 0) return null
  return (
    <span class="unplaced" data-state="present">
      <ClueSymbol clue="present" />
      <span class="unseen">{text.boards.screen.stillToPlace}</span> {letters.join(' ').toUpperCase()}
    </span>
  )
}

interface TypingProps {
  readonly row: number
  readonly placed: readonly Letter[]
  readonly solving: Solving
  readonly isChosen: boolean
}

/** The only part that is drawn again for a letter. The letters already placed on this board show faintly in its blanks. */
function TypingRow({ row, placed, solving, isChosen }: TypingProps): VNode {
  const tiles = typedTiles(solving.draft.value).map((tile, position) =>
    placed[position] ? { ...tile, ghost: placed[position] } : tile,
  )
  return (
    <BoardRow label={text.boards.screen.row(row + 1)} class="typing" tiles={tiles} onTap={tapsIf(isChosen)} />
  )
}
