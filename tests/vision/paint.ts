import { createCanvas } from '@napi-rs/canvas'
import { familyOf, GLYPH_FONTS } from '../../scripts/vision/fonts.ts'
import { readLexicon } from '../../scripts/words/read.ts'
import { CLUE_SYMBOLS } from '../../src/core/clue-names.ts'
import { pick } from '../../src/core/random.ts'
import { scoredRow } from '../../src/core/score.ts'

// Draws made-up screenshots of word games.

export const UNSEEN_FONTS = [
  ['lato', 700],
  ['poppins', 600],
  ['work-sans', 700],
  ['rubik', 500],
]
export const FONTS = [...GLYPH_FONTS, ...UNSEEN_FONTS]

const theme = (colours, rest = {}) => {
  const [page, ink, line, key, absent, present, correct] = colours.split(' ').map((colour) => `#${colour}`)
  return { page, ink, line, key, fills: { absent, present, correct }, round: 0, ...rest }
}
const own = (typed, absent) => ({
  round: 0.17,
  hasSymbols: true,
  typed,
  inks: { absent, present: '#24211c' },
})

export const THEMES = {
  light: theme('ffffff 000000 d3d6da d3d6da 787c7e c9b458 6aaa64'),
  dark: theme('121213 ffffff 3a3a3c 818384 3a3a3c b59f3b 538d4e'),
  'light, in high contrast': theme('ffffff 000000 d3d6da d3d6da 787c7e 85c0f9 f5793a'),
  'dark, in high contrast': theme('121213 ffffff 3a3a3c 818384 3a3a3c 85c0f9 f5793a'),
  slate: theme('ffffff 000000 e2e8f0 e2e8f0 94a3b8 eab308 22c55e', { round: 0.08 }),
  'dark slate': theme('0f172a ffffff 475569 475569 334155 06b6d4 f97316', { round: 0.08 }),
  plum: theme('6e5c62 fafaff 4c4347 4c4347 312a2c d3ad69 3aa394', { round: 0.1, empty: '#615458' }),
  'our light': theme('f7f2e8 24211c d3cab6 fffdf8 e1dacb e8a21c 1d6b55', own('#fffdf8', '#554f45')),
  'our dark': theme('191816 f1ebdd 4d483f 524d43 302d28 e9b23a 237a61', own('#262420', '#b5ad9c')),
  'our light, in high contrast': theme(
    'f7f2e8 24211c 857d6d fffdf8 e1dacb 66b0f2 b23f00',
    own('#fffdf8', '#24211c'),
  ),
  'our dark, in high contrast': theme(
    '191816 f1ebdd 857d6d 524d43 302d28 85c0f9 c24a00',
    own('#262420', '#f1ebdd'),
  ),
}

const lexicons = {}

/** One guess in sixteen is no accepted word, as on real boards. */
export function randomRows(random, length, language = 'en') {
  lexicons[`${language}${length}`] ??= readLexicon({ language, length })
  const { answers, accepted } = lexicons[`${language}${length}`]
  const answer = pick(answers, random)
  const isWon = random() < 0.75
  const misses = Array.from({ length: Math.floor(random() * 6) + Number(!isWon) }, () => {
    const word = pick(random() < 0.5 ? answers : accepted, random)
    return random() < 1 / 16 ? [...word].reverse().join('') : word
  }).filter((word) => word !== answer)
  return [...misses, ...(isWon ? [answer] : [])].map((word) => scoredRow(word, answer))
}

const SCREENS = { phone: [390, 800], desktop: [1280, 720] }

/**
 * `frame` is "cropped", "phone" or "desktop", and `scale` the pixels to a point. `cover` is "toast" or "dialog",
 * `typed` a word in play, and `dim` the darkness of a veil over it all.
 */
export function paint({
  rows,
  length = rows[0].word.length,
  theme,
  font,
  frame = 'cropped',
  scale = 1,
  letterSize = 0.52,
  gap = 5,
  typed = '',
  cover,
  dim = 0,
}) {
  const side = Math.min(62, Math.floor(350 / length) - gap)
  const step = side + gap
  const [width, height] = SCREENS[frame] ?? [length * step + 24, 6 * step + 24]
  const [left, top] = [(width - length * step + gap) / 2, frame === 'cropped' ? 14 : 84]
  const canvas = createCanvas(Math.round(width * scale), Math.round(height * scale))
  const context = canvas.getContext('2d')
  context.scale(scale, scale)
  Object.assign(context, { textAlign: 'center', lineWidth: 2 })
  const box = (x, y, wide, tall, fill, round = 0, outline) => {
    context.beginPath()
    if (outline) context.roundRect(x + 1, y + 1, wide - 2, tall - 2, round)
    else context.roundRect(x, y, wide, tall, round)
    Object.assign(context, { fillStyle: fill, strokeStyle: outline ?? fill })
    context.fill()
    if (outline) context.stroke()
  }
  const write = (text, x, y, size, colour) => {
    Object.assign(context, { font: `${size}px ${familyOf(font)}`, fillStyle: colour })
    context.fillText(text, x, y + size * 0.36)
  }

  box(0, 0, width, height, theme.page)
  for (let row = 0; row < 6; row++) {
    for (let column = 0; column < length; column++) {
      const [x, y] = [left + column * step, top + row * step]
      const clue = rows[row]?.clues[column]
      const letter = (rows[row]?.word ?? (row === rows.length ? typed : ''))[column] ?? ''
      const ink = clue ? (theme.inks?.[clue] ?? '#ffffff') : theme.ink
      const round = side * theme.round
      if (clue) box(x, y, side, side, theme.fills[clue], round)
      else if (letter)
        box(x, y, side, side, theme.typed ?? theme.page, round, theme.typed ? theme.ink : '#878a8c')
      else box(x, y, side, side, theme.empty ?? theme.page, round, !theme.empty && theme.line)
      write(
        letter.toUpperCase(),
        x + side / 2,
        y + side / 2,
        side * (theme.hasSymbols ? 0.48 : letterSize),
        ink,
      )
      if (!clue || !theme.hasSymbols) continue
      box(x + side * 0.65, y + side * 0.65, side * 0.35, side * 0.35, '#0000001f', round)
      write(CLUE_SYMBOLS.absent, x + side * 0.83, y + side * 0.8, side * 0.45, ink)
    }
  }
  if (frame !== 'cropped') {
    write('Word Game', width / 2, 40, 28, theme.ink)
    for (const [row, letters] of ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'].entries()) {
      const wide = frame === 'phone' ? 32 : 44
      for (const [place, letter] of [...letters].entries()) {
        const x = width / 2 + (place - letters.length / 2) * (wide + 6)
        const y = top + 6 * step + 14 + row * 58
        const clue = rows.flatMap(({ word, clues }) => clues[word.indexOf(letter)] ?? []).at(-1)
        box(x, y, wide, 50, theme.fills[clue] ?? theme.key, 4)
        write(letter.toUpperCase(), x + wide / 2, y + 25, 18, clue ? '#ffffff' : theme.ink)
      }
    }
  }
  if (dim) box(0, 0, width, height, `rgba(0, 0, 0, ${dim})`)
  if (cover) {
    const [wide, y, tall] =
      cover.kind === 'toast'
        ? [cover.width, top + cover.y, 44]
        : [length * step + 10, top + cover.y, cover.height]
    box((width - wide) / 2, y, wide, tall, cover.kind === 'toast' ? theme.ink : theme.key, 5)
    write('Splendid', width / 2, y + 22, 15, theme.page)
  }
  return canvas
}

/** As a chat app passes a picture on: no longer than 1,280 pixels, and as JPEG. */
export function asChatJpeg(canvas) {
  const scale = Math.min(1, 1280 / Math.max(canvas.width, canvas.height))
  const small = createCanvas(Math.round(canvas.width * scale), Math.round(canvas.height * scale))
  Object.assign(small.getContext('2d'), { imageSmoothingQuality: 'high' }).drawImage(
    canvas,
    0,
    0,
    small.width,
    small.height,
  )
  return small.toBuffer('image/jpeg', 65)
}

export function randomScene(random, turn) {
  const one = (items) => pick(items, random)
  const length = [5, 4, 5, 6, 5, 7][turn % 6]
  const rows = randomRows(random, length)
  const frame = one(['cropped', 'cropped', 'phone', 'desktop'])
  const isOver = rows.length === 6 || rows.at(-1).clues.every((clue) => clue === 'correct')
  const themes = Object.values(THEMES)
  return {
    rows,
    theme: themes[turn % themes.length],
    font: FONTS[Math.floor(turn / 2) % FONTS.length],
    frame,
    scale: frame === 'desktop' ? one([0.8, 1]) : one([0.75, 1, 1.5, 2]),
    letterSize: 0.4 + random() * 0.22,
    gap: one([4, 5, 6, 8]),
    typed: isOver ? '' : rows[0].word.slice(0, one([0, 3, length])),
  }
}
