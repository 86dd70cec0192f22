import { type Box, type Colour, differenceBy, type Picture } from './picture.ts'

/** An area of one colour that is about the shape of a tile. */
export interface Patch extends Box {
  readonly colour: Colour
}

/** A large picture is sampled down to about this many points on its shorter side. Gaps between tiles survive it. */
const WORKING_SIDE = 640

/** The tight one parts a pale tile from a pale page. The loose one holds a tile together through JPEG's noise. */
const TOLERANCES = [13, 5]

const SMALLEST_SIDE = 11
const MOST_OBLONG = 1.7
/** A round tile with a heavy letter still fills this much of its box. */
const LEAST_FILL = 0.5

export function findPatches(picture: Picture): Patch[] {
  const step = Math.max(1, Math.round(Math.min(picture.width, picture.height) / WORKING_SIDE))
  const small = sampledDown(picture, step)
  const patches: Patch[] = []
  for (const tolerance of TOLERANCES) {
    const earlier = [...patches]
    for (const patch of patchesWithin(small, tolerance))
      if (!earlier.some((other) => isSamePlace(patch, other))) patches.push(patch)
  }
  return patches.map(({ x, y, width, height, colour }) => ({
    x: x * step,
    y: y * step,
    width: width * step,
    height: height * step,
    colour,
  }))
}

function isSamePlace(a: Box, b: Box): boolean {
  const slack = a.width / 8
  return Math.abs(a.x - b.x) < slack && Math.abs(a.y - b.y) < slack && Math.abs(a.width - b.width) < 2 * slack
}

function sampledDown({ width, height, data }: Picture, step: number): Picture {
  const [across, down] = [Math.floor(width / step), Math.floor(height / step)]
  const pixels = new Uint32Array(data.buffer, data.byteOffset, width * height)
  const points = new Uint32Array(across * down)
  for (let y = 0; y < down; y++)
    for (let x = 0; x < across; x++) points[y * across + x] = pixels[(y * width + x) * step] ?? 0
  return { width: across, height: down, data: new Uint8ClampedArray(points.buffer) }
}

function patchesWithin(picture: Picture, tolerance: number): Patch[] {
  const { width, height, data } = picture
  const isTaken = new Uint8Array(width * height)
  const points = new Int32Array(width * height)
  const change = (from: number, to: number): number =>
    differenceAt(data, to, data[from * 4] ?? 0, data[from * 4 + 1] ?? 0, data[from * 4 + 2] ?? 0)
  const patches: Patch[] = []
  for (let y = 0; y < height - 2; y += 2) {
    for (let x = 0; x < width - 2; x += 2) {
      const seed = y * width + x
      // A blurred edge is flat along its length, and would lead from one tile into the next.
      if (isTaken[seed] || change(seed, seed + 2) + change(seed, seed + 2 * width) > tolerance) continue
      const patch = flood(picture, seed, tolerance, isTaken, points)
      if (patch) patches.push(patch)
    }
  }
  return patches
}

function differenceAt(
  data: Uint8ClampedArray,
  point: number,
  red: number,
  green: number,
  blue: number,
): number {
  const at = point * 4
  return differenceBy((data[at] ?? 0) - red, (data[at + 1] ?? 0) - green, (data[at + 2] ?? 0) - blue)
}

/** A flood's colour is the mean of its first points, which evens out a noisy seed. */
const POINTS_AVERAGED = 400

/** Takes every point that joins the seed and is within `tolerance` of its colour. `points` is room to list them. */
function flood(
  { width, height, data }: Picture,
  seed: number,
  tolerance: number,
  isTaken: Uint8Array,
  points: Int32Array,
): Patch | undefined {
  let [red, green, blue] = [0, 0, 0]
  let [left, right, top, bottom] = [width, 0, height, 0]
  let area = 1
  points[0] = seed
  isTaken[seed] = 1
  for (let done = 0; done < area; done++) {
    const point = points[done] ?? 0
    const x = point % width
    const y = (point - x) / width
    if (done < POINTS_AVERAGED) {
      red += ((data[point * 4] ?? 0) - red) / (done + 1)
      green += ((data[point * 4 + 1] ?? 0) - green) / (done + 1)
      blue += ((data[point * 4 + 2] ?? 0) - blue) / (done + 1)
    }
    if (x < left) left = x
    if (x > right) right = x
    if (y < top) top = y
    if (y > bottom) bottom = y
    for (let side = 0; side < 4; side++) {
      if (side === 0 ? x === 0 : side === 1 && x === width - 1) continue
      const next = point + (side < 2 ? 1 : width) * (side % 2 ? 1 : -1)
      if (next < 0 || next >= isTaken.length || isTaken[next]) continue
      if (differenceAt(data, next, red, green, blue) > tolerance) continue
      isTaken[next] = 1
      points[area++] = next
    }
  }
  const [wide, tall] = [right - left + 1, bottom - top + 1]
  const shorter = Math.min(wide, tall)
  const isTileShaped =
    shorter >= SMALLEST_SIDE &&
    Math.max(wide, tall) <= shorter * MOST_OBLONG &&
    area >= wide * tall * LEAST_FILL
  return isTileShaped ? { x: left, y: top, width: wide, height: tall, colour: [red, green, blue] } : undefined
}
