import { type Draft, edited } from './draft.ts'
import { type Letter, POSITIONS, WORD_LENGTH } from './word.ts'

// Typing into a row that gives some letters away. The player may type the whole word, only the missing
// letters, or something between, and the first keys do not tell which: C, O, K on _O___ may be heading for
// COKED or for COOKS. So the keys are kept as they came, and laid out afresh after each.

/** The letter in each tile of a row, or ''. */
export type Letters = readonly Letter[]

/** `letters` and `cursor` are the row as it was before the latest `keys`. */
export interface RowDraft extends Draft {
  readonly keys: Letters
}

export interface OpenRow {
  readonly given: Letters
  /** Settles which way keys are shown when they can be read in two. */
  isWord(text: string): boolean
}

const EMPTY: Letters = POSITIONS.map(() => '')

const blanksFrom = (start: number, given: Letters): number[] =>
  POSITIONS.filter((position) => position >= start && !given[position])

export function draftAt(letters: Letters, cursor: number): RowDraft {
  return { letters, cursor, keys: [] }
}

/** A draft that goes on where `letters` leave off. Given letters ahead of the first gap may still be typed. */
export function resumedDraft(letters: Letters, given: Letters): RowDraft {
  const gap = blanksFrom(0, given).find((position) => !letters[position])
  if (gap === undefined) return draftAt(letters, WORD_LENGTH)
  return draftAt(letters, letters.slice(0, gap).findLastIndex(Boolean) + 1)
}

export function withKey(draft: RowDraft, letter: Letter): RowDraft {
  return draft.keys.length < WORD_LENGTH ? { ...draft, keys: [...draft.keys, letter] } : draft
}

/** Takes back the latest key; with none, empties the picked tile, or else the nearest filled one before it. */
export function withBackspace(draft: RowDraft): RowDraft {
  const { letters, cursor, keys } = draft
  if (keys.length > 0) {
    // Keys that began a full row afresh have already wiped it, and the last to go must not bring it back.
    const isAfresh = cursor >= WORD_LENGTH
    return isAfresh
      ? { letters: EMPTY, cursor: 0, keys: keys.slice(0, -1) }
      : { ...draft, keys: keys.slice(0, -1) }
  }
  const filled = letters.slice(0, cursor + 1).findLastIndex(Boolean)
  return filled < 0 ? draftAt(letters, 0) : draftAt(letters.with(filled, ''), filled)
}

/** Space leaves the picked tile blank, and moves on. */
export function withSpace(draft: RowDraft, row: OpenRow): RowDraft {
  const { letters, cursor } = edited(
    { letters: shownLetters(draft, row), cursor: pickedTile(draft, row) },
    'space',
  )
  return cursor < WORD_LENGTH ? draftAt(letters, cursor) : resumedDraft(letters, row.given)
}

/** The row with its given letters in the tiles that are empty. It is short while a blank is left. */
export function completed(letters: Letters, given: Letters): string {
  return letters.map((letter, position) => letter || given[position]).join('')
}

/** What the tiles show while the player types. */
export function shownLetters(draft: RowDraft, row: OpenRow): Letters {
  return shownDraft(draft, row).letters
}

/** The tile that the next letter is meant for: never one whose letter is given, unless that was typed over. */
export function pickedTile(draft: RowDraft, row: OpenRow): number {
  const { letters, cursor } = shownDraft(draft, row)
  if (draft.keys.length === 0 && letters[cursor]) return cursor
  return blanksFrom(cursor, row.given)[0] ?? WORD_LENGTH
}

/** The given letter that someone who types the whole word would type next, if that is what comes. */
export function givenNext(draft: RowDraft, row: OpenRow): Letter {
  return row.given[shownDraft(draft, row).cursor] ?? ''
}

/** What Enter plays: five keys are the word, and as many keys as there are blanks fill the blanks. */
export function enteredLetters(draft: RowDraft, row: OpenRow): Letters {
  const shown = shownLetters(draft, row)
  const isFull = completed(shown, row.given).length === WORD_LENGTH
  return isFull ? shown : (inBlanks(draft, row.given)?.letters ?? shown)
}

/** The row as it stands after the keys. */
export function shownDraft(draft: RowDraft, { given, isWord }: OpenRow): Draft {
  const { letters, keys } = draft
  if (keys.length === 0) return draft
  if (keys.length === WORD_LENGTH) return { letters: keys, cursor: WORD_LENGTH }
  const filled = inBlanks(draft, given)
  if (filled && isWord(completed(filled.letters, given))) return filled
  // Keys that overrun the row are a word from its start.
  return (
    goingOn(draft, given) ??
    laidFrom({ letters: EMPTY, cursor: 0 }, keys, given) ?? {
      letters: letters.map((_, position) => keys[position] ?? ''),
      cursor: keys.length,
    }
  )
}

/** The keys laid from the cursor, or else from the untyped given letters just before it. */
function goingOn({ letters, cursor, keys }: RowDraft, given: Letters): Draft | undefined {
  if (cursor >= letters.length) return undefined
  const afterTyped = letters.findLastIndex((letter, at) => at < cursor && (letter || !given[at])) + 1
  return laidFrom({ letters, cursor }, keys, given) ?? laidFrom({ letters, cursor: afterTyped }, keys, given)
}

/** One key to each blank from the cursor on, or else to each blank of the row, if they come out even. */
function inBlanks(draft: RowDraft, given: Letters): Draft | undefined {
  const { letters, cursor, keys } = draft
  // Letters that the player left before the cursor stay, so long as the keys can follow them.
  const keepsStart = letters.slice(0, cursor).some(Boolean) && goingOn(draft, given)
  const starts = keepsStart ? [cursor] : [cursor, 0]
  const start = starts.find((from) => blanksFrom(from, given).length === keys.length)
  if (start === undefined || keys.length === 0) return undefined
  const blanks = blanksFrom(start, given)
  return {
    letters: letters.map((letter, position) =>
      position < start ? letter : (keys[blanks.indexOf(position)] ?? ''),
    ),
    cursor: WORD_LENGTH,
  }
}

/** Each key on the given letter that it repeats, or else in the next blank. */
function laidFrom(layout: Draft, [key, ...rest]: Letters, given: Letters): Draft | undefined {
  if (key === undefined) return layout
  const { letters, cursor } = layout
  const [blank] = blanksFrom(cursor, given)
  const repeats = POSITIONS.filter((at) => at >= cursor && at < (blank ?? WORD_LENGTH) && given[at] === key)
  const tiles = repeats[0] === cursor ? [cursor, blank] : [blank, ...repeats]
  for (const tile of tiles) {
    if (tile === undefined) continue
    // A given tile that is passed over sheds any other letter that it held.
    const passed = letters.map((letter, at) =>
      at >= cursor && at < tile && letter !== given[at] ? '' : letter,
    )
    const laid = laidFrom({ letters: passed.with(tile, key), cursor: tile + 1 }, rest, given)
    if (laid) return laid
  }
  return undefined
}
