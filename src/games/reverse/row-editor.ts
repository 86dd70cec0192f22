import { computed, type ReadonlySignal } from '@preact/signals'
import { type Draft, draftText, readDraft } from '../../core/draft.ts'
import {
  draftAt,
  enteredLetters,
  givenNext,
  type Letters,
  type OpenRow,
  pickedTile,
  type RowDraft,
  resumedDraft,
  shownDraft,
} from '../../core/reverse-draft.ts'
import { givenLetters } from '../../core/reverse-given.ts'
import { rowToPlay } from '../../core/reverse-play.ts'
import { fillingOf, type ReverseRound } from '../../core/reverse-round.ts'
import { type Letter, WORD_LENGTH } from '../../core/word.ts'
import { keep, kept } from '../../platform/kept.ts'
import type { TappedTile } from '../../play/drafting.ts'
import { draftName } from '../../play/session.ts'

/** The letters on the board and the cursor among them. It makes no moves. */
export interface RowEditor {
  /** What each row shows: its word, or else what has been typed. */
  readonly rows: ReadonlySignal<readonly Letters[]>
  readonly givens: ReadonlySignal<readonly Letters[]>
  /** The picked row, and the tile that the next letter is meant for. */
  readonly cursor: ReadonlySignal<TappedTile>
  /** The given letter that someone who types the whole word would type next, or ''. */
  readonly givenNext: ReadonlySignal<Letter>
  /** Whether the player picked the row, or the game did. */
  readonly isChosen: ReadonlySignal<boolean>
  /** Without a position, the row is taken up where its typing stopped. */
  pick(row: number, isChosen: boolean, position?: number): void
  /** Changes the picked row's draft. `beforeChange` is called if that changes its letters. */
  edit(change: (draft: RowDraft, row: OpenRow) => RowDraft, beforeChange: () => void): void
  /** The picked row's letters as Enter takes them. */
  entered(): Letters
  write(row: number, letters: Letters): void
}

interface Typing {
  readonly row: number
  readonly isChosen: boolean
  readonly draft: RowDraft
}

/**
 * All of its state is one kept text, so a restart changes nothing. Spaces part its fields: a `draftText` for each
 * row, then the picked row, who picked it, that row before its latest keys, and the keys.
 */
export function startRowEditor(
  round: ReadonlySignal<ReverseRound>,
  isWord: (text: string) => boolean,
): RowEditor {
  const wanted = round.peek().puzzle.rows
  const filling = computed(() => fillingOf(round.value))
  const givens = computed(() => wanted.map((_, row) => givenLetters(round.value, row)))
  const fields = computed(() => kept(draftName(round.value)).split(' '))
  const textIn = (row: number): string => filling.value[row] ?? fields.value[row] ?? ''
  const rows = computed(() => wanted.map((_, row) => readDraft(textIn(row), WORD_LENGTH).letters))
  const lettersIn = (row: number): Letters => rows.value[row] ?? []
  const openRow = (row: number): OpenRow => ({ given: givens.value[row] ?? [], isWord })
  const resumed = (row: number): RowDraft => {
    const { letters, cursor } = readDraft(textIn(row), WORD_LENGTH)
    return cursor > 0 ? draftAt(letters, cursor) : resumedDraft(letters, openRow(row).given)
  }

  const typing = computed((): Typing => {
    const [picked, picker, before = '', keys = ''] = fields.value.slice(wanted.length)
    if (!picked) {
      const begun = filling.value.findLastIndex((word, row) => !word && textIn(row))
      const row = begun >= 0 ? begun : (rowToPlay(wanted, filling.value) ?? 0)
      return { row, isChosen: false, draft: resumed(row) }
    }
    const row = Number(picked)
    const draft = { ...readDraft(before, WORD_LENGTH), keys: [...keys] }
    // The keys no longer apply if the row has changed under them, as by a move in another tab.
    const applies = shownDraft(draft, openRow(row)).letters.join() === lettersIn(row).join()
    return { row, isChosen: picker === 'player', draft: applies ? draft : resumed(row) }
  })
  const read = <Value>(reading: (draft: RowDraft, row: OpenRow) => Value): Value =>
    reading(typing.value.draft, openRow(typing.value.row))

  const save = ({ row, isChosen, draft }: Typing, changedRow?: number, changed?: Draft): void => {
    const changedText = changed?.letters.some(Boolean) ? draftText(changed) : ''
    const texts = filling.value.map((word, at) => (word ? '' : at === changedRow ? changedText : textIn(at)))
    const picked = [row, isChosen ? 'player' : 'game', draftText(draft), draft.keys.join('')]
    keep(draftName(round.value), [...texts, ...picked].join(' '))
  }

  return {
    rows,
    givens,
    cursor: computed(() => ({ row: typing.value.row, position: read(pickedTile) })),
    givenNext: computed(() => read(givenNext)),
    isChosen: computed(() => typing.value.isChosen),
    pick: (row, isChosen, position) =>
      save({
        row,
        isChosen,
        draft: position === undefined ? resumed(row) : draftAt(lettersIn(row), position),
      }),
    edit(change, beforeChange) {
      const { row, isChosen } = typing.value
      const draft = read(change)
      const shown = shownDraft(draft, openRow(row))
      if (shown.letters.join() !== lettersIn(row).join()) beforeChange()
      save({ row, isChosen, draft }, row, shown)
    },
    entered: () => read(enteredLetters),
    write: (row, letters) => save(typing.value, row, { letters, cursor: 0 }),
  }
}
