import type { Rule } from '../../core/rules.ts'
import type { Clues } from '../../core/score.ts'
import { letterAt, type Pattern, unpackPattern } from '../../core/score-table.ts'
import type { Word } from '../../core/word.ts'
import { mix } from './solved-sets.ts'
import { addCopy, FIELD_BITS, LETTER_MASK, PART_LETTERS, packPart, type Spellings } from './spellings.ts'

/** What the rule asks of the places in one packed part of a guess. */
interface PlaceDemands {
  /** That part of the latest row's word. */
  readonly word: number
  /** Carry bits of the fields where a guess must repeat that word's letter, and where it must not. */
  readonly same: number
  readonly different: number
  /** The packed letters that all the rows so far have fixed in place. */
  readonly fixed: number
}

/** What the rule asks of the next guess, as bit masks. Tests hold it to `findBreach`. */
export interface Demands {
  readonly head: PlaceDemands
  readonly tail: PlaceDemands
  /** By level, as in `Spellings.copies`: the copies that a guess must hold, and must not. */
  readonly needed: readonly number[]
  readonly banned: readonly number[]
  /** Equal keys allow the same guesses. */
  readonly key: number
}

/** A level for each letter of the longest word. */
const NO_COPIES: readonly number[] = [0, 0, 0, 0, 0, 0, 0]

const ANY_PLACES: PlaceDemands = { word: 0, same: 0, different: 0, fixed: 0 }

export const NO_DEMANDS: Demands = {
  head: ANY_PLACES,
  tail: ANY_PLACES,
  needed: NO_COPIES,
  banned: NO_COPIES,
  key: 0,
}

const ALL_LETTER_BITS = 0b011111_011111_011111_011111_011111

export function demandsAfter(rule: Rule, earlier: Demands, word: Word, pattern: Pattern): Demands {
  if (rule === 'free') return NO_DEMANDS
  const clues = unpackPattern(pattern, word.length)
  const strict = rule === 'strict'
  const head = placesAfter(earlier.head, packPart(word, 0), clues, 0, strict)
  const tail =
    word.length > PART_LETTERS
      ? placesAfter(earlier.tail, packPart(word, PART_LETTERS), clues, PART_LETTERS, strict)
      : ANY_PLACES
  const needed = NO_COPIES.slice()
  let usedUp = 0
  for (let position = 0; position < word.length; position++) {
    const letter = letterAt(word, position) + 1
    if (clues[position] === 'absent') usedUp |= 1 << letter
    else addCopy(needed, 0, 1, letter)
  }
  const banned = strict ? needed.map((letters) => usedUp & ~letters) : NO_COPIES
  // Hard remembers only places and copies, so different rows often lead to the same key.
  let key = strict
    ? mix(mix(mix(earlier.key, head.word), tail.word), pattern)
    : mix(mix(1, head.fixed), tail.fixed)
  for (let level = 0; level < word.length; level++) {
    const letters = (needed[level] ?? 0) | (earlier.needed[level] ?? 0)
    needed[level] = letters
    key = mix(key, letters)
  }
  return { head, tail, needed, banned, key }
}

function placesAfter(
  earlier: PlaceDemands,
  word: number,
  clues: Clues,
  from: number,
  strict: boolean,
): PlaceDemands {
  let { fixed } = earlier
  let same = 0
  let different = 0
  for (let field = 0; field < PART_LETTERS && from + field < clues.length; field++) {
    const carry = (LETTER_MASK + 1) << (field * FIELD_BITS)
    if (clues[from + field] === 'correct') {
      same |= carry
      fixed |= word & (LETTER_MASK << (field * FIELD_BITS))
    } else if (strict) different |= carry
  }
  return { word, same, different, fixed }
}

/** Writes to `kept` those `guesses` that meet the latest row's demands, and returns how many. */
export function keepAllowed(
  spellings: Spellings,
  demands: Demands,
  guesses: Int32Array,
  kept: Int32Array,
): number {
  const { head, tail, needed, banned } = demands
  // A function for each pass: in one, the compiler bails out of the long loop on every call.
  let count = keepByHead(spellings, head, needed[0] ?? 0, banned[0] ?? 0, guesses, kept)
  if (tail.same | tail.different) count = keepPlaced(spellings.tails, tail, kept, count)
  for (let level = 1; level < spellings.length; level++) {
    const watched = (needed[level] ?? 0) | ((banned[level] ?? 0) & ~(banned[level - 1] ?? 0))
    if (watched) count = keepByCopies(spellings, level, needed[level] ?? 0, watched, kept, count)
  }
  return count
}

function keepByHead(
  { heads, copies }: Spellings,
  { word, same, different }: PlaceDemands,
  needed: number,
  banned: number,
  guesses: Int32Array,
  kept: Int32Array,
): number {
  const watched = needed | banned
  const compared = same | different
  let count = 0
  for (let i = 0; i < guesses.length; i++) {
    const guess = guesses[i] ?? 0
    const differing = (((heads[guess] ?? 0) ^ word) + ALL_LETTER_BITS) & compared
    const faults = (differing ^ different) | (((copies[guess] ?? 0) & watched) ^ needed)
    // No branch: which guesses pass cannot be predicted.
    kept[count] = guess
    count += (faults - 1) >>> 31
  }
  return count
}

function keepByCopies(
  { heads, copies }: Spellings,
  level: number,
  needed: number,
  watched: number,
  kept: Int32Array,
  before: number,
): number {
  let count = 0
  for (let i = 0; i < before; i++) {
    const guess = kept[i] ?? 0
    if (((copies[level * heads.length + guess] ?? 0) & watched) === needed) kept[count++] = guess
  }
  return count
}

function keepPlaced(
  parts: Int32Array,
  { word, same, different }: PlaceDemands,
  kept: Int32Array,
  before: number,
): number {
  let count = 0
  for (let i = 0; i < before; i++) {
    const guess = kept[i] ?? 0
    const differing = (((parts[guess] ?? 0) ^ word) + ALL_LETTER_BITS) & (same | different)
    if (differing === different) kept[count++] = guess
  }
  return count
}
