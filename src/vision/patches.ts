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

/**
 * The sampled picture, cut into runs: points of just the same colour, side by side in a row. Most of a screenshot is
 * flat, so it has far fewer runs than points. Points and runs are both numbered in reading order.
 */
interface Runs {
  readonly width: number
  readonly height: number
  /** For each point, its run. */
  readonly runAt: Int32Array
  /** For each run, its first point. One more entry ends the last. */
  readonly starts: Int32Array
  /** Four bytes for each run, as in a picture. */
  readonly colours: Uint8Array
}

export function findPatches(picture: Picture): Patch[] {
  const step = Math.max(1, Math.round(Math.min(picture.width, picture.height) / WORKING_SIDE))
  const runs = runsOf(picture, step)
  const patches: Patch[] = []
  for (const tolerance of TOLERANCES) {
    const earlier = [...patches]
    for (const patch of patchesWithin(runs, tolerance))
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

function runsOf(picture: Picture, step: number): Runs {
  const [width, height] = [Math.floor(picture.width / step), Math.floor(picture.height / step)]
  const pixels = new Int32Array(picture.data.buffer, picture.data.byteOffset, picture.width * picture.height)
  const runAt = new Int32Array(width * height)
  const starts = new Int32Array(width * height + 1)
  const colours = new Int32Array(width * height)
  let count = 0
  for (let y = 0; y < height; y++) {
    const row = y * step * picture.width
    for (let x = 0; x < width; count++) {
      const start = y * width + x
      const end = endOfRun(pixels, row, step, x, width)
      starts[count] = start
      colours[count] = pixels[row + x * step] ?? 0
      for (; x < end; x++) runAt[y * width + x] = count
    }
  }
  starts[count] = width * height
  return {
    width,
    height,
    runAt,
    starts: starts.subarray(0, count + 1),
    colours: new Uint8Array(colours.buffer),
  }
}

function endOfRun(pixels: Int32Array, row: number, step: number, from: number, width: number): number {
  const colour = pixels[row + from * step]
  let x = from + 1
  while (x < width && pixels[row + x * step] === colour) x++
  return x
}

function patchesWithin(runs: Runs, tolerance: number): Patch[] {
  const { width, height, runAt, starts, colours } = runs
  const isTaken = new Uint8Array(starts.length)
  const change = (run: number, point: number): number =>
    differenceAt(
      colours,
      runAt[point] ?? 0,
      colours[run * 4] ?? 0,
      colours[run * 4 + 1] ?? 0,
      colours[run * 4 + 2] ?? 0,
    )
  const patches: Patch[] = []
  for (let y = 0; y < height - 2; y += 2) {
    const end = (y + 1) * width - 2
    for (let seed = y * width; seed < end; seed += 2) {
      const run = runAt[seed] ?? 0
      if (isTaken[run]) seed += 2 * Math.floor(((starts[run + 1] ?? 0) - 1 - seed) / 2)
      // A blurred edge is flat along its length, and would lead from one tile into the next.
      else if (change(run, seed + 2) + change(run, seed + 2 * width) <= tolerance) {
        const patch = flood(runs, run, tolerance, isTaken)
        if (patch) patches.push(patch)
      }
    }
  }
  return patches
}

function differenceAt(colours: Uint8Array, run: number, red: number, green: number, blue: number): number {
  const at = run * 4
  return differenceBy((colours[at] ?? 0) - red, (colours[at + 1] ?? 0) - green, (colours[at + 2] ?? 0) - blue)
}

/** A flood's colour is the mean of its first points, which evens out a noisy seed. */
const POINTS_AVERAGED = 400

/** Takes every run that joins the seed and is within `tolerance` of its colour. */
function flood(
  { width, height, runAt, starts, colours }: Runs,
  seed: number,
  tolerance: number,
  isTaken: Uint8Array,
): Patch | undefined {
  let [red, green, blue] = [0, 0, 0]
  let [left, right, top, bottom] = [width, 0, height, 0]
  let area = 0
  const taken = [seed]
  isTaken[seed] = 1
  const spreadTo = (firstPoint: number, lastPoint: number): void => {
    for (let run = runAt[firstPoint] ?? 0, last = runAt[lastPoint] ?? 0; run <= last; run++) {
      if (isTaken[run] || differenceAt(colours, run, red, green, blue) > tolerance) continue
      isTaken[run] = 1
      taken.push(run)
    }
  }
  for (const run of taken) {
    const start = starts[run] ?? 0
    const length = (starts[run + 1] ?? 0) - start
    const last = start + length - 1
    const x = start % width
    const y = (start - x) / width
    if (area < POINTS_AVERAGED) {
      const share = length / (area + length)
      red += ((colours[run * 4] ?? 0) - red) * share
      green += ((colours[run * 4 + 1] ?? 0) - green) * share
      blue += ((colours[run * 4 + 2] ?? 0) - blue) * share
    }
    area += length
    left = Math.min(left, x)
    right = Math.max(right, x + length - 1)
    top = Math.min(top, y)
    bottom = Math.max(bottom, y)
    if (x > 0) spreadTo(start - 1, start - 1)
    if (x + length < width) spreadTo(last + 1, last + 1)
    if (y > 0) spreadTo(start - width, last - width)
    if (y < height - 1) spreadTo(start + width, last + width)
  }
  const [wide, tall] = [right - left + 1, bottom - top + 1]
  const shorter = Math.min(wide, tall)
  const isTileShaped =
    shorter >= SMALLEST_SIDE &&
    Math.max(wide, tall) <= shorter * MOST_OBLONG &&
    area >= wide * tall * LEAST_FILL
  return isTileShaped ? { x: left, y: top, width: wide, height: tall, colour: [red, green, blue] } : undefined
}
