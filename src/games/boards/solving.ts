import { batch, computed, type ReadonlySignal, signal } from '@preact/signals'
import { type Board, type BoardsRound, boardsOf, boardsStatus, playBoards } from '../../core/boards-round.ts'
import type { WordPack } from '../../core/word-pack.ts'
import { type Drafting, startDrafting, type TappedTile } from '../../play/drafting.ts'
import type { Play } from '../../play/session.ts'

/** A board, with its place among the round's from 0. */
export interface NumberedBoard extends Board {
  readonly index: number
}

type BoardTile = TappedTile & { readonly board: number }

export interface Solving extends Drafting<BoardTile> {
  readonly words: WordPack
  readonly round: ReadonlySignal<BoardsRound>
  readonly boards: ReadonlySignal<readonly NumberedBoard[]>
  readonly unsolved: ReadonlySignal<readonly NumberedBoard[]>
  /** The board that the keyboard is on, if it is not on all. It lets go of a board that is solved. */
  readonly chosen: ReadonlySignal<NumberedBoard | undefined>
  choose(board: number | undefined): void
  /** Chooses the board, and asks why a scored tile has its clue or puts the cursor on a tile in play. */
  tap(board: number, tile: TappedTile): void
}

/** Turns keys and taps into drafts and moves. */
export function startSolving(play: Play<'boards'>): Solving {
  const { round, words } = play
  const boards = computed(() => boardsOf(round.value).map((board, index) => ({ ...board, index })))
  const unsolved = computed(() => boards.value.filter(({ status }) => status !== 'won'))
  const choice = signal<number>()
  const chosen = computed(() =>
    boards.value.find(({ index, status }) => index === choice.value && status === 'playing'),
  )
  const drafting = startDrafting<'boards', BoardTile>(play, (entry) =>
    playBoards(round.value, entry, Date.now(), words.isAccepted),
  )

  const choose = (board: number | undefined): void => {
    choice.value = board
    drafting.topic.value = undefined
  }
  /** The arrow keys go through the unsolved boards, and then back to all. */
  const step = (by: number): void => {
    const stops = [undefined, ...unsolved.value.map(({ index }) => index)]
    choose(stops.at((stops.indexOf(chosen.value?.index) + by) % stops.length))
  }

  return {
    ...drafting,
    words,
    round,
    boards,
    unsolved,
    chosen,
    choose,
    press(key) {
      if (key !== 'up' && key !== 'down') drafting.press(key)
      else if (boardsStatus(round.value) === 'playing') step(key === 'up' ? -1 : 1)
    },
    tap: (board, { row, position }) =>
      batch(() => {
        if (row < round.value.moves.length) drafting.askAbout({ board, row, position })
        // The tap that chooses a board must not move the cursor too.
        else if (choice.value === board) drafting.placeCursor(position)
        else drafting.topic.value = undefined
        choice.value = board
      }),
  }
}
