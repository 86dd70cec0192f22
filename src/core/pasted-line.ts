import { CLUE_NAMES } from './clue-names.ts'
import type { Clue } from './score.ts'
import { WORD_LENGTH } from './word.ts'

// Reads one line of pasted text. No pattern here can backtrack far, so time grows in line with the text.

/** `other` is a square of a colour that is no clue: it belongs to another game. */
export type PastedTile = Clue | 'other'

export interface PastedLine {
  /** A row may have any number of tiles. */
  readonly rows: readonly (readonly PastedTile[])[]
  /** Typed letters and dashes are easily ordinary text, so they never continue a grid of another script. */
  readonly script: 'tiles' | 'letters' | 'words'
  readonly hasProse: boolean
  /** Hearts and circles can be clues, but more often they are just hearts. */
  readonly isAllHearts: boolean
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

const SQUARE = /[🟩🟧🟨🟦⬛⬜◼◻🟥🟪🟫]|square/u
const HEART = /[💚🧡🟢🟠💛💙🟡🔵🖤🤍⚫⚪]|heart|circle/u

const BLANK_LINE: PastedLine = { rows: [], script: 'tiles', hasProse: false, isAllHearts: false }

interface Mark {
  readonly tile: PastedTile
  readonly written: string
  /** It touches the mark before it. */
  readonly isJoined: boolean
}

/** Most lines of a chat of results are, and need no closer look. */
export function isOnlySquares(line: string): boolean {
  return /^[🟥-🟫⬛⬜]+$/u.test(line)
}

/** For rows of five tiles. */
export function readPastedLine(text: string): PastedLine {
  return readLineOfWidth(text, WORD_LENGTH)
}

/** `width` is the number of tiles that a row should have. */
export function readLineOfWidth(text: string, width: number): PastedLine {
  if (text === '') return BLANK_LINE
  if (isOnlySquares(text)) {
    const tiles = [...text].map((square) => TILE_OF.get(square) ?? 'other')
    return { ...BLANK_LINE, rows: tiles.length <= width ? [tiles] : rowsOfGroups([tiles], width) }
  }
  const line = text
    .replace(INVISIBLE, '')
    .replace(/^[>\s]+/, '')
    .trimEnd()
  if (/^Row \d: /.test(line)) {
    const row = rowInWords(line, width)
    if (row) return { ...BLANK_LINE, rows: [row], script: 'words' }
  }
  if (/^[-_.gybx\s]+$/i.test(line)) {
    const groups = line
      .toLowerCase()
      .split(/\s+/)
      .map((group) => [...group].map((letter) => TYPED_LETTERS[letter] ?? 'absent'))
    const rows = rowsOfGroups(groups, width)
    if (rows.every((row) => Math.abs(row.length - width) <= 1))
      return { ...BLANK_LINE, rows, script: 'letters' }
  }
  if (line.search(TILE) < 0) return { ...BLANK_LINE, hasProse: line !== '' }
  const marks: Mark[] = []
  let end = -1
  // One pass both gathers the tiles and leaves the rest of the line.
  const rest = line.replace(
    TILE,
    (written: string, symbol: string | undefined, colour: string, start: number) => {
      marks.push({ tile: TILE_OF.get(symbol ?? colour) ?? 'other', written, isJoined: start === end })
      end = start + written.length
      return ''
    },
  )
  const hasProse = /\S/.test(rest)
  // Beside whole rows of squares, a heart or a tick is an ornament.
  const squares = marks.filter(({ written }) => SQUARE.test(written))
  const tiles = squares.length > 0 && squares.length % width === 0 ? squares : marks
  const isAllHearts = tiles.length > 0 && tiles.every(({ written }) => HEART.test(written))
  const groups: PastedTile[][] = []
  for (const { tile, isJoined } of tiles) {
    if (!isJoined || groups.length === 0) groups.push([])
    groups.at(-1)?.push(tile)
  }
  // A heart or two is no row, nor is a square or two in a sentence.
  const rows = rowsOfGroups(groups, width).filter((row) => row.length > 2 || !(hasProse || isAllHearts))
  return { rows, script: 'tiles', hasProse, isAllHearts }
}

/** Tiles that are all spaced out belong together, and rows that have run together are cut apart. */
function rowsOfGroups(groups: PastedTile[][], width: number): PastedTile[][] {
  const isSpacedOut = groups.length > 1 && groups.every((group) => group.length === 1)
  return (isSpacedOut ? [groups.flat()] : groups).flatMap((group) =>
    group.length % width === 0
      ? Array.from({ length: group.length / width }, (_, row) => group.slice(row * width, (row + 1) * width))
      : [group],
  )
}

/** The inverse of the `words` style of share text. */
function rowInWords(line: string, width: number): Clue[] | undefined {
  if (line.includes(': solved')) return Array.from({ length: width }, () => 'correct')
  const placesOf = (clue: Clue): string =>
    new RegExp(`${CLUE_NAMES[clue]} for letters? ([\\d, ]+)`, 'i').exec(line)?.[1] ?? ''
  const [correct, present] = [placesOf('correct'), placesOf('present')]
  if (!correct && !present && !line.includes(': no letters found')) return undefined
  return Array.from({ length: width }, (_, position) => {
    const place = String(position + 1)
    if (correct.includes(place)) return 'correct'
    return present.includes(place) ? 'present' : 'absent'
  })
}
