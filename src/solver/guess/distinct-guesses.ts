import { WORD_LENGTH } from '../../core/word.ts'
import { FIELD_BITS, LETTER_MASK, packedLetter, type Spellings } from './spellings.ts'

const LETTER_CODES = LETTER_MASK + 1

/**
 * Keeps one of each family of guesses that must play alike against a set of answers. A letter that no
 * answer holds does nothing, and a lone letter that no answer has in that place could stand anywhere.
 * This holds under Free and Hard; under Strict even a useless letter bars later guesses.
 */
export class DistinctGuesses {
  private readonly spellings: Spellings
  /** A hash set of families: the letters whose place matters, and the other live letters. */
  private readonly families: Int32Array
  private readonly placedShares = new Int32Array(WORD_LENGTH * LETTER_CODES)

  constructor(spellings: Spellings) {
    this.spellings = spellings
    this.families = new Int32Array(2 * slotsFor(spellings.packed.length))
  }

  /** Writes the first guess of each family to `kept`, which may be `guesses`, and returns how many. */
  keep(answers: readonly number[], guesses: Int32Array, ignoreShared: boolean, kept: Int32Array): number {
    const { packed, copies } = this.spellings
    const { families, placedShares } = this
    const live = this.survey(answers, ignoreShared)
    const slots = slotsFor(guesses.length)
    const shift = Math.clz32(slots) + 1
    families.fill(0, 0, 2 * slots)
    let count = 0
    for (let i = 0; i < guesses.length; i++) {
      const guess = guesses[i] ?? 0
      const word = packed[guess] ?? 0
      const letters = (copies[guess] ?? 0) & live
      if (!letters) continue
      const repeated = (copies[packed.length + guess] ?? 0) & live
      let placed = 0
      for (let position = 0; position < WORD_LENGTH; position++) {
        const letter = (word >> (position * FIELD_BITS)) & LETTER_MASK
        placed |= placedShares[position * LETTER_CODES + letter] ?? 0
        placed |= (-((repeated >> letter) & 1) & letter) << (position * FIELD_BITS)
      }
      let slot = Math.imul(Math.imul(placed, 0x85ebca6b) ^ letters, 0x9e3779b1) >>> shift
      while (families[2 * slot] && (families[2 * slot] !== letters || families[2 * slot + 1] !== placed)) {
        slot = (slot + 1) & (slots - 1)
      }
      if (families[2 * slot]) continue
      families[2 * slot] = letters
      families[2 * slot + 1] = placed
      kept[count++] = guess
    }
    return count
  }

  /** Notes where each letter can be right, and returns the letters that can tell answers apart. */
  private survey(answers: readonly number[], ignoreShared: boolean): number {
    const { packed } = this.spellings
    const first = packed[answers[0] ?? 0] ?? 0
    let live = 0
    for (const answer of answers) {
      for (let position = 0; position < WORD_LENGTH; position++) {
        const letter = packedLetter(packed[answer] ?? 0, position)
        const usual = packedLetter(first, position)
        if (letter !== usual || !ignoreShared) live |= (1 << letter) | (1 << usual)
      }
    }
    this.placedShares.fill(0)
    for (const answer of answers) {
      for (let position = 0; position < WORD_LENGTH; position++) {
        const letter = packedLetter(packed[answer] ?? 0, position)
        if (live & (1 << letter))
          this.placedShares[position * LETTER_CODES + letter] = letter << (position * FIELD_BITS)
      }
    }
    return live
  }
}

/** A power of two that leaves the set at most half full. */
function slotsFor(count: number): number {
  return 1 << (33 - Math.clz32(count | 1))
}
