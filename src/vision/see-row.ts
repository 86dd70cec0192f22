import { type Glyph, glyphIn } from './glyph.ts'
import type { Lattice } from './lattice.ts'
import {
  type Box,
  type Colour,
  colourAt,
  coloursIn,
  difference,
  inset,
  medianColour,
  type Picture,
  shareNear,
} from './picture.ts'

export interface SeenTile {
  readonly fill: Colour
  readonly glyph: Glyph | undefined
  /** The part of it that has its fill. */
  readonly shown: number
  /** Something lies over it, or the picture's edge cuts it. */
  readonly isCovered: boolean
  /** How much its edge stands out from both its fill and the page. */
  readonly outline: number
}

/** Colours closer than this are one. */
export const SAME_COLOUR = 9

/** A row of the lattice, or one beyond its edge. */
export function seeRow(picture: Picture, lattice: Lattice, row: number): SeenTile[] {
  const places = (count: number): number[] => [...Array(count).keys()]
  const palette = (): Colour[] => {
    const colours = places(lattice.rows)
      .flatMap((any) => places(lattice.columns).flatMap((column) => lattice.patchAt(any, column) ?? []))
      .map(({ colour }) => colour)
    return colours.filter(
      (colour, place) => colours.findIndex((other) => difference(colour, other) < 1) === place,
    )
  }
  return places(lattice.columns).map((column) => {
    const patch = lattice.patchAt(row, column)
    const box = lattice.boxAt(row, column)
    const samples = coloursIn(picture, inset(box, 0.06))
    const shareOf = (colour: Colour): number => shareNear(samples, colour, SAME_COLOUR)
    // What is left of a covered tile has the colour of some other.
    const fill = patch?.colour ?? palette().reduce((a, b) => (shareOf(b) > shareOf(a) ? b : a))
    return {
      fill,
      glyph: samples.length > 0 ? glyphIn(picture, box, fill) : undefined,
      shown: shareOf(fill),
      isCovered: !patch && !hasWholeRim(picture, box, fill),
      outline: patch ? outlineOf(picture, patch, fill, lattice.stepX - patch.width) : 0,
    }
  })
}

/** A tile that was missed only for a speck beside it still shows its fill all round its letter. */
function hasWholeRim(picture: Picture, box: Box, fill: Colour): boolean {
  const { x, y, width, height } = inset(box, 0.07)
  const sides = [
    { x, y, width, height: height / 12 },
    { x, y: y + (height * 11) / 12, width, height: height / 12 },
    { x, y, width: width / 12, height },
    { x: x + (width * 11) / 12, y, width: width / 12, height },
  ]
  return sides.every((side) => shareNear(coloursIn(picture, side), fill, 2 * SAME_COLOUR) > 0.6)
}

/** Crosses from the tile's right edge to the middle of the gap, looking for what is no blend of the two. */
function outlineOf(picture: Picture, tile: Box, fill: Colour, gap: number): number {
  const at = (offset: number): Colour =>
    medianColour(
      [0.35, 0.45, 0.55].map((down) =>
        colourAt(
          picture,
          Math.min(tile.x + tile.width + offset, picture.width - 1),
          tile.y + tile.height * down,
        ),
      ),
    )
  const beyond = at(gap / 2)
  let most = 0
  for (let offset = -1; offset < gap / 2; offset++) {
    const colour = at(offset)
    most = Math.max(
      most,
      (difference(colour, fill) + difference(colour, beyond) - difference(fill, beyond)) / 2,
    )
  }
  return most
}
