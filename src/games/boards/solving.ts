import { batch, computed, type ReadonlySignal, signal } from '@preact/signals'
import { type Board, type BoardsRound, boardsOf, boardsStatus, playBoards } from '../../core/boards-round.ts'
import { type Draft, draftText, edited, readDraft } from '../../core/draft.ts'
import type { Refusal } from '../../core/rules.ts'
import { WORD_LENGTH } from '../../core/word.ts'
import { keep, kept } from '../../platform/kept.ts'
import { draftName, type Play } from '../../play/session.ts'
import type { KeyName } from '../../ui/physical-keys.ts'

/** A board, with its place among the round's from 0. */
export interface NumberedBoard extends Board {
  readonly index: number
}

export interface TilePlace {
  readonly row: number
  readonly position: number
}

/** What the note under the boards is about. */
export type Topic = { kind: 'refusal'; refusal: Refusal } | ({ kind: 'tile'; board: number } & TilePlace)

export interface Solving {
  readonly round: ReadonlySignal<BoardsRound>
  readonly boards: ReadonlySignal<readonly NumberedBoard[]>
  readonly unsolved: ReadonlySignal<readonly NumberedBoard[]>
  /** The board that the keyboard is on, if it is not on all. It lets go of a board that is solved. */
  readonly chosen: ReadonlySignal<NumberedBoard | undefined>
  readonly draft: ReadonlySignal<Draft>
  readonly topic: ReadonlySignal<Topic | undefined>
  press(key: KeyName): void
  choose(board: number | undefined): void
  /** Chooses the board, and asks why a scored tile has its clue or puts the cursor on a tile in play. */
  tap(board: number, tile: TilePlace): void
}

/** Turns keys and taps into drafts and moves. */
export function startSolving({ round, words, commit }: Play<'boards'>): Solving {
  const boards = computed(() => boardsOf(round.value).map((board, index) => ({ ...board, index })))
  const unsolved = computed(() => boards.value.filter(({ status }) => status !== 'won'))
  const choice = signal<number>()
  const chosen = computed(() =>
    boards.value.find(({ index, status }) => index === choice.value && status === 'playing'),
  )
  const draft = computed(() => readDraft(kept(draftName(round.value)), WORD_LENGTH))
  const topic = signal<Topic>()

  const write = (next: Draft): void => {
    keep(draftName(round.value), draftText(next))
    topic.value = undefined
  }
  const submit = (): void => {
    const outcome = playBoards(round.value, draft.value.letters.join(''), Date.now(), words.isAccepted)
    if (outcome.kind === 'refused') topic.value = { kind: 'refusal', refusal: outcome.refusal }
    else {
      write({ letters: [], cursor: 0 })
      commit(outcome.round)
    }
  }
  const choose = (board: number | undefined): void => {
    choice.value = board
    topic.value = undefined
  }
  /** The arrow keys go through the unsolved boards, and then back to all. */
  const step = (by: number): void => {
    const stops = [undefined, ...unsolved.value.map(({ index }) => index)]
    choose(stops.at((stops.indexOf(chosen.value?.index) + by) % stops.length))
  }

  return {
    round,
    boards,
    unsolved,
    chosen,
    draft,
    topic,
    choose,
    press(key) {
      if (boardsStatus(round.value) !== 'playing') return
      batch(() => {
        if (key === 'enter') submit()
        else if (key === 'up' || key === 'down') step(key === 'up' ? -1 : 1)
        else write(edited(draft.value, key))
      })
    },
    tap(board, { row, position }) {
      const last = topic.value
      const isAsked =
        last?.kind === 'tile' && last.board === board && last.row === row && last.position === position
      const wasChosen = choice.value === board
      batch(() => {
        choose(board)
        if (row < round.value.moves.length)
          topic.value = isAsked ? undefined : { kind: 'tile', board, row, position }
        // The tap that chooses a board must not move the cursor too.
        else if (wasChosen) write({ ...draft.value, cursor: position })
      })
    },
  }
}
