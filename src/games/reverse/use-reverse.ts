import { useRef, useState } from 'preact/hooks'
import {
  clearRow,
  fillRow,
  finishWithDrafts,
  type ReverseRefusal,
  rowToUndo,
  takeHint,
  undo,
} from '../../core/reverse-play.ts'
import { fillingOf, type Moment, type ReverseRound, reverseStatus } from '../../core/reverse-round.ts'
import { type Letter, WORD_LENGTH } from '../../core/word.ts'
import { buzz } from '../../platform/haptics.ts'
import { useDraft } from '../../play/draft.ts'
import type { Play } from '../../play/use-round.ts'
import { shake } from '../../ui/Board.tsx'
import type { KeyName } from '../../ui/physical-keys.ts'
import { isAccepted } from '../../words/accepted.ts'
import type { HintAdvice } from '../../worker/reverse-jobs.ts'
import { type Cursor, cursorIn, draftText, type Letters, lettersOf, nextOpenRow } from './drafts.ts'
import { useStopwatch } from './use-stopwatch.ts'

/** What the note under the board is about. */
export type Topic =
  | { kind: 'refusal'; row: number; refusal: ReverseRefusal }
  | { kind: 'hint'; advice: HintAdvice }
  | ({ kind: 'tile' } & Cursor)
  | { kind: 'trouble'; text: string }

export interface Reversing {
  readonly round: ReverseRound
  readonly rows: readonly Letters[]
  readonly cursor: Cursor
  readonly topic: Topic | undefined
  readonly pickedRow: { current: HTMLDivElement | null }
  moment(): Moment
  press(key: KeyName): void
  pick(cursor: Cursor): void
  /** Moves the cursor, as the arrow keys do. */
  step(rows: number, positions: number): void
  clear(): void
  undo(): void
  follow(advice: HintAdvice): void
  setTopic(topic: Topic): void
}

/** Turns keys and taps into drafts and moves. */
export function useReverse(play: Omit<Play<'reverse'>, 'reopen'>): Reversing {
  const { round } = play
  const moment = useStopwatch(play.current)
  const draft = useDraft(round)
  const [topic, setTopic] = useState<Topic>()
  const pickedRow = useRef<HTMLDivElement>(null)
  const rowsNow = (): Letters[] => lettersOf(fillingOf(play.current()), draft.value)

  const [drawnCursor, drawCursor] = useState(() => {
    const filling = fillingOf(round)
    const rows = rowsNow()
    const drafted = rows.findIndex((letters, row) => !filling[row] && letters.some(Boolean))
    const row = drafted >= 0 ? drafted : nextOpenRow(filling, 0)
    return cursorIn(row, rows[row])
  })
  // Two key presses can come before the next drawing.
  const cursor = useRef(drawnCursor)

  const moveTo = (next: Cursor, about?: Topic): void => {
    cursor.current = next
    drawCursor(next)
    setTopic(about)
  }
  const enterRow = (row: number, about?: Topic): void => moveTo(cursorIn(row, rowsNow()[row]), about)

  /** Saves a move, and gives `row` these letters unless a word now stands there. */
  const commit = (next: ReverseRound, row: number, letters: Letters): void => {
    const rows = lettersOf(fillingOf(next), draft.value).with(row, letters)
    draft.value = draftText(fillingOf(next), rows)
    if (next === play.current()) return
    play.commit(next)
    if (reverseStatus(next) === 'won') buzz('win')
  }

  /** Saves a move that filled `row`, and moves on. */
  const commitWord = (next: ReverseRound, row: number, about?: Topic): void => {
    // A word that was refused for a clash may fit by now, and a board that is right should not wait.
    const drafts = rowsNow().map((typed) => typed.join(''))
    commit(finishWithDrafts(next, drafts, moment(), isAccepted), row, [])
    enterRow(nextOpenRow(fillingOf(next), row), about)
  }

  /** Changing a letter of a standing word takes the word back, and leaves the rest of it as a draft. */
  const write = (row: number, position: number, letter: Letter): void => {
    const letters = rowsNow()[row] ?? []
    if (letters[position] !== letter)
      commit(clearRow(play.current(), row, moment()), row, letters.with(position, letter))
  }

  const submit = (row: number): void => {
    const { answer, rows } = round.puzzle
    // A ✓ tile that was left blank stands for the letter that it shows faintly.
    const letters = (rowsNow()[row] ?? []).map(
      (letter, at) => letter || (rows[row]?.[at] === 'correct' ? answer.charAt(at) : ''),
    )
    const outcome = fillRow(play.current(), row, letters.join(''), moment(), isAccepted)
    if (outcome.kind === 'played') {
      commitWord(outcome.round, row)
      return
    }
    if (outcome.refusal.kind !== 'incomplete') commit(play.current(), row, letters)
    setTopic({ kind: 'refusal', row, refusal: outcome.refusal })
    shake(pickedRow.current)
    buzz('refusal')
  }

  const pick = (next: Cursor): void =>
    moveTo(next, fillingOf(play.current())[next.row] ? { kind: 'tile', ...next } : undefined)

  return {
    round,
    rows: rowsNow(),
    cursor: drawnCursor,
    topic,
    pickedRow,
    moment,
    setTopic,
    pick,
    press(key) {
      if (reverseStatus(play.current()) !== 'playing') return
      const { row, position } = cursor.current
      if (key === 'enter') submit(row)
      else if (key === 'backspace') {
        const target = rowsNow()[row]?.[position] ? position : Math.max(0, position - 1)
        write(row, target, '')
        moveTo({ row, position: target })
      } else if (position < WORD_LENGTH) {
        write(row, position, key)
        moveTo({ row, position: position + 1 })
      }
    },
    step(rows, positions) {
      const within = (index: number, length: number): number => Math.max(0, Math.min(length - 1, index))
      const row = within(cursor.current.row + rows, round.puzzle.rows.length)
      pick({ row, position: rows === 0 ? within(cursor.current.position + positions, WORD_LENGTH) : 0 })
    },
    clear() {
      const { row } = cursor.current
      commit(clearRow(play.current(), row, moment()), row, [])
      enterRow(row)
    },
    undo() {
      const row = rowToUndo(play.current())
      if (row === undefined) return
      commit(undo(play.current(), moment()), row, [])
      enterRow(row)
    },
    follow(advice) {
      const { hint } = advice
      const next = takeHint(play.current(), advice, moment())
      const about: Topic = { kind: 'hint', advice }
      if ('deadEnds' in hint) {
        play.commit(next)
        setTopic(about)
      } else if (hint.step === 'letter') {
        const typed = lettersOf(fillingOf(next), draft.value)[hint.row] ?? []
        commit(next, hint.row, typed.with(hint.position, hint.letter))
        enterRow(hint.row, about)
      } else commitWord(next, hint.row, about)
    },
  }
}
