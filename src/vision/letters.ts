import { type Alphabet, fold } from '../core/language/alphabet.ts'
import type { Letter } from '../core/word.ts'
import { GLYPH_SIDE, type Glyph } from './glyph.ts'
import GLYPHS from './glyphs.json' with { type: 'json' }

// Letters are told apart by which way their edges run in each part of the square. That changes far less from one font
// or weight to the next than their pixels do.

const DIRECTIONS = 8
const CELLS = 5

/** What a letter twice as wide as its model costs, on the scale of `unlikeness`. */
const ASPECT_WEIGHT = 0.1
/** For Ñ without its tilde, or N with one. */
const WRONG_MARK = 0.2

/** The inks of `glyphs.json` are digits up to this. */
export const DARKEST = 3

interface Model {
  readonly capital: string
  readonly aspect: number
  readonly edges: Float32Array
}

let models: Model[] | undefined

function modelsOfFonts(): Model[] {
  models ??= Object.entries(GLYPHS).flatMap(([capital, drawings]) =>
    drawings.map((drawing) => {
      const [aspect, ink = ''] = drawing.split(' ')
      return {
        capital,
        aspect: Number(aspect),
        edges: edgesOf(Array.from(ink, (digit) => Number(digit) / DARKEST)),
      }
    }),
  )
  return models
}

/** How unlike each letter of the alphabet the glyph is, from 0. A clear letter is under about 0.08. */
export function unlikeness(glyph: Glyph, alphabet: Alphabet): Map<Letter, number> {
  const edges = edgesOf(glyph.ink)
  const byShape = new Map<string, number>()
  for (const model of modelsOfFonts()) {
    let shared = 0
    for (let place = 0; place < edges.length; place++)
      shared += (edges[place] ?? 0) * (model.edges[place] ?? 0)
    const cost = 1 - shared + ASPECT_WEIGHT * Math.log2(glyph.aspect / model.aspect) ** 2
    const letter = fold(alphabet, model.capital)
    byShape.set(letter, Math.min(cost, byShape.get(letter) ?? 1))
  }
  const shapeOf = (letter: Letter): string => letter.normalize('NFD').charAt(0)
  const letters = [...alphabet.letters]
  return new Map(
    letters.map((letter) => {
      // A mark matters only where it makes a letter of its own.
      const hasTwin = letters.some((other) => other !== letter && shapeOf(other) === shapeOf(letter))
      const isMarkWrong = hasTwin && glyph.hasMark === (letter === shapeOf(letter))
      return [letter, (byShape.get(shapeOf(letter)) ?? 1) + (isMarkWrong ? WRONG_MARK : 0)]
    }),
  )
}

/** For each cell and direction, how much edge there is. The whole has length 1. */
function edgesOf(ink: readonly number[]): Float32Array {
  const at = (x: number, y: number): number => (x < 0 || x >= GLYPH_SIDE ? 0 : (ink[y * GLYPH_SIDE + x] ?? 0))
  const edges = new Float32Array(CELLS * CELLS * DIRECTIONS)
  // Each corner between four points adds to the two nearest directions, in the four nearest cells.
  for (let y = 0; y <= GLYPH_SIDE; y++) {
    for (let x = 0; x <= GLYPH_SIDE; x++) {
      const across = at(x, y - 1) + at(x, y) - at(x - 1, y - 1) - at(x - 1, y)
      const down = at(x - 1, y) + at(x, y) - at(x - 1, y - 1) - at(x, y - 1)
      const strength = Math.sqrt(across ** 2 + down ** 2)
      if (strength < 0.1) continue
      const turn = (Math.atan2(down, across) / (2 * Math.PI) + 1) * DIRECTIONS
      for (const [direction, a] of nearest(turn))
        for (const [row, b] of nearest((y / GLYPH_SIDE) * (CELLS - 1)))
          for (const [column, c] of nearest((x / GLYPH_SIDE) * (CELLS - 1))) {
            const place = (row * CELLS + column) * DIRECTIONS + (direction % DIRECTIONS)
            edges[place] = (edges[place] ?? 0) + strength * a * b * c
          }
    }
  }
  const total = edges.reduce((sum, edge) => sum + edge, 0) || 1
  return edges.map((edge) => Math.sqrt(edge / total))
}

/** The whole numbers on either side of a value, each with its share. */
function nearest(value: number): [whole: number, share: number][] {
  const [whole, part] = [Math.floor(value), value % 1]
  return part > 0
    ? [
        [whole, 1 - part],
        [whole + 1, part],
      ]
    : [[whole, 1]]
}
