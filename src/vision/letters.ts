import { type Alphabet, fold } from '../core/language/alphabet.ts'
import type { Letter } from '../core/word.ts'
import { GLYPH_SIDE, type Glyph } from './glyph.ts'
import GLYPHS from './glyphs.json' with { type: 'json' }

// Letters are told apart by which way their edges run in each part of the square. That changes far less from one font
// or weight to the next than their pixels do.

const DIRECTIONS = 8
const CELLS = 5
const CELLS_PER_POINT = (CELLS - 1) / GLYPH_SIDE

/** What a letter twice as wide as its model costs, on the scale of `Unlikeness`. */
const ASPECT_WEIGHT = 0.1
/** For Ñ without its tilde, or N with one. */
const WRONG_MARK = 0.2

/** The inks of `glyphs.json` are digits up to this. */
export const DARKEST = 3

/** A capital as one font draws it. */
interface Model {
  readonly aspect: number
  readonly edges: Float32Array
}

let models: Map<string, Model[]> | undefined

/** By capital. They are worked out on first use. */
export function glyphModels(): Map<string, Model[]> {
  models ??= new Map(Object.entries(GLYPHS).map(([capital, drawings]) => [capital, drawings.map(modelOf)]))
  return models
}

const DIGIT_ZERO = '0'.charCodeAt(0)
const modelInk = new Float32Array(GLYPH_SIDE ** 2)

function modelOf(drawing: string): Model {
  const [aspect, digits = ''] = drawing.split(' ')
  for (let point = 0; point < digits.length; point++)
    modelInk[point] = (digits.charCodeAt(point) - DIGIT_ZERO) / DARKEST
  return { aspect: Number(aspect), edges: edgesOf(modelInk) }
}

/** How unlike each letter of an alphabet a glyph is, from 0. A clear letter is under about 0.08. */
export type Unlikeness = (glyph: Glyph) => Map<Letter, number>

export function unlikenessIn(alphabet: Alphabet): Unlikeness {
  const shapeOf = (letter: Letter): string => letter.normalize('NFD').charAt(0)
  const shapes = [...alphabet.letters].map(shapeOf)
  const capitals = [...glyphModels()].map(([capital, models]) => ({ shape: fold(alphabet, capital), models }))
  const letters = [...alphabet.letters].map((letter) => {
    const shape = shapeOf(letter)
    return {
      letter,
      models: capitals.flatMap((capital) => (capital.shape === shape ? capital.models : [])),
      hasMark: letter !== shape,
      // A mark matters only where it makes a letter of its own.
      hasTwin: shapes.indexOf(shape) !== shapes.lastIndexOf(shape),
    }
  })
  return (glyph) => {
    const edges = edgesOf(glyph.ink)
    const costOf = (model: Model): number =>
      1 - shared(edges, model.edges) + ASPECT_WEIGHT * Math.log2(glyph.aspect / model.aspect) ** 2
    return new Map(
      letters.map(({ letter, models, hasMark, hasTwin }) => [
        letter,
        Math.min(1, ...models.map(costOf)) + (hasTwin && hasMark !== glyph.hasMark ? WRONG_MARK : 0),
      ]),
    )
  }
}

function shared(a: Float32Array, b: Float32Array): number {
  let sum = 0
  for (let place = 0; place < a.length; place++) sum += (a[place] ?? 0) * (b[place] ?? 0)
  return sum
}

/** For each cell and direction, how much edge there is. The whole has length 1. */
function edgesOf(ink: Float32Array): Float32Array {
  const edges = new Float32Array(CELLS * CELLS * DIRECTIONS)
  let total = 0
  // An edge is measured at each corner between four points.
  for (let y = 0; y <= GLYPH_SIDE; y++) {
    for (let x = 0; x <= GLYPH_SIDE; x++) {
      const falling = inkAt(ink, x, y) - inkAt(ink, x - 1, y - 1)
      const rising = inkAt(ink, x, y - 1) - inkAt(ink, x - 1, y)
      const strength = Math.sqrt(2 * (falling * falling + rising * rising))
      if (strength < 0.1) continue
      const turn = Math.atan2(falling - rising, falling + rising) / (2 * Math.PI) + 1
      addEdge(edges, y * CELLS_PER_POINT, x * CELLS_PER_POINT, turn * DIRECTIONS, strength)
      total += strength
    }
  }
  for (let place = 0; place < edges.length; place++)
    edges[place] = Math.sqrt((edges[place] ?? 0) / (total || 1))
  return edges
}

function inkAt(ink: Float32Array, x: number, y: number): number {
  return x < 0 || y < 0 || x >= GLYPH_SIDE || y >= GLYPH_SIDE ? 0 : (ink[y * GLYPH_SIDE + x] ?? 0)
}

/** Shares an edge among the four nearest cells and the two nearest directions, the nearer getting more. */
function addEdge(edges: Float32Array, y: number, x: number, angle: number, strength: number): void {
  for (let row = Math.floor(y); row < y + 1; row++) {
    for (let column = Math.floor(x); column < x + 1; column++) {
      const inCell = strength * (1 - Math.abs(row - y)) * (1 - Math.abs(column - x))
      for (let direction = Math.floor(angle); direction < angle + 1; direction++) {
        const place = (row * CELLS + column) * DIRECTIONS + (direction % DIRECTIONS)
        edges[place] = (edges[place] ?? 0) + inCell * (1 - Math.abs(direction - angle))
      }
    }
  }
}
