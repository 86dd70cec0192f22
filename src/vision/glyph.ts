import { type Box, type Colour, inset, lightness, type Picture } from './picture.ts'

export const GLYPH_SIDE = 16

/** The letter on a tile, stretched to a square. */
export interface Glyph {
  /** From 0 to 1, row by row. */
  readonly ink: Float32Array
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
  const ink = sampled(picture, area, SIDE)
  for (let point = 0; point < ink.length; point++)
    ink[point] = Math.min(1, Math.max(0, ((ink[point] ?? 0) - ground) / contrast))
  return ink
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
  const isFree = new Uint8Array(ink.length)
  for (let point = 0; point < ink.length; point++) if ((ink[point] ?? 0) > 0.45) isFree[point] = 1
  const blots: Blot[] = []
  for (let start = isFree.indexOf(1); start >= 0; start = isFree.indexOf(1, start)) {
    const blot: Blot = { left: SIDE, right: 0, top: SIDE, bottom: 0, points: [] }
    const take = (x: number, y: number): void => {
      if (x < 0 || y < 0 || x >= SIDE || y >= SIDE || !isFree[y * SIDE + x]) return
      isFree[y * SIDE + x] = 0
      blot.points.push(y * SIDE + x)
    }
    take(start % SIDE, Math.floor(start / SIDE))
    for (const point of blot.points) {
      const x = point % SIDE
      const y = (point - x) / SIDE
      blot.left = Math.min(blot.left, x)
      blot.right = Math.max(blot.right, x)
      blot.top = Math.min(blot.top, y)
      blot.bottom = Math.max(blot.bottom, y)
      take(x - 1, y)
      take(x + 1, y)
      take(x, y - 1)
      take(x, y + 1)
    }
    if (blot.points.length > 3) blots.push(blot)
  }
  return blots
}

/** Each point of a glyph is the mean of this many samples each way. */
const SUBSAMPLES = 4

function stretched(ink: Float32Array, box: Box): Float32Array {
  const glyph = new Float32Array(GLYPH_SIDE ** 2)
  const samples = GLYPH_SIDE * SUBSAMPLES
  for (let down = 0; down < samples; down++) {
    const y = Math.floor(box.y + ((down + 0.5) * box.height) / samples)
    for (let across = 0; across < samples; across++) {
      const x = Math.floor(box.x + ((across + 0.5) * box.width) / samples)
      const point = Math.floor(down / SUBSAMPLES) * GLYPH_SIDE + Math.floor(across / SUBSAMPLES)
      glyph[point] = (glyph[point] ?? 0) + (ink[y * SIDE + x] ?? 0) / SUBSAMPLES ** 2
    }
  }
  return glyph
}
