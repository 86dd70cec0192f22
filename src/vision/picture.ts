/** Pixels as a canvas gives them: red, green, blue and alpha, row by row. */
export interface Picture {
  readonly width: number
  readonly height: number
  readonly data: Uint8ClampedArray
}

export interface Box {
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
}

export type Colour = readonly [red: number, green: number, blue: number]

export function colourAt({ width, data }: Picture, x: number, y: number): Colour {
  const at = (Math.floor(y) * width + Math.floor(x)) * 4
  return [data[at] ?? 0, data[at + 1] ?? 0, data[at + 2] ?? 0]
}

export function lightness(red: number, green: number, blue: number): number {
  return 0.299 * red + 0.587 * green + 0.114 * blue
}

/** The size of a change of colour. Hue counts for less than lightness, since JPEG smears it. */
export function differenceBy(red: number, green: number, blue: number): number {
  const light = lightness(red, green, blue)
  return Math.abs(light) + 0.3 * (Math.abs(red - light) + Math.abs(blue - light))
}

export function difference(a: Colour, b: Colour): number {
  return differenceBy(a[0] - b[0], a[1] - b[1], a[2] - b[2])
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0
}

export function medianColour(colours: readonly Colour[]): Colour {
  const channel = (place: 0 | 1 | 2): number => median(colours.map((colour) => colour[place]))
  return [channel(0), channel(1), channel(2)]
}

/** The box with `part` of its width and height taken off each side. */
export function inset({ x, y, width, height }: Box, part: number): Box {
  return {
    x: x + width * part,
    y: y + height * part,
    width: width * (1 - 2 * part),
    height: height * (1 - 2 * part),
  }
}

const SAMPLES_ACROSS = 16

/** The colours on an even grid over whatever part of the box is in the picture. */
export function coloursIn(picture: Picture, box: Box): Colour[] {
  const colours: Colour[] = []
  for (let down = 0.5; down < SAMPLES_ACROSS; down++) {
    for (let across = 0.5; across < SAMPLES_ACROSS; across++) {
      const x = box.x + (box.width * across) / SAMPLES_ACROSS
      const y = box.y + (box.height * down) / SAMPLES_ACROSS
      if (x >= 0 && y >= 0 && x < picture.width && y < picture.height) colours.push(colourAt(picture, x, y))
    }
  }
  return colours
}

/** The part of a box's samples that are within `tolerance` of a colour. What is outside the picture is not. */
export function shareNear(samples: readonly Colour[], colour: Colour, tolerance: number): number {
  return samples.filter((sample) => difference(sample, colour) < tolerance).length / SAMPLES_ACROSS ** 2
}
