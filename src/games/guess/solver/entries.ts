import { solverText } from '../../../coach/elsewhere/solver-rows.ts'
import { type Draft, type DraftKey, draftText, edited, readDraft } from '../../../core/draft.ts'
import { MAX_GUESSES } from '../../../core/guess-round.ts'
import { alphabetOf } from '../../../core/language/language.ts'
import {
  CLUES,
  type Clue,
  isSolved,
  provenCopies,
  type Row,
  sameClues,
  scoredRow,
} from '../../../core/score.ts'
import { copiesOf, isWordIn, positionsOf, type Word } from '../../../core/word.ts'
import { wordsLanguage } from '../../../platform/words-language.ts'
import type { Slip, Suggestion, TilePlace } from '../../../worker/guess-jobs.ts'

/** What the player has put into the solver: whole rows, and the letters of the next. */
export interface Entries {
  readonly rows: readonly Row[]
  readonly draft: Draft
}

export const noEntries = (length: number): Entries => ({ rows: [], draft: readDraft('', length) })

/** The last letter makes the row; there is nothing to confirm, as every row can be changed. */
export function afterKey(entries: Entries, key: DraftKey): Entries {
  const { rows } = entries
  const last = rows.at(-1)
  if (key === 'backspace' && last && !draftText(entries.draft))
    return { rows: rows.slice(0, -1), draft: edited(readDraft(last.word, last.word.length), key) }
  if (rows.length >= MAX_GUESSES) return entries
  const draft = edited(entries.draft, key)
  const typed = draft.letters.join('')
  return isWordIn(alphabetOf(wordsLanguage.value), typed, draft.letters.length)
    ? withWord(entries, typed)
    : { rows, draft }
}

function withWord(entries: Entries, word: Word): Entries {
  const { rows } = entries
  return rows.length >= MAX_GUESSES
    ? entries
    : { rows: [...rows, startingRow(rows, word)], draft: readDraft('', word.length) }
}

/** The only word that fits can earn nothing but ✓. A second tap on a suggestion enters nothing. */
export function withSuggestion(
  entries: Entries,
  { word, standing }: Pick<Suggestion, 'word' | 'standing'>,
): Entries {
  if (entries.rows.at(-1)?.word === word) return entries
  const next = withWord(entries, word)
  return standing === 'certain'
    ? { ...next, rows: [...entries.rows, scoredRow(word, word)].slice(0, MAX_GUESSES) }
    : next
}

export function withoutRow(entries: Entries, row: number): Entries {
  return { ...entries, rows: entries.rows.toSpliced(row, 1) }
}

export function withClue(entries: Entries, { row, position, clue }: TilePlace & { clue: Clue }): Entries {
  const rows = entries.rows.map((old, index) =>
    index === row ? { ...old, clues: old.clues.with(position, clue) } : old,
  )
  return { ...entries, rows }
}

/** Whether a row still has the clues that it started with. One typed before the rows above were set has only ×. */
export function isUnset(rows: readonly Row[], index: number): boolean {
  const row = rows[index]
  if (!row || isSolved(row.clues)) return false
  const { clues } = startingRow(rows.slice(0, index), row.word)
  return sameClues(row.clues, clues) || row.clues.every((clue) => clue === 'absent')
}

/** Whether nothing fits only because a row seems to be waiting for its clues, which is no slip. */
export function isAwaitingClues(rows: readonly Row[], slip: Slip | undefined): boolean {
  const blamedIn = (index: number): number => slip?.changes.filter(({ row }) => row === index).length ?? 0
  // Above the last row, one wrong tile is a missed tap, but more are a row that was skipped.
  return rows.some((_, index) => isUnset(rows, index) && (index === rows.length - 1 || blamedIn(index) > 1))
}

/** A new row starts with the clues that the earlier rows promise it, which saves taps. */
function startingRow(earlier: readonly Row[], word: Word): Row {
  const isKnown = (position: number): boolean =>
    earlier.some((row) => row.word[position] === word[position] && row.clues[position] === 'correct')
  let taken = positionsOf(word)
    .filter(isKnown)
    .map((position) => word[position])
    .join('')
  const clues = positionsOf(word).map((position): Clue => {
    if (isKnown(position)) return 'correct'
    const letter = word.charAt(position)
    taken += letter
    return earlier.some((row) => provenCopies(letter, row) >= copiesOf(letter, taken)) ? 'present' : 'absent'
  })
  return { word, clues }
}

export function entriesText({ rows, draft }: Entries): string {
  return solverText(rows, draftText(draft))
}

export function readEntries(text: string, length: number): Entries {
  const parts = text.split(' ')
  const typed = parts.pop() ?? ''
  const rows = parts.slice(0, MAX_GUESSES).flatMap((part): Row[] => {
    const [, word, digits = ''] = /^(\p{Ll}+)([0-2]+)$/u.exec(part) ?? []
    if (!isWordIn(alphabetOf(wordsLanguage.value), word, length) || digits.length !== word.length) return []
    return [{ word, clues: [...digits].map((digit) => CLUES[Number(digit)] ?? 'absent') }]
  })
  return {
    rows,
    draft: readDraft(
      isWordIn(alphabetOf(wordsLanguage.value), typed.slice(0, length), length) ? '' : typed,
      length,
    ),
  }
}
