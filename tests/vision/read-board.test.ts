import { expect, test } from 'vitest'
import { decode, labelOf, readPicture } from '../../scripts/vision/read-file.ts'
import { seededRandom } from '../../src/core/random.ts'
import { scoredRow } from '../../src/core/score.ts'
import { asChatJpeg, paint, randomScene, THEMES, UNSEEN_FONTS } from './paint.ts'

const pixelsOf = (canvas) => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height)
const rowsOf = (words, answer) => words.split(' ').map((word) => scoredRow(word, answer))
const PLAIN = { theme: THEMES.dark, font: UNSEEN_FONTS[0] }
const read = (scene) => readPicture(pixelsOf(paint({ ...PLAIN, ...scene })), 'en')

/** Every other one goes through a chat's JPEG. */
async function* readings(seed, count, change = () => ({})) {
  const random = seededRandom(seed)
  for (let turn = 0; turn < count; turn++) {
    const scene = { ...randomScene(random, turn), ...change(random) }
    const canvas = paint(scene)
    const reading = readPicture(
      await decode(turn % 2 ? asChatJpeg(canvas) : canvas.toBuffer('image/png')),
      'en',
    )
    yield { turn, scene, reading, isExact: reading.kind === 'reading' && labelOf(reading) === labelOf(scene) }
  }
}

test('99 in 100 uncovered boards are read exactly, in every font, theme and length, and none is sure and wrong', {
  timeout: 240_000,
}, async () => {
  const all = []
  for await (const outcome of readings(22, 200)) all.push(outcome)
  const inexact = all.filter(({ isExact }) => !isExact)
  expect(inexact.length).toBeLessThanOrEqual(2)
  expect(inexact.filter(({ reading }) => reading.isSure)).toEqual([])
  expect(all.filter(({ reading }) => reading.isSure).length).toBeGreaterThan(180)
})

test('a board under a toast or a dialog is never sure and wrong', { timeout: 120_000 }, async () => {
  const cover = (random) =>
    random() < 0.6
      ? { cover: { kind: 'toast', width: 80 + random() * 260, y: random() * 70 - 40 } }
      : {
          cover: { kind: 'dialog', y: random() * 330 - 20, height: 100 + random() * 300 },
          dim: random() < 0.5 ? 0.5 : 0,
        }
  for await (const { turn, reading, isExact } of readings(23, 70, cover))
    expect(isExact || !reading.isSure, `board ${turn}`).toBe(true)
})

test('a toast over the first row puts just its tiles in doubt, and the words that fit are offered', () => {
  const { rows, isSure } = read({
    rows: rowsOf('crate green breed', 'breed'),
    cover: { kind: 'toast', width: 90, y: -6 },
  })
  expect(isSure).toBe(false)
  expect(rows.map(({ doubtful }) => doubtful)).toEqual([[2], [], []])
  expect(rows[0].choices).toContain('crate')
})

test('a guess that is in no list is read as it stands', () => {
  expect(read({ rows: rowsOf('crane tqide pride', 'pride') })).toMatchObject({
    isSure: true,
    rows: [{ word: 'crane' }, { word: 'tqide' }, { word: 'pride' }],
  })
})

test.each(Object.entries(THEMES))(
  'a row in play is left out, and a dimmed board keeps its clues, in the theme %s',
  (_, theme) => {
    const rows = rowsOf('crane moist', 'stair')
    for (const scene of [{ typed: 'stain' }, { dim: 0.35 }]) {
      const reading = read({ rows, theme, ...scene })
      expect([labelOf(reading), reading.ending]).toEqual([labelOf({ rows }), 'unfinished'])
    }
  },
)

test('a board says whether it was won or lost', () => {
  expect(read({ rows: rowsOf('stair', 'stair') }).ending).toBe('won')
  expect(read({ rows: rowsOf('crane moist alley puppy ample jumbo', 'stair') }).ending).toBe('lost')
})

test('clues that the winning word cannot have given are in doubt', () => {
  const rows = [scoredRow('crane', 'crime'), scoredRow('moist', 'moist')]
  expect(read({ rows })).toMatchObject({
    isSure: false,
    rows: [{ word: 'crane', doubtful: [0, 1, 4] }, { doubtful: [] }],
  })
})

test('an empty board, a grid with no letters and a board with a hidden row are refused', () => {
  const rows = rowsOf('crane moist alley puppy stair', 'stair')
  expect(read({ rows: [], length: 5, frame: 'phone', typed: 'crane' })).toEqual({ kind: 'no-board' })
  expect(read({ rows: rows.map((row) => ({ ...row, word: '     ' })) })).toEqual({ kind: 'no-board' })
  expect(read({ rows, cover: { kind: 'dialog', y: 130, height: 68 } })).toEqual({ kind: 'covered-board' })
})

test('in Spanish, a tilde tells Ñ from N, and an accent changes no letter', () => {
  const rows = rowsOf('anejo árbol añejo', 'añejo').map(({ word }) => ({
    ...scoredRow(word.replace('á', 'a'), 'añejo'),
    word,
  }))
  for (const font of UNSEEN_FONTS) {
    const reading = readPicture(pixelsOf(paint({ ...PLAIN, rows, font })), 'es')
    expect(reading).toMatchObject({
      isSure: true,
      rows: [{ word: 'anejo' }, { word: 'arbol' }, { word: 'añejo' }],
    })
  }
})

test.each([0.25, 0.5])(
  'a board that the edge cuts %f of the way through a column is not read as shorter words',
  (part) => {
    const cut = (words, from, to) => {
      const canvas = paint({ ...PLAIN, rows: rowsOf(words, words.slice(-5)) })
      const left = Math.round(from)
      return readPicture(
        canvas.getContext('2d').getImageData(left, 0, Math.round(to) - left, canvas.height),
        'en',
      )
    }
    // Tiles are 62 wide and 67 apart, from 14.
    expect(cut('stare plant', 0, 14 + 4 * 67 + part * 62)).toEqual({ kind: 'covered-board' })
    expect(cut('slate brain', 14 + (1 - part) * 62, 359)).toEqual({ kind: 'covered-board' })
  },
)

test.each(['light', 'dark', 'plum', 'our light'])(
  'a first row that is cropped away is noticed if the foot of the board shows, in the theme %s',
  (name) => {
    const doubtsOf = (words, from, to) => {
      const canvas = paint({ ...PLAIN, theme: THEMES[name], rows: rowsOf(words, 'stair') })
      return readPicture(canvas.getContext('2d').getImageData(0, from, canvas.width, to - from), 'en').doubts
    }
    // Rows are 62 high and 67 apart, from 14, and the picture ends at 426.
    for (const words of ['crane moist stair', 'crane moist alley puppy ample stair'])
      expect(doubtsOf(words, 79, 426)).toEqual(['rows-above'])
    // Here it is the empty rows that are cropped away: none, or cleanly, or part of the way through one.
    for (const foot of [426, 279, 290, 310]) expect(doubtsOf('crane moist stair', 12, foot)).toEqual([])
  },
)

test('an odd picture has no board: one pixel, a long strip, a transparent one, noise and a chessboard', () => {
  const random = seededRandom(22)
  const pictureOf = (width, height, byteAt) => ({
    width,
    height,
    data: Uint8ClampedArray.from({ length: width * height * 4 }, (_, at) =>
      byteAt((at >> 2) % width, Math.floor(at / 4 / width)),
    ),
  })
  for (const picture of [
    pictureOf(1, 1, () => 255),
    pictureOf(2, 20_000, () => 255),
    pictureOf(20_000, 2, () => 255),
    pictureOf(300, 300, () => 0),
    pictureOf(300, 300, () => random() * 255),
    pictureOf(400, 400, (x, y) => 255 * (((x >> 4) + (y >> 4)) % 2)),
  ])
    expect(readPicture(picture, 'en')).toEqual({ kind: 'no-board' })
})

test('a board on a transparent page is read', () => {
  const rows = rowsOf('crane moist stair', 'stair')
  for (const theme of [THEMES.light, THEMES.dark])
    expect(labelOf(read({ rows, theme: { ...theme, page: '#00000000' } }))).toBe(labelOf({ rows }))
})
