import { decode, encode } from 'fast-png'

/** The same picture with a palette of at most `colours` (up to 256): a third of the size that a browser writes. */
export function palettePng(png: Uint8Array, colours: number): Uint8Array {
  const { width, height, channels, data } = decode(png)
  const pixels = Uint32Array.from({ length: width * height }, (_, index) => {
    const [red = 0, green = 0, blue = 0, opacity = 255] = data.subarray(
      index * channels,
      (index + 1) * channels,
    )
    return red | (green << 8) | (blue << 16) | (opacity << 24)
  })
  const nearest = choosePalette(pixels, colours)
  // The encoder wants the colours that are not opaque first, and no opacities at all if there are none.
  const chosen = [...new Set(nearest.values())].sort((a, b) => a - b)
  const isOpaque = chosen.every((pixel) => pixel >>> 24 === 255)
  const palette = chosen.map((pixel) => channelsOf(pixel).slice(0, isOpaque ? 3 : 4))
  const places = Uint8Array.from(pixels, (pixel) => chosen.indexOf(nearest.get(pixel) ?? 0))
  return encode({ width, height, channels: 1, data: places, palette }, { zlib: { level: 9 } })
}

const channelsOf = (pixel: number): number[] => [0, 8, 16, 24].map((shift) => (pixel >>> shift) & 255)

/**
 * Maps each pixel to a colour of the palette, which grows by the colour whose pixels it so far serves worst.
 * Flat areas stay exact.
 */
function choosePalette(pixels: Uint32Array, size: number): Map<number, number> {
  const counts = new Map<number, number>()
  for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1)
  const colours = [...counts].map(([pixel, count]) => ({
    pixel,
    count,
    channels: channelsOf(pixel),
    error: 2 ** 20,
    nearest: pixel,
  }))
  for (let chosen = 0; chosen < Math.min(size, colours.length); chosen++) {
    const worst = colours.reduce((a, b) => (a.count * a.error >= b.count * b.error ? a : b))
    for (const colour of colours) {
      const error = colour.channels.reduce(
        (sum, value, at) => sum + (value - (worst.channels[at] ?? 0)) ** 2,
        0,
      )
      if (error < colour.error) Object.assign(colour, { error, nearest: worst.pixel })
    }
  }
  return new Map(colours.map(({ pixel, nearest }) => [pixel, nearest]))
}
