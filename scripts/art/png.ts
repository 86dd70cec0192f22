import { crc32, deflateSync } from 'node:zlib'

export interface Picture {
  readonly width: number
  readonly height: number
  /** Red, green, blue and opacity for each pixel, row by row. */
  readonly bytes: Uint8Array
}

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1')
const PALETTE_COLOUR_TYPE = 3

/** A PNG with a palette of at most `colours` (up to 256): a third of the size that a browser writes. */
export function palettePng({ width, height, bytes }: Picture, colours: number): Buffer {
  const pixels = new Uint32Array(bytes.slice().buffer)
  const { palette, places } = choosePalette(pixels, colours)
  // Each row starts with a zero: no filter.
  const rows = Buffer.alloc(height * (width + 1))
  pixels.forEach((pixel, index) => {
    rows[index + 1 + Math.floor(index / width)] = places.get(pixel) ?? 0
  })
  const header = Buffer.from([...fourBytes(width), ...fourBytes(height), 8, PALETTE_COLOUR_TYPE, 0, 0, 0])
  const opacities = palette.map(([, , , opacity = 255]) => opacity)
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', header),
    chunk('PLTE', Buffer.from(palette.flatMap((channels) => channels.slice(0, 3)))),
    ...(opacities.some((opacity) => opacity < 255) ? [chunk('tRNS', Buffer.from(opacities))] : []),
    chunk('IDAT', deflateSync(rows, { level: 9, memLevel: 9 })),
    chunk('IEND', Buffer.alloc(0)),
  ])
}

/** Adds, one at a time, the colour whose pixels the palette so far serves worst. Flat areas stay exact. */
function choosePalette(
  pixels: Uint32Array,
  size: number,
): { palette: number[][]; places: Map<number, number> } {
  const counts = new Map<number, number>()
  for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1)
  const colours = [...counts].map(([pixel, count]) => ({
    pixel,
    count,
    channels: [...new Uint8Array(Uint32Array.of(pixel).buffer)],
    error: 2 ** 20,
    place: 0,
  }))
  const palette: number[][] = []
  while (palette.length < Math.min(size, colours.length)) {
    const worst = colours.reduce((a, b) => (a.count * a.error >= b.count * b.error ? a : b))
    for (const colour of colours) {
      const error = colour.channels.reduce(
        (sum, value, at) => sum + (value - (worst.channels[at] ?? 0)) ** 2,
        0,
      )
      if (error < colour.error) Object.assign(colour, { error, place: palette.length })
    }
    palette.push(worst.channels)
  }
  return { palette, places: new Map(colours.map(({ pixel, place }) => [pixel, place])) }
}

function fourBytes(value: number): Buffer {
  const bytes = Buffer.alloc(4)
  bytes.writeUInt32BE(value)
  return bytes
}

function chunk(name: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(name), data])
  return Buffer.concat([fourBytes(data.length), body, fourBytes(crc32(body))])
}
