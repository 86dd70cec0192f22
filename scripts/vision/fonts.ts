import { fileURLToPath } from 'node:url'
import { GlobalFonts } from '@napi-rs/canvas'

/** A Fontsource package's name, and a weight. */
export type Font = readonly [name: string, weight: number]

/** Plain, narrow, round, geometric, serif and typewriter, as games and phones have them. Libre Franklin is close to Wordle's. */
export const GLYPH_FONTS: readonly Font[] = [
  ['libre-franklin', 700],
  ['roboto', 700],
  ['roboto', 400],
  ['open-sans', 700],
  ['inter', 600],
  ['inter', 800],
  ['arimo', 700],
  ['montserrat', 800],
  ['montserrat', 500],
  ['nunito', 700],
  ['oswald', 500],
  ['roboto-slab', 700],
  ['tinos', 700],
  ['courier-prime', 700],
]

export const fontFile = (name: string, file: string): string =>
  fileURLToPath(new URL(`../../node_modules/@fontsource/${name}/${file}`, import.meta.url))

// Asking the canvas which fonts it has is slower than drawing a letter.
const registered = new Set<string>()

/** Makes the font known to the canvas, and gives the family name to draw it by. */
export function familyOf([name, weight]: Font): string {
  const family = `${name}-${weight}`
  if (!registered.has(family))
    GlobalFonts.registerFromPath(fontFile(name, `files/${name}-latin-${weight}-normal.woff2`), family)
  registered.add(family)
  return `"${family}"`
}
