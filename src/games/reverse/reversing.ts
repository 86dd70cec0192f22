import { batch, computed, type ReadonlySignal, signal } from '@preact/signals'
import { useLayoutEffect, useState } from 'preact/hooks'
import { completed, type Letters, withBackspace, withKey, withSpace } from '../../core/reverse-draft.ts'
import {
  clearRow,
  fillRow,
  finishWithDrafts,
  giveUp,
  otherRowFor,
  type ReverseRefusal,
  rowToPlay,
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
import { isWordIn, POSITIONS, type Word } from '../../core/word.ts'
import type { WordPack } from '../../core/word-pack.ts'
import { keep } from '../../platform/kept.ts'
import { keyLoop, type TappedTile } from '../../play/drafting.ts'
import { draftName, type Play } from '../../play/session.ts'
import type { KeyName } from '../../ui/physical-keys.ts'
import { ask } from '../../worker/client.ts'
import type { HintAdvice } from '../../worker/reverse-jobs.ts'
import { type RowEditor, startRowEditor } from './row-editor.ts'
import { stopwatchFor } from './stopwatch.ts'

export type Refused = { kind: 'refusal'; row: number; entry: string; refusal: ReverseRefusal }

/** What the note under the board is about. */
export type Topic =
  | Refused
  | { kind: 'hint'; advice: HintAdvice }
  | ({ kind: 'tile' } & TappedTile)
  /** A word that was plainly meant for another row went there. */
  | { kind: 'moved'; row: number; word: string }
  | { kind: 'trouble'; cause: 'none' | 'noSolver' }

/** What a screen reader is told. Typing never changes it, since any change would have the clues read again. */
export interface SpokenState {
  readonly filling: Filling
  readonly pickedRow: number
  /** The row that has just taken the player's word. */
  readonly filledRow?: number | undefined
}

export interface Reversing extends Pick<RowEditor, 'rows' | 'givens' | 'cursor' | 'givenNext'> {
  readonly round: ReadonlySignal<ReverseRound>
  readonly words: WordPack
  readonly pickedRow: ReadonlySignal<number>
  readonly topic: ReadonlySignal<Topic | undefined>
  readonly spoken: ReadonlySignal<SpokenState>
  moment(): Moment
  press(key: KeyName): void
  pick(cursor: TappedTile): void
  /** Drops what is half typed in the picked row. */
  startWord(): void
  clear(rows: readonly number[]): void
  undo(): void
  hint(): void
  giveUp(): void
}

export function useReversing(play: Play<'reverse'>): Reversing {
  const [stopwatch] = useState(() => stopwatchFor(play.round))
  useLayoutEffect(stopwatch.start, [])
  return useState(() => startReversing(play, stopwatch.moment))[0]
}

/** Turns keys and taps into drafts and moves. */
export function startReversing(play: Play<'reverse'>, moment: () => Moment): Reversing {
  const { round, words } = play
  const wanted = round.peek().puzzle.rows
  const isPlayable = (entry: string): entry is Word =>
    isWordIn(words.alphabet, entry, words.length) && words.isAccepted(entry)
  const editor = startRowEditor(round, isPlayable)
  const { rows, givens, cursor } = editor
  const topic = signal<Topic>()
  const pickedRow = computed(() => cursor.value.row)
  const spokenNow = (filledRow?: number): SpokenState => ({
    filling: fillingOf(round.peek()),
    pickedRow: pickedRow.peek(),
    filledRow,
  })
  const spoken = signal(spokenNow())

  const commit = (next: ReverseRound): void => {
    if (next !== round.value) play.commit(next)
    if (reverseStatus(next) !== 'playing') keep(draftName(next), '')
  }
  const moveTo = (row: number, isChosen: boolean, position?: number): void => {
    editor.pick(row, isChosen, position)
    if (row !== spoken.value.pickedRow) spoken.value = spokenNow()
  }
  const goToRow = (row: number | undefined, about?: Topic): void => {
    if (row !== undefined) moveTo(row, false)
    topic.value = about
  }
  const pick = ({ row, position }: TappedTile): void => {
    moveTo(row, true, position)
    topic.value = fillingOf(round.value)[row] ? { kind: 'tile', row, position } : undefined
  }

  /** Saves a move that filled a row with what was typed in `typedIn`, and moves on. */
  const commitWord = (next: ReverseRound, typedIn: number, about?: Topic): void => {
    editor.write(typedIn, [])
    // A word that was refused for a clash may fit by now, so drafts that complete the board are played too.
    const drafts = rows.value.map((letters, row) =>
      letters.some(Boolean) ? completed(letters, givens.value[row] ?? []) : '',
    )
    commit(finishWithDrafts(next, drafts, moment(), words.isAccepted))
    goToRow(rowToPlay(wanted, fillingOf(round.value)), about)
    // Where there is a note, it names the word already.
    spoken.value = spokenNow(about ? undefined : typedIn)
  }

  const rewrite = (letters: Letters): void => {
    editor.write(pickedRow.value, letters)
    editor.pick(pickedRow.value, editor.isChosen.value)
  }

  const submit = (): void => {
    const row = pickedRow.value
    const [letters, given] = [editor.entered(), givens.value[row] ?? []]
    const entry = completed(letters, given)
    // From habit a player may type the top row's word, while the game has picked another row.
    const isAstray = !editor.isChosen.value && given.some((letter, at) => letter && letter !== entry[at])
    const other = isAstray && isPlayable(entry) ? otherRowFor(round.value, row, entry) : undefined
    const outcome = fillRow(round.value, other ?? row, entry, moment(), words.isAccepted)
    const moved: Topic | undefined =
      other === undefined ? undefined : { kind: 'moved', row: other, word: entry }
    if (outcome.kind === 'played') return void commitWord(outcome.round, row, moved)
    if (outcome.refusal.kind !== 'incomplete') rewrite(letters)
    topic.value = { kind: 'refusal', row, entry, refusal: outcome.refusal }
  }

  /** The arrows pass over given tiles that hold nothing, as the cursor does. */
  const step = (rowStep: number, tileStep: number): void => {
    const { row, position } = cursor.value
    const stops = POSITIONS.filter((at) => rows.value[row]?.[at] || !givens.value[row]?.[at])
    const next = tileStep < 0 ? stops.findLast((at) => at < position) : stops.find((at) => at > position)
    if (rowStep !== 0) pick({ row: wanted[row + rowStep] ? row + rowStep : row, position: 0 })
    else if (next !== undefined) pick({ row, position: next })
  }

  const edit = (key: KeyName): void => {
    const row = pickedRow.value
    if (key === 'up' || key === 'down') step(key === 'up' ? -1 : 1, 0)
    else if (key === 'left' || key === 'right') step(0, key === 'left' ? -1 : 1)
    else {
      // Changing a letter of a standing word takes the word back, and leaves the rest of it as a draft.
      editor.edit(
        key === 'backspace' ? withBackspace : key === 'space' ? withSpace : (draft) => withKey(draft, key),
        () => commit(clearRow(round.value, row, moment())),
      )
      topic.value = undefined
    }
  }

  const empty = (next: ReverseRound, emptied: readonly number[]): void => {
    commit(next)
    for (const row of emptied) editor.write(row, [])
    goToRow(emptied.at(-1))
    spoken.value = spokenNow()
  }

  const follow = (advice: HintAdvice): void => {
    const { hint } = advice
    const next = takeHint(round.value, advice, moment())
    const about: Topic = { kind: 'hint', advice }
    if (hint.step === 'word') return void commitWord(next, hint.row, about)
    commit(next)
    topic.value = about
    if (hint.step !== 'letter') return
    // Whatever was typed from the hinted tile on belongs to some other word.
    const before = rows.value[hint.row]?.map((letter, at) => (at < hint.position ? letter : ''))
    editor.write(hint.row, before ?? [])
    moveTo(hint.row, false)
  }

  /** For the two moves that need the worker. An answer for a board that has changed since is dropped. */
  async function withAnswer<Answer>(question: Promise<Answer>, act: (answer: Answer) => void): Promise<void> {
    const movesBefore = round.value.moves.length
    try {
      const answer = await question
      if (round.value.moves.length === movesBefore) batch(() => act(answer))
    } catch {
      topic.value = { kind: 'trouble', cause: 'noSolver' }
    }
  }

  return {
    ...editor,
    round,
    words,
    pickedRow,
    topic,
    spoken,
    moment,
    pick: (next) => batch(() => pick(next)),
    press: keyLoop(round, submit, edit),
    startWord: () => rewrite([]),
    clear(cleared) {
      const next = cleared.reduce((before, row) => clearRow(before, row, moment()), round.value)
      batch(() => empty(next, cleared))
    },
    undo() {
      const row = rowToUndo(round.value)
      if (row !== undefined) batch(() => empty(undo(round.value, moment()), [row]))
    },
    hint() {
      const row = pickedRow.value
      return withAnswer(
        ask('reverseHint', { round: round.value, row, draft: rows.value[row] ?? [] }, words),
        (advice) => (advice ? follow(advice) : goToRow(undefined, { kind: 'trouble', cause: 'none' })),
      )
    },
    giveUp: () =>
      withAnswer(ask('reverseSolution', round.value, words), (solution) =>
        commit(giveUp(round.value, solution, moment())),
      ),
  }
}
