import { MAX_GUESSES } from '../core/guess-round.ts'
import { LENGTHS, type Length } from '../core/word.ts'
import { findLattices, type Lattice } from './lattice.ts'
import { findPatches } from './patches.ts'
import {
  type Box,
  type Colour,
  colourAt,
  coloursIn,
  difference,
  median,
  medianColour,
  type Picture,
} from './picture.ts'
import { SAME_COLOUR, type SeenTile, seeRow } from './see-row.ts'

/** The scored rows of a board, before their letters and clues are named. */
export interface SeenBoard {
  readonly kind: 'board'
  readonly length: Length
  readonly rows: readonly (readonly SeenTile[])[]
  /** The colour between the tiles. */
  readonly page: Colour
  /** An earlier row could be covered, or cropped away. */
  readonly mayHaveRowsAbove: boolean
  /** No empty row follows the last, so later ones may be covered or cut off. */
  readonly mayHaveRowsBelow: boolean
}

export type NoBoard = { kind: 'no-board' | 'covered-board' | 'several-boards' | 'too-many-rows' }

type Row = readonly SeenTile[]

const lettersIn = (row: Row): number => row.filter(({ glyph }) => glyph).length
const coveredIn = (row: Row): number => row.filter(({ isCovered }) => isCovered).length
const hiddenIn = (row: Row): number => row.filter(({ isCovered, shown }) => isCovered && shown < 0.5).length

export function findBoard({ width, height, data }: Picture): SeenBoard | NoBoard {
  // An ImageData's fields are getters, which are slow to ask a million times.
  const picture = { width, height, data }
  const lattices = findLattices(findPatches(picture))
  const found = lattices
    .filter((lattice) => !lattices.some((other) => isKeyboardsEnd(lattice, other)))
    .map((lattice) => ({ board: boardOn(picture, lattice), side: lattice.stepX }))
    .filter(({ board }) => board.kind !== 'no-board')
    .sort((a, b) => b.side - a.side)
  const [largest, next] = found
  if (!largest) return { kind: 'no-board' }
  // A help page's examples, or a game of several boards. Smaller tiles are a summary beside the board.
  return next && next.side > largest.side * 0.92 ? { kind: 'several-boards' } : largest.board
}

/** The last row of a keyboard has as few keys as a word has letters, and stands just below the longer ones. */
function isKeyboardsEnd(lattice: Lattice, keys: Lattice): boolean {
  const below = (lattice.boxAt(0, 0).y - keys.boxAt(keys.rows - 1, 0).y) / keys.stepY
  const isAlike = Math.abs(lattice.stepX / keys.stepX - 1) < 0.1
  return keys.columns > Math.max(...LENGTHS) && lattice.rows === 1 && isAlike && below > 0 && below < 2.5
}

function boardOn(picture: Picture, lattice: Lattice): SeenBoard | NoBoard {
  const length = LENGTHS.find((allowed) => allowed === lattice.columns)
  if (!length || lattice.rows > 2 * MAX_GUESSES) return { kind: 'no-board' }
  const page = pageColour(picture, lattice)
  const seen = Array.from({ length: lattice.rows }, (_, row) => seeRow(picture, lattice, row))
  // A toast can hide so much of the first row that none of its tiles was found.
  const above = seeRow(picture, lattice, -1)
  const isTile = ({ shown, fill }: SeenTile): boolean => shown > 0.12 && difference(fill, page) > SAME_COLOUR
  const hasRowAbove = lattice.rows < MAX_GUESSES && above.filter(isTile).length >= length - 2
  const all = hasRowAbove ? [above, ...seen] : seen

  const isPlayed = (row: Row, place: number): boolean =>
    (place === 0 && coveredIn(row) > 0 && all.length > 1) ||
    (lettersIn(row) > length / 2 && row.every(({ glyph, isCovered }) => glyph || isCovered))
  const end = all.findIndex((row, place) => !isPlayed(row, place))
  const played = end < 0 ? all : all.slice(0, end)
  const rest = all.slice(played.length)
  const rows = isTyped(played, rest, page) ? played.slice(0, -1) : played
  if (!rows.some((row) => lettersIn(row) >= length - 1) || isLesson(rows, page)) return { kind: 'no-board' }
  if (
    rest.slice(1).some((row) => lettersIn(row) > length / 2) ||
    rows.slice(1).some((row) => hiddenIn(row) > length / 2)
  )
    return { kind: 'covered-board' }
  if (rows.length > MAX_GUESSES) return { kind: 'too-many-rows' }
  // The words' other letters can spell words too: STAR, PLAN.
  const fills = rows.flat().flatMap(({ fill }) => (difference(fill, page) > SAME_COLOUR ? [fill] : []))
  const isCutColumn = (column: number): boolean =>
    seen
      .slice(0, rows.length - Number(hasRowAbove))
      .every((_, row) => isPartOfTile(picture, lattice.boxAt(row, column), lattice.stepY, fills, page))
  if ([-1, length].some(isCutColumn)) return { kind: 'covered-board' }

  const overhead = above.map((_, column) => coloursIn(picture, lattice.boxAt(hasRowAbove ? -2 : -1, column)))
  // Where the picture has nothing above the board, rows that are not missing below must be missing there.
  const isTopInDoubt = overhead.every((samples) => samples.length === 0)
    ? showsEnd(picture, lattice, page)
    : overhead.some((samples) => samples.length > 0 && !isMostly(samples, page))
  const next = all[rows.length]
  const looksScored = ({ glyph, fill }: SeenTile): boolean =>
    !!glyph && rows.flat().some((tile) => difference(tile.fill, fill) < SAME_COLOUR / 2)
  return {
    kind: 'board',
    length,
    rows,
    page,
    mayHaveRowsAbove: all.length < MAX_GUESSES && isTopInDoubt,
    mayHaveRowsBelow: rows.length < MAX_GUESSES && (!next || coveredIn(next) > 0 || next.some(looksScored)),
  }
}

/** Whether the picture shows bare page where the top edge of one more row would be. */
function showsEnd(picture: Picture, lattice: Lattice, page: Colour): boolean {
  return [0, lattice.columns - 1].every((column) => {
    const { x, y, width, height } = lattice.boxAt(lattice.rows, column)
    const [from, to] = [y - (lattice.stepY - height) / 3, y + height / 16]
    const line = coloursIn(picture, { x: x + width / 2, y: from, width: 0, height: to - from })
    return to < picture.height && line.every((colour) => difference(colour, page) < SAME_COLOUR)
  })
}

/** Whether what the picture has of `box` is one of the `fills`, with the page's colour in the gap below it. */
function isPartOfTile(
  picture: Picture,
  box: Box,
  step: number,
  fills: readonly Colour[],
  page: Colour,
): boolean {
  const gap = { ...box, y: box.y + (box.height + step) / 2, height: 0 }
  const inside = coloursIn(picture, box)
  return fills.some((fill) => isMostly(inside, fill)) && isMostly(coloursIn(picture, gap), page)
}

function isMostly(samples: readonly Colour[], colour: Colour): boolean {
  return samples.filter((sample) => difference(sample, colour) < SAME_COLOUR).length > samples.length / 2
}

function pageColour(picture: Picture, lattice: Lattice): Colour {
  // Where four tiles meet there is most room between them. Beside a single row, there is only the gap.
  const down = lattice.rows > 1 ? lattice.stepY / 2 : 0
  const colours: Colour[] = []
  for (let row = 0; row < Math.max(1, lattice.rows - 1); row++) {
    for (let column = 0; column < lattice.columns - 1; column++) {
      const { x, y, width, height } = lattice.boxAt(row, column)
      colours.push(colourAt(picture, x + width / 2 + lattice.stepX / 2, y + height / 2 + down))
    }
  }
  return medianColour(colours)
}

/** Whether the last row with letters is still in play: all one colour, which no scored tile has. */
function isTyped(played: readonly Row[], rest: readonly Row[], page: Colour): boolean {
  const last = played.at(-1) ?? []
  const fill = medianColour(last.map((tile) => tile.fill))
  const isLike = (tile: SeenTile): boolean => difference(tile.fill, fill) < SAME_COLOUR / 2
  if (!last.every((tile) => difference(tile.fill, fill) < SAME_COLOUR)) return false
  if (played.slice(0, -1).some((row) => row.some(isLike) && !row.every(isLike))) return false
  const isColourful = Math.max(...fill) - Math.min(...fill) > 0.3 * Math.max(...fill, 80)
  const isLikeEmpty = rest.flat().some((tile) => !tile.isCovered && isLike(tile))
  const isOutlined = median(last.map(({ outline }) => outline)) > 3 * SAME_COLOUR
  return isLikeEmpty || (!isColourful && (isOutlined || difference(fill, page) < SAME_COLOUR))
}

/** A help page shows a word with just the tile in question filled. */
function isLesson(rows: readonly Row[], page: Colour): boolean {
  const filled = rows.flat().filter(({ fill }) => difference(fill, page) > SAME_COLOUR)
  return filled.length <= rows.length
}
