import { computed, type ReadonlySignal, signal } from '@preact/signals'
import { draftText, readDraft } from '../../core/draft.ts'
import {
  draftAt,
  enteredLetters,
  givenNext,
  type Letters,
  type OpenRow,
  pickedTile,
  type RowDraft,
  resumedDraft,
  shownLetters,
} from '../../core/reverse-draft.ts'
import { givenLetters } from '../../core/reverse-given.ts'
import { fillingOf, type ReverseRound } from '../../core/reverse-round.ts'
import { isWord, type Letter, WORD_LENGTH, type Word } from '../../core/word.ts'
import { keep, kept } from '../../platform/kept.ts'
import { draftName } from '../../play/session.ts'

/** The picked row, and the tile that the next letter is meant for. */
export interface Cursor {
  readonly row: number
  readonly position: number
}

/** The letters on the board and the cursor among them. It makes no moves. */
export interface RowEditor {
  /** What each row shows: its word, or else what has been typed. */
  readonly rows: ReadonlySignal<readonly Letters[]>
  readonly givens: ReadonlySignal<readonly Letters[]>
  readonly cursor: ReadonlySignal<Cursor>
  /** The given letter that someone who types the whole word would type next, or ''. */
  readonly givenNext: ReadonlySignal<Letter>
  /** Without a position, the row is taken up where its letters leave off. */
  pick(row: number, position?: number): void
  /** Changes the picked row's draft. `beforeChange` is called if that changes its letters. */
  edit(change: (draft: RowDraft, row: OpenRow) => RowDraft, beforeChange: () => void): void
  /** The picked row's letters as Enter takes them. */
  entered(): Letters
  write(row: number, letters: Letters): void
}

export function startRowEditor(
  round: ReadonlySignal<ReverseRound>,
  isAccepted: (word: Word) => boolean,
): RowEditor {
  const filling = computed(() => fillingOf(round.value))
  const givens = computed(() => filling.value.map((_, row) => givenLetters(round.value, row)))
  const texts = (): string[] => kept(draftName(round.value)).split(' ')
  const rows = computed(() =>
    filling.value.map((word, row) => readDraft(word ?? texts()[row] ?? '', WORD_LENGTH).letters),
  )
  const lettersIn = (row: number): Letters => rows.value[row] ?? []
  const openRow = (row: number): OpenRow => ({
    given: givens.value[row] ?? [],
    isWord: (text) => isWord(text) && isAccepted(text),
  })
  const resumed = (row: number): RowDraft => resumedDraft(lettersIn(row), openRow(row).given)

  const typing = signal({ row: 0, draft: resumed(0) })
  // Only the letters are kept. If another tab has changed them, the keys behind them no longer apply.
  const current = computed(() => {
    const { row, draft } = typing.value
    const open = openRow(row)
    return {
      row,
      open,
      draft: shownLetters(draft, open).join() === lettersIn(row).join() ? draft : resumed(row),
    }
  })

  const write = (row: number, letters: Letters): void => {
    const textOf = (at: number): string =>
      at === row ? draftText({ letters, cursor: 0 }) : (texts()[at] ?? '')
    keep(
      draftName(round.value),
      filling.value
        .map((word, at) => (word ? '' : textOf(at)))
        .join(' ')
        .trimEnd(),
    )
  }

  return {
    rows,
    givens,
    cursor: computed(() => {
      const { row, draft, open } = current.value
      return { row, position: pickedTile(draft, open) }
    }),
    givenNext: computed(() => givenNext(current.value.draft, current.value.open)),
    write,
    pick(row, position) {
      typing.value = { row, draft: position === undefined ? resumed(row) : draftAt(lettersIn(row), position) }
    },
    edit(change, beforeChange) {
      const { row, draft, open } = current.value
      const next = change(draft, open)
      const letters = shownLetters(next, open)
      if (letters.join() !== lettersIn(row).join()) {
        beforeChange()
        write(row, letters)
      }
      typing.value = { row, draft: next }
    },
    entered: () => enteredLetters(current.value.draft, current.value.open),
  }
}
