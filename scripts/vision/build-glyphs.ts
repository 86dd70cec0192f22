// `npm run glyphs`: draws each capital in open fonts for the screenshot reader, and gathers the fonts' notices.
import { readFileSync, writeFileSync } from 'node:fs'
import { createCanvas } from '@napi-rs/canvas'
import { glyphIn } from '../../src/vision/glyph.ts'
import { DARKEST } from '../../src/vision/letters.ts'
import { type Font, familyOf, fontFile, GLYPH_FONTS } from './fonts.ts'

/** A mark above a letter is found apart from it. A cedilla is joined on, so it needs a glyph. */
const CAPITALS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZÇ'
const SIDE = 200

function drawing(capital: string, font: Font): string {
  const context = createCanvas(SIDE, SIDE).getContext('2d')
  context.fillRect(0, 0, SIDE, SIDE)
  Object.assign(context, {
    fillStyle: 'white',
    font: `${SIDE * 0.55}px ${familyOf(font)}`,
    textAlign: 'center',
  })
  context.fillText(capital, SIDE / 2, SIDE * 0.68)
  const glyph = glyphIn(
    context.getImageData(0, 0, SIDE, SIDE),
    { x: 0, y: 0, width: SIDE, height: SIDE },
    [0, 0, 0],
  )
  if (!glyph) throw new Error(`${font.join(' ')} has no ${capital}.`)
  return `${glyph.aspect.toFixed(2)} ${Array.from(glyph.ink, (ink) => Math.round(ink * DARKEST)).join('')}`
}

const glyphs = Object.fromEntries(
  [...CAPITALS].map((capital) => [capital, GLYPH_FONTS.map((font) => drawing(capital, font))]),
)
writeFileSync(
  new URL('../../src/vision/glyphs.json', import.meta.url),
  `${JSON.stringify(glyphs, null, 2)}\n`,
)

const notices = [...new Set(GLYPH_FONTS.map(([name]) => name))].map(
  (name) => `== ${name} ==\n\n${readFileSync(fontFile(name, 'LICENSE'), 'utf8').replaceAll('\r', '').trim()}`,
)
const preface = 'The screenshot reader holds small pictures of capital letters, drawn from these fonts.'
writeFileSync(
  new URL('../../public/notices/fonts.txt', import.meta.url),
  `${[preface, ...notices].join('\n\n')}\n`,
)
