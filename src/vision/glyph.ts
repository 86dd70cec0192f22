import { type Box, type Colour, inset, lightness, type Picture } from './picture.ts'

export const GLYPH_SIDE = 16

/** The letter on a tile, stretched to a square. */
export interface Glyph {
  /** From 0 to 1, row by row. */
  readonly ink: readonly number[]
  /** Its width over its height, before it was stretched. */
  readonly aspect: number
  /** Its height over its tile's. */
  readonly height: number
  /** An accent or a tilde stands above it, and is not in `ink`. */
  readonly hasMark: boolean
}

/** A tile is sampled at this many points each way, whatever its size. */
const SIDE = 60
/** Keeps a tile's outline out. */
const MARGIN = 0.08
/** White on pale grey is about 40. */
const LEAST_CONTRAST = 22
const LEAST_HEIGHT = 0.14

interface Blot {
  left: number
  right: number
  top: number
  bottom: number
  readonly points: number[]
}

/** None if the tile has no letter. */
export function glyphIn(picture: Picture, tile: Box, fill: Colour): Glyph | undefined {
  const area = inset(tile, MARGIN)
  const ink = inkIn(picture, area, fill)
  // Blots off centre are a corner's symbol, an outline or confetti.
  const isCentral = (from: number, to: number, slack: number): boolean =>
    Math.abs((from + to) / 2 / SIDE - 0.5) < slack
  const blots = (ink ? blotsIn(ink) : []).filter(({ left, right }) => isCentral(left, right, 0.27))
  const [main] = blots
    .filter(({ top, bottom, left, right }) => isCentral(top, bottom, 0.25) && right - left < SIDE - 2)
    .sort((a, b) => b.points.length - a.points.length)
  if (!ink || !main) return undefined
  // A thin stroke can fall apart in a small picture.
  const parts = blots.filter(({ top, bottom, left, right }) => {
    const middle = (top + bottom) / 2
    return middle >= main.top && middle <= main.bottom && right > main.left - 4 && left < main.right + 4
  })
  const [left, top] = [
    Math.min(...parts.map((part) => part.left)),
    Math.min(...parts.map((part) => part.top)),
  ]
  const width = Math.max(...parts.map((part) => part.right)) + 1 - left
  const height = Math.max(...parts.map((part) => part.bottom)) + 1 - top
  const share = (height / SIDE) * (1 - 2 * MARGIN)
  if (share < LEAST_HEIGHT) return undefined
  return {
    ink: stretched(ink, { x: left, y: top, width, height }),
    aspect: (width * area.width) / (height * area.height),
    height: share,
    hasMark: blots.some(
      (blot) => blot.bottom < top && blot.bottom > top - height / 2 && blot.right - blot.left > width / 4,
    ),
  }
}

/** How far each point is from the fill towards the letter's colour. Lightness alone, which JPEG keeps sharp. */
function inkIn(picture: Picture, area: Box, fill: Colour): Float32Array | undefined {
  const ground = lightness(...fill)
  const central = sampled(picture, inset(area, 0.25), SIDE / 2).sort()
  // Nearly the extremes, so that one ringing pixel does not set the scale.
  const outliers = Math.floor(central.length * 0.015)
  const darker = (central[outliers] ?? ground) - ground
  const lighter = (central[central.length - 1 - outliers] ?? ground) - ground
  const contrast = lighter > -darker ? lighter : darker
  if (Math.abs(contrast) < LEAST_CONTRAST) return undefined
  return sampled(picture, area, SIDE).map((light) => Math.min(1, Math.max(0, (light - ground) / contrast)))
}

function sampled(picture: Picture, { x, y, width, height }: Box, side: number): Float32Array {
  const lights = new Float32Array(side * side)
  for (let down = 0; down < side; down++)
    for (let across = 0; across < side; across++)
      lights[down * side + across] = lightnessAt(
        picture,
        x + ((across + 0.5) * width) / side,
        y + ((down + 0.5) * height) / side,
      )
  return lights
}

/** Blends the four nearest pixels, and takes the nearest edge for a point outside the picture. */
function lightnessAt({ width, height, data }: Picture, atX: number, atY: number): number {
  const x = Math.min(Math.max(atX - 0.5, 0), width - 1.001)
  const y = Math.min(Math.max(atY - 0.5, 0), height - 1.001)
  const pixel = Math.floor(y) * width + Math.floor(x)
  const right = x - Math.floor(x)
  const below = y - Math.floor(y)
  const upper = lightnessOf(data, pixel) * (1 - right) + lightnessOf(data, pixel + 1) * right
  const lower = lightnessOf(data, pixel + width) * (1 - right) + lightnessOf(data, pixel + width + 1) * right
  return upper * (1 - below) + lower * below
}

function lightnessOf(data: Uint8ClampedArray, pixel: number): number {
  return lightness(data[pixel * 4] ?? 0, data[pixel * 4 + 1] ?? 0, data[pixel * 4 + 2] ?? 0)
}

function blotsIn(ink: Float32Array): Blot[] {
  const isFree = ink.map((value) => Number(value > 0.45))
  const blots: Blot[] = []
  for (let start = isFree.indexOf(1); start >= 0; start = isFree.indexOf(1, start)) {
    const blot: Blot = { left: SIDE, right: 0, top: SIDE, bottom: 0, points: [start] }
    isFree[start] = 0
    for (const point of blot.points) {
      const [x, y] = [point % SIDE, Math.floor(point / SIDE)]
      blot.left = Math.min(blot.left, x)
      blot.right = Math.max(blot.right, x)
      blot.top = Math.min(blot.top, y)
      blot.bottom = Math.max(blot.bottom, y)
      for (const next of [
        x > 0 ? point - 1 : -1,
        x < SIDE - 1 ? point + 1 : -1,
        point - SIDE,
        point + SIDE,
      ]) {
        if (!isFree[next]) continue
        isFree[next] = 0
        blot.points.push(next)
      }
    }
    if (blot.points.length > 3) blots.push(blot)
  }
  return blots
}

const SUBSAMPLES = [0.125, 0.375, 0.625, 0.875]

function stretched(ink: Float32Array, box: Box): number[] {
  return Array.from({ length: GLYPH_SIDE ** 2 }, (_, point) => {
    let sum = 0
    for (const down of SUBSAMPLES) {
      const y = Math.floor(box.y + ((Math.floor(point / GLYPH_SIDE) + down) * box.height) / GLYPH_SIDE)
      for (const across of SUBSAMPLES)
        sum +=
          ink[y * SIDE + Math.floor(box.x + (((point % GLYPH_SIDE) + across) * box.width) / GLYPH_SIDE)] ?? 0
    }
    return sum / SUBSAMPLES.length ** 2
  })
}
