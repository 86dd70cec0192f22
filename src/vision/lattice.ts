import type { Patch } from './patches.ts'
import { type Box, median } from './picture.ts'

/** Equal patches at equal steps: a board, a keyboard, or a calendar. */
export interface Lattice {
  readonly columns: number
  readonly rows: number
  /** From one tile to the next. */
  readonly stepX: number
  readonly stepY: number
  /** Where a tile is or would be, beyond the edges too. */
  boxAt(row: number, column: number): Box
  /** None where the tile is covered, or has the page's colour and no outline. */
  patchAt(row: number, column: number): Patch | undefined
}

interface Placed {
  readonly patch: Patch
  readonly row: number
  readonly column: number
}

/** The inside of an outlined tile is smaller than a filled one. */
const SIZE_SLACK = 0.2
const PLACE_SLACK = 0.13
const WIDEST_STEP = 1.5

/** A page of many small squares is no board, and comparing them all would be slow. The largest are kept. */
const MOST_PATCHES = 600

/** Two places away too, so that one hidden tile does not cut a board in two. */
const NEIGHBOURS = [-2, -1, 0, 1, 2].flatMap((down) =>
  [-2, -1, 0, 1, 2].flatMap((across) => (Math.abs(down) + Math.abs(across) <= 2 ? { down, across } : [])),
)

const middleX = (box: Box): number => box.x + box.width / 2
const middleY = (box: Box): number => box.y + box.height / 2

function isAlike(a: Box, b: Box): boolean {
  return (
    Math.abs(a.width - b.width) <= a.width * SIZE_SLACK &&
    Math.abs(a.height - b.height) <= a.height * SIZE_SLACK
  )
}

export function findLattices(all: readonly Patch[]): Lattice[] {
  const patches = all.toSorted((a, b) => b.width * b.height - a.width * a.height).slice(0, MOST_PATCHES)
  const used = new Set<Patch>()
  const lattices: Lattice[] = []
  for (const seed of patches) {
    if (used.has(seed)) continue
    const alike = patches.filter((patch) => isAlike(seed, patch) && !used.has(patch))
    const stepX = usualStep(alike, middleX, middleY, seed.width)
    if (!stepX) continue
    const stepY = usualStep(alike, middleY, middleX, seed.height) || seed.height + stepX - seed.width
    const placed = grow(seed, alike, stepX, stepY)
    if (placed.length < 3) continue
    for (const { patch } of placed) used.add(patch)
    lattices.push(latticeOf(placed, stepX, stepY))
  }
  return lattices
}

/** The median distance along one axis between the patches that stand side by side on it. Zero if none do. */
function usualStep(
  patches: readonly Box[],
  along: (box: Box) => number,
  aside: (box: Box) => number,
  size: number,
): number {
  const steps: number[] = []
  const places = patches.map((patch) => ({ along: along(patch), aside: aside(patch) }))
  for (const a of places) {
    for (const b of places) {
      const step = b.along - a.along
      if (step > size * 0.95 && step < size * WIDEST_STEP && Math.abs(a.aside - b.aside) < size * PLACE_SLACK)
        steps.push(step)
    }
  }
  return median(steps)
}

function grow(seed: Patch, patches: readonly Patch[], stepX: number, stepY: number): Placed[] {
  const placed = new Map<string, Placed>([['0 0', { patch: seed, row: 0, column: 0 }]])
  // Rows of unequal steps can lead back to a patch, which must not get a second place.
  const taken = new Set([seed])
  for (const from of placed.values()) {
    for (const { down, across } of NEIGHBOURS) {
      const [row, column] = [from.row + down, from.column + across]
      if (placed.has(`${row} ${column}`)) continue
      const patch = patches.find(
        (other) =>
          Math.abs(middleX(other) - middleX(from.patch) - across * stepX) < seed.width * PLACE_SLACK &&
          Math.abs(middleY(other) - middleY(from.patch) - down * stepY) < seed.height * PLACE_SLACK,
      )
      if (!patch || taken.has(patch)) continue
      taken.add(patch)
      placed.set(`${row} ${column}`, { patch, row, column })
    }
  }
  return [...placed.values()]
}

function latticeOf(placed: readonly Placed[], stepX: number, stepY: number): Lattice {
  const [rows, columns] = [placed.map(({ row }) => row), placed.map(({ column }) => column)]
  const [top, left] = [Math.min(...rows), Math.min(...columns)]
  const width = median(placed.map(({ patch }) => patch.width))
  const height = median(placed.map(({ patch }) => patch.height))
  /** The middle of a row or column: measured where it has patches, else reckoned from the others. */
  const middleOf = (
    wanted: number,
    axis: 'row' | 'column',
    middle: (box: Box) => number,
    step: number,
  ): number => {
    const own = placed.filter((tile) => tile[axis] === wanted)
    return median(
      (own.length > 0 ? own : placed).map((tile) => middle(tile.patch) + (wanted - tile[axis]) * step),
    )
  }
  return {
    columns: Math.max(...columns) - left + 1,
    rows: Math.max(...rows) - top + 1,
    stepX,
    stepY,
    boxAt: (row, column) => ({
      x: middleOf(left + column, 'column', middleX, stepX) - width / 2,
      y: middleOf(top + row, 'row', middleY, stepY) - height / 2,
      width,
      height,
    }),
    patchAt: (row, column) =>
      placed.find((tile) => tile.row === top + row && tile.column === left + column)?.patch,
  }
}
