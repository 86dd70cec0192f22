import type { Lexicon, Tier } from '../../core/lexicon.ts'
import { type Clue, type Row, score } from '../../core/score.ts'
import { positionsOf, type Word } from '../../core/word.ts'

/** A tile as the player set it. Rows and positions count from 0. */
export interface TilePlace {
  readonly row: number
  readonly position: number
}

/** Changes of clue that would let words fit again. */
export interface Slip {
  readonly changes: readonly (TilePlace & { readonly clue: Clue })[]
  readonly fits: number
}

export interface Contradiction {
  /** No accepted word gives all of these their clues, and none of them can be left out. */
  readonly tiles: readonly TilePlace[]
  readonly slip: Slip | undefined
}

/** One bit for each tile, and a byte for each row. */
type TileSet = bigint

const WEIGHT_BY_TIER: Record<Tier, number> = { 1: 1, 2: 0.2, 3: 0.03, 4: 0.01, 5: 0.005 }

/** The odds of one tile being wrong. Tiles start as ×, so a missed tap is the commonest slip. */
const SLIP_ODDS: Record<Clue, number> = { absent: 0.004, present: 0.002, correct: 0.001 }

/** Why no accepted word fits `rows`. */
export function explainContradiction(lexicon: Lexicon, rows: readonly Row[]): Contradiction {
  const tiles = rows.flatMap(({ word }, row) => positionsOf(word).map((position) => ({ row, position })))
  const misses = lexicon.accepted.map((word) => missedTiles(rows, word))
  const tilesIn = (set: TileSet): TilePlace[] => tiles.filter((tile) => set & bitOf(tile))
  const clash = smallestClash([...new Set(misses)], rows, tiles)
  return { tiles: tilesIn(clash), slip: likeliestSlip(lexicon, rows, misses, tilesIn) }
}

function bitOf({ row, position }: TilePlace): TileSet {
  return 1n << BigInt(8 * row + position)
}

/** The tiles whose clues would differ if `answer` were the answer. */
function missedTiles(rows: readonly Row[], answer: Word): TileSet {
  // Forty-eight bits are too many to shift, but not to add up.
  let missed = 0
  rows.forEach(({ word, clues }, row) => {
    score(word, answer).forEach((clue, position) => {
      if (clue !== clues[position]) missed += 2 ** (8 * row + position)
    })
  })
  return BigInt(missed)
}

/** Tiles that share a letter or a column are tried first: theirs is a clash that a player can see. */
function smallestClash(
  misses: readonly TileSet[],
  rows: readonly Row[],
  tiles: readonly TilePlace[],
): TileSet {
  const letterOf = ({ row, position }: TilePlace): string | undefined => rows[row]?.word[position]
  const setOf = (some: readonly TilePlace[]): TileSet => some.reduce((set, tile) => set | bitOf(tile), 0n)
  const clashes = (set: TileSet): boolean => misses.every((missed) => missed & set)
  const shrink = (set: TileSet): TileSet =>
    tiles.reduce((kept, tile) => (clashes(kept & ~bitOf(tile)) ? kept & ~bitOf(tile) : kept), set)
  const pairs = tiles.flatMap((a, index) => tiles.slice(index + 1).map((b) => ({ a, b })))
  const suspects = [
    ...pairs
      .filter(({ a, b }) => letterOf(a) === letterOf(b) || a.position === b.position)
      .map(({ a, b }) => setOf([a, b])),
    ...tiles.map((a) => setOf(tiles.filter((b) => letterOf(a) === letterOf(b)))),
    ...pairs.map(({ a, b }) => setOf([a, b])),
  ]
  return shrink(suspects.find(clashes) ?? setOf(tiles))
}

/** Each word votes for the changes that it needs: more if it is common, and far less for each change. */
function likeliestSlip(
  lexicon: Lexicon,
  rows: readonly Row[],
  misses: readonly TileSet[],
  tilesIn: (set: TileSet) => TilePlace[],
): Slip | undefined {
  const counts = misses.map(countTiles)
  const fewest = counts.reduce((least, count) => Math.min(least, count), Infinity)
  const slips = new Map<string, Slip & { odds: number }>()
  lexicon.accepted.forEach((word, index) => {
    if ((counts[index] ?? 0) > fewest + 1) return
    let odds = WEIGHT_BY_TIER[lexicon.isLikely(word) ? 1 : lexicon.tierOf(word)]
    const changes = tilesIn(misses[index] ?? 0n).flatMap((tile) => {
      const row = rows[tile.row]
      const clue = row && score(row.word, word)[tile.position]
      odds *= SLIP_ODDS[row?.clues[tile.position] ?? 'absent']
      return clue ? [{ ...tile, clue }] : []
    })
    const key = JSON.stringify(changes)
    const known = slips.get(key)
    slips.set(key, { changes, fits: (known?.fits ?? 0) + 1, odds: (known?.odds ?? 0) + odds })
  })
  const [likeliest] = [...slips.values()].sort((a, b) => b.odds - a.odds)
  return likeliest && { changes: likeliest.changes, fits: likeliest.fits }
}

function countTiles(set: TileSet): number {
  let count = 0
  for (let rest = set; rest; rest &= rest - 1n) count++
  return count
}
