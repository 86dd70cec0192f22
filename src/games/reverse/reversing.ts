import { batch, computed, type ReadonlySignal, signal } from '@preact/signals'
import { useLayoutEffect, useState } from 'preact/hooks'
import { draftText, edited, firstBlank, readDraft } from '../../core/draft.ts'
import { barredLetters } from '../../core/reverse-letters.ts'
import {
  clearRow,
  fillRow,
  finishWithDrafts,
  giveUp,
  hintedLetters,
  type ReverseRefusal,
  rowToUndo,
  takeHint,
  undo,
} from '../../core/reverse-play.ts'
import {
  type Filling,
  fillingOf,
  type Moment,
  type ReverseRound,
  reverseStatus,
} from '../../core/reverse-round.ts'
import { type Letter, WORD_LENGTH } from '../../core/word.ts'
import { keep, kept } from '../../platform/kept.ts'
import { reloadForMissingChunk } from '../../platform/missing-chunk.ts'
import { draftName, type Play } from '../../play/session.ts'
import type { KeyName } from '../../ui/physical-keys.ts'
import { ask, WorkerLost } from '../../worker/client.ts'
import type { HintAdvice } from '../../worker/reverse-jobs.ts'
import { stopwatchFor } from './stopwatch.ts'

/** The letter in each tile of a row, or ''. */
export type Letters = readonly Letter[]

/** The picked row, and its draft's cursor. */
export interface Cursor {
  readonly row: number
  readonly position: number
}

/** What the note under the board is about. */
export type Topic =
  | { kind: 'refusal'; row: number; refusal: ReverseRefusal }
  | { kind: 'hint'; advice: HintAdvice }
  | ({ kind: 'tile' } & Cursor)
  | { kind: 'trouble'; text: string }

export interface Reversing {
  readonly round: ReadonlySignal<ReverseRound>
  /** What each row shows: its word, or else its draft. */
  readonly rows: ReadonlySignal<readonly Letters[]>
  readonly cursor: ReadonlySignal<Cursor>
  readonly topic: ReadonlySignal<Topic | undefined>
  /** The letters that are barred from the picked tile. They still type, so that a refusal can explain. */
  readonly barred: ReadonlySignal<ReadonlySet<Letter> | undefined>
  press(key: KeyName): void
  pick(cursor: Cursor): void
  clear(): void
  undo(): void
  hint(): void
  giveUp(): void
}

const NO_HINT = 'No hint can be given: no words that Fivefold would suggest solve this puzzle.'
const NO_SOLVER = 'The solver could not be started. Go online, reload, and try again.'

export function useReversing(play: Play<'reverse'>): Reversing {
  const [stopwatch] = useState(() => stopwatchFor(play.round))
  useLayoutEffect(stopwatch.start, [])
  return useState(() => startReversing(play, stopwatch.moment))[0]
}

/** The next open row below `row`, or else the nearest above it. */
function nextOpenRow(filling: Filling, row: number): number {
  const below = filling.indexOf(undefined, row)
  return below >= 0 ? below : Math.max(0, filling.lastIndexOf(undefined))
}

/** Turns keys and taps into drafts and moves. */
function startReversing(play: Play<'reverse'>, moment: () => Moment): Reversing {
  const { round, words } = play
  const { answer, rows: wanted } = round.peek().puzzle
  const filling = computed(() => fillingOf(round.value))
  const drafts = (): string[] => kept(draftName(round.value)).split(' ')
  const rows = computed(() =>
    filling.value.map((word, row) => {
      const hinted = hintedLetters(round.value, row)
      return readDraft(word ?? drafts()[row] ?? '', WORD_LENGTH).letters.map(
        (letter, at) => letter || (hinted[at] ?? ''),
      )
    }),
  )
  const lettersIn = (row: number): Letters => rows.peek()[row] ?? []
  const cursorIn = (row: number): Cursor => ({ row, position: firstBlank(lettersIn(row)) })

  const drafted = rows.peek().findIndex((letters, row) => !filling.peek()[row] && letters.some(Boolean))
  const cursor = signal(cursorIn(drafted >= 0 ? drafted : nextOpenRow(filling.peek(), 0)))
  const topic = signal<Topic>()
  const pickedRow = computed(() => cursor.value.row)
  const barred = computed(() =>
    barredLetters(round.value.rule, answer, wanted[pickedRow.value] ?? [], filling.value, pickedRow.value),
  )

  const moveTo = (next: Cursor, about?: Topic): void => {
    cursor.value = next
    topic.value = about
  }
  const pick = (next: Cursor): void =>
    moveTo(next, filling.value[next.row] ? { kind: 'tile', ...next } : undefined)

  /** Saves a move, and gives `row` these letters unless a word now stands there. */
  const commit = (next: ReverseRound, row: number, letters: Letters): void => {
    const typed = (at: number): string =>
      at === row ? draftText({ letters, cursor: 0 }) : (drafts()[at] ?? '')
    const text = fillingOf(next).map((word, at) => (word ? '' : typed(at)))
    keep(draftName(round.value), text.join(' ').trimEnd())
    if (next !== round.value) play.commit(next)
  }

  /** Saves a move that filled `row`, and moves on. */
  const commitWord = (next: ReverseRound, row: number, about?: Topic): void => {
    // A word that was refused for a clash may fit by now, and a board that is right should not wait.
    const typed = rows.value.map((letters) => letters.join(''))
    commit(finishWithDrafts(next, typed, moment(), words.isAccepted), row, [])
    moveTo(cursorIn(nextOpenRow(fillingOf(next), row)), about)
  }

  const submit = (row: number): void => {
    // A ✓ tile that was left blank stands for the letter that it shows faintly.
    const letters = lettersIn(row).map(
      (letter, at) => letter || (wanted[row]?.[at] === 'correct' ? answer.charAt(at) : ''),
    )
    const outcome = fillRow(round.value, row, letters.join(''), moment(), words.isAccepted)
    if (outcome.kind === 'played') commitWord(outcome.round, row)
    else {
      if (outcome.refusal.kind !== 'incomplete') commit(round.value, row, letters)
      topic.value = { kind: 'refusal', row, refusal: outcome.refusal }
    }
  }

  const press = (key: KeyName): void => {
    const { row, position } = cursor.value
    const step = { up: -1, down: 1 }[key]
    if (key === 'enter') submit(row)
    else if (step) pick({ row: wanted[row + step] ? row + step : row, position: 0 })
    else {
      const { letters, cursor: next } = edited({ letters: lettersIn(row), cursor: position }, key)
      // Changing a letter of a standing word takes the word back, and leaves the rest of it as a draft.
      if (letters.join() !== lettersIn(row).join()) commit(clearRow(round.value, row, moment()), row, letters)
      if (key === 'left' || key === 'right') pick({ row, position: next })
      else if (position < WORD_LENGTH || letters.includes('')) moveTo({ row, position: next })
    }
  }

  const empty = (next: ReverseRound, row: number): void => {
    commit(next, row, [])
    moveTo(cursorIn(row))
  }

  const follow = (advice: HintAdvice): void => {
    const { hint } = advice
    const next = takeHint(round.value, advice, moment())
    const about: Topic = { kind: 'hint', advice }
    if ('deadEnds' in hint) {
      play.commit(next)
      topic.value = about
    } else if (hint.step === 'letter') {
      const { letters } = readDraft(drafts()[hint.row] ?? '', WORD_LENGTH)
      commit(next, hint.row, letters.with(hint.position, ''))
      moveTo(cursorIn(hint.row), about)
    } else commitWord(next, hint.row, about)
  }

  /** For the two moves that need the worker. An answer for a board that has changed since is dropped. */
  async function consult<Answer>(question: Promise<Answer>, act: (answer: Answer) => void): Promise<void> {
    const movesBefore = round.value.moves.length
    try {
      const answer = await question
      if (round.value.moves.length === movesBefore) batch(() => act(answer))
    } catch (error) {
      if (!(error instanceof WorkerLost && (await reloadForMissingChunk())))
        topic.value = { kind: 'trouble', text: NO_SOLVER }
    }
  }

  return {
    round,
    rows,
    cursor,
    topic,
    barred: computed(() => barred.value[cursor.value.position]),
    pick,
    press: (key) => reverseStatus(round.value) === 'playing' && batch(() => press(key)),
    clear: () => empty(clearRow(round.value, pickedRow.value, moment()), pickedRow.value),
    undo() {
      const row = rowToUndo(round.value)
      if (row !== undefined) empty(undo(round.value, moment()), row)
    },
    hint: () =>
      consult(
        ask('reverseHint', { round: round.value, row: pickedRow.value, draft: lettersIn(pickedRow.value) }),
        (advice) => (advice ? follow(advice) : moveTo(cursor.value, { kind: 'trouble', text: NO_HINT })),
      ),
    giveUp: () =>
      consult(ask('reverseSolution', round.value), (solution) =>
        play.commit(giveUp(round.value, solution, moment())),
      ),
  }
}
