import type { Rule } from '../../core/rules.ts'
import { cluesOfPattern, type Pattern } from '../../core/score-table.ts'
import { POSITIONS, WORD_LENGTH } from '../../core/word.ts'
import { mix } from './solved-sets.ts'
import { addCopy, FIELD_BITS, LETTER_MASK, packedLetter, type Spellings } from './spellings.ts'

/** What the rule asks of the next guess, as bit masks. Tests hold it to `findBreach`. */
export interface Demands {
  /** The latest row's packed word. */
  readonly word: number
  /** Carry bits of the fields where a guess must repeat that word's letter, and where it must not. */
  readonly same: number
  readonly different: number
  /** By level, as in `Spellings.copies`: the copies that a guess must hold, and must not. */
  readonly needed: readonly number[]
  readonly banned: readonly number[]
  /** The packed letters that all the rows so far have fixed in place. */
  readonly fixed: number
  /** Equal keys allow the same guesses. */
  readonly key: number
}

const NO_COPIES: readonly number[] = POSITIONS.map(() => 0)

export const NO_DEMANDS: Demands = {
  word: 0,
  same: 0,
  different: 0,
  needed: NO_COPIES,
  banned: NO_COPIES,
  fixed: 0,
  key: 0,
}

const ALL_LETTER_BITS = POSITIONS.reduce(
  (bits, position) => bits | (LETTER_MASK << (position * FIELD_BITS)),
  0,
)

export function demandsAfter(rule: Rule, earlier: Demands, word: number, pattern: Pattern): Demands {
  if (rule === 'free') return NO_DEMANDS
  const clues = cluesOfPattern(pattern)
  const strict = rule === 'strict'
  const needed = NO_COPIES.slice()
  let { fixed } = earlier
  let same = 0
  let different = 0
  let usedUp = 0
  for (let position = 0; position < WORD_LENGTH; position++) {
    const letter = packedLetter(word, position)
    const carry = (LETTER_MASK + 1) << (position * FIELD_BITS)
    if (clues[position] === 'absent') usedUp |= 1 << letter
    else addCopy(needed, 0, 1, letter)
    if (clues[position] === 'correct') {
      same |= carry
      fixed |= letter << (position * FIELD_BITS)
    } else if (strict) different |= carry
  }
  const banned = strict ? needed.map((letters) => usedUp & ~letters) : NO_COPIES
  // Hard remembers only places and copies, so different rows often lead to the same key.
  let key = strict ? mix(mix(earlier.key, word), pattern) : mix(1, fixed)
  for (let level = 0; level < WORD_LENGTH; level++) {
    const letters = (needed[level] ?? 0) | (earlier.needed[level] ?? 0)
    needed[level] = letters
    key = mix(key, letters)
  }
  return { word, same, different, needed, banned, fixed, key }
}

/** Writes to `kept` those `guesses` that meet the latest row's demands, and returns how many. */
export function keepAllowed(
  { packed, copies }: Spellings,
  demands: Demands,
  guesses: Int32Array,
  kept: Int32Array,
): number {
  const { word, same, different } = demands
  const needed = demands.needed[0] ?? 0
  const watched = needed | (demands.banned[0] ?? 0)
  const compared = same | different
  let count = 0
  for (let i = 0; i < guesses.length; i++) {
    const guess = guesses[i] ?? 0
    const differing = (((packed[guess] ?? 0) ^ word) + ALL_LETTER_BITS) & compared
    const faults = (differing ^ different) | (((copies[guess] ?? 0) & watched) ^ needed)
    // No branch: which guesses pass cannot be predicted.
    kept[count] = guess
    count += (faults - 1) >>> 31
  }
  for (let level = 1; level < WORD_LENGTH; level++) {
    const levelNeeded = demands.needed[level] ?? 0
    const levelWatched = levelNeeded | ((demands.banned[level] ?? 0) & ~(demands.banned[level - 1] ?? 0))
    if (!levelWatched) continue
    const before = count
    count = 0
    for (let i = 0; i < before; i++) {
      const guess = kept[i] ?? 0
      if (((copies[level * packed.length + guess] ?? 0) & levelWatched) === levelNeeded) kept[count++] = guess
    }
  }
  return count
}
