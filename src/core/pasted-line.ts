import { CLUE_NAMES } from './clue-names.ts'
import type { Clue } from './score.ts'
import { POSITIONS, WORD_LENGTH } from './word.ts'

// Reads one line of pasted text. No pattern here can backtrack far, so time grows in line with the text.

/** `other` is a square of a colour that is no clue: it belongs to another game. */
export type PastedTile = Clue | 'other'

export interface PastedLine {
  /** A row may have any number of tiles. */
  readonly rows: readonly (readonly PastedTile[])[]
  /** Typed letters and dashes are easily ordinary text, so they never continue a grid of another script. */
  readonly script: 'tiles' | 'letters' | 'words'
  readonly hasProse: boolean
}

const TILES: Record<PastedTile, string> = {
  correct: '🟩 🟧 💚 🧡 🟢 🟠 ✓ ✔ green orange',
  present: '🟨 🟦 💛 💙 🟡 🔵 ↔ yellow blue',
  absent: '⬛ ⬜ 🖤 🤍 ⚫ ⚪ ◼ ◻ × ✕ ✖ ✗ black white',
  other: '🟥 🟪 🟫 red purple brown',
}
const TILE_OF = new Map(
  Object.entries(TILES).flatMap(([tile, marks]) =>
    marks.split(' ').map((mark) => [mark, tile as PastedTile] as const),
  ),
)
const MARKS = [...TILE_OF.keys()]
const SYMBOL = `[${MARKS.filter((mark) => !/[a-z]/.test(mark)).join('')}]`
const COLOUR = MARKS.filter((mark) => /[a-z]/.test(mark)).join('|')
/** An emoji, or the name that Slack and Discord paste in its place. */
const TILE = new RegExp(`(${SYMBOL})|:(?:large_)?(${COLOUR})_(?:large_)?(?:square|heart|circle):`, 'gu')
const INVISIBLE = /[\u200b-\u200f\u2060\ufeff]|\p{Variation_Selector}/gu
const TYPED_LETTERS: Record<string, Clue> = { g: 'correct', y: 'present' }

const BLANK_LINE: PastedLine = { rows: [], script: 'tiles', hasProse: false }

export function readPastedLine(text: string): PastedLine {
  if (text === '') return BLANK_LINE
  const line = text
    .replace(INVISIBLE, '')
    .replace(/^[>\s]+/, '')
    .trimEnd()
  if (/^Row \d: /.test(line)) {
    const row = rowInWords(line)
    if (row) return { rows: [row], script: 'words', hasProse: false }
  }
  if (/^[-_.gybx\s]+$/i.test(line)) {
    const groups = line
      .toLowerCase()
      .split(/\s+/)
      .map((group) => [...group].map((letter) => TYPED_LETTERS[letter] ?? 'absent'))
    const rows = rowsOfGroups(groups)
    if (rows.every((row) => Math.abs(row.length - WORD_LENGTH) <= 1))
      return { rows, script: 'letters', hasProse: false }
  }
  const groups: PastedTile[][] = []
  let end = -1
  // One pass both gathers the tiles and leaves the rest of the line.
  const rest = line.replace(
    TILE,
    (mark: string, symbol: string | undefined, colour: string, start: number) => {
      if (start !== end) groups.push([])
      groups.at(-1)?.push(TILE_OF.get(symbol ?? colour) ?? 'other')
      end = start + mark.length
      return ''
    },
  )
  const hasProse = /\S/.test(rest)
  // A heart or two in a sentence is no row.
  return {
    rows: rowsOfGroups(groups).filter((row) => !hasProse || row.length > 2),
    script: 'tiles',
    hasProse,
  }
}

/** Tiles that are all spaced out belong together, and rows that have run together are cut apart. */
function rowsOfGroups(groups: PastedTile[][]): PastedTile[][] {
  const isSpacedOut = groups.length > 1 && groups.every((group) => group.length === 1)
  return (isSpacedOut ? [groups.flat()] : groups).flatMap((group) =>
    group.length % WORD_LENGTH === 0
      ? Array.from({ length: group.length / WORD_LENGTH }, (_, row) =>
          group.slice(row * WORD_LENGTH, (row + 1) * WORD_LENGTH),
        )
      : [group],
  )
}

/** The inverse of the `words` style of share text. */
function rowInWords(line: string): Clue[] | undefined {
  if (line.includes(': solved')) return POSITIONS.map(() => 'correct')
  const placesOf = (clue: Clue): string =>
    new RegExp(`${CLUE_NAMES[clue]} for letters? ([\\d, ]+)`, 'i').exec(line)?.[1] ?? ''
  const [correct, present] = [placesOf('correct'), placesOf('present')]
  if (!correct && !present && !line.includes(': no letters found')) return undefined
  return POSITIONS.map((position) => {
    const place = String(position + 1)
    if (correct.includes(place)) return 'correct'
    return present.includes(place) ? 'present' : 'absent'
  })
}
