import { FIELD_BITS, LETTER_MASK, PART_LETTERS, packedLetter, type Spellings } from './spellings.ts'

const LETTER_CODES = LETTER_MASK + 1
const LETTER_BITS = 5

/** A family's first number holds six letters. The seventh goes above the set of letters in its second. */
const SEVENTH_LETTER_SHIFT = 27

/**
 * Keeps one of each family of guesses that must play alike against a set of answers. A letter that no
 * answer holds does nothing, and a lone letter that no answer has in that place could stand anywhere.
 * This holds under Free and Hard; under Strict even a useless letter bars later guesses.
 */
export class DistinctGuesses {
  private readonly spellings: Spellings
  /** A hash set of families: the letters whose place matters, and the other live letters. */
  private readonly families: Int32Array
  /** By position and letter: the letter if it can be right there, else 0. */
  private readonly placeable = new Int32Array(2 * PART_LETTERS * LETTER_CODES)

  constructor(spellings: Spellings) {
    if (spellings.length > PART_LETTERS + 1 && spellings.copies.some((set) => set >>> SEVENTH_LETTER_SHIFT))
      throw new RangeError('Words of seven letters can use only the first 26 letters.')
    this.spellings = spellings
    this.families = new Int32Array(2 * slotsFor(spellings.heads.length))
  }

  /** Writes the first guess of each family to `kept`, which may be `guesses`, and returns how many. */
  keep(answers: readonly number[], guesses: Int32Array, ignoreShared: boolean, kept: Int32Array): number {
    const { heads, tails, copies } = this.spellings
    const { families, placeable } = this
    const live = this.survey(answers, ignoreShared)
    const slots = slotsFor(guesses.length)
    const shift = Math.clz32(slots) + 1
    families.fill(0, 0, 2 * slots)
    let count = 0
    for (let i = 0; i < guesses.length; i++) {
      const guess = guesses[i] ?? 0
      const head = heads[guess] ?? 0
      let letters = (copies[guess] ?? 0) & live
      if (!letters) continue
      const repeated = (copies[heads.length + guess] ?? 0) & live
      let placed = 0
      for (let position = 0; position < PART_LETTERS; position++) {
        const letter = (head >> (position * FIELD_BITS)) & LETTER_MASK
        placed |= ifPlaceMatters(placeable, repeated, position, letter) << (position * LETTER_BITS)
      }
      const tail = tails[guess] ?? 0
      if (tail) {
        placed |=
          ifPlaceMatters(placeable, repeated, PART_LETTERS, tail & LETTER_MASK) <<
          (PART_LETTERS * LETTER_BITS)
        letters |=
          ifPlaceMatters(placeable, repeated, PART_LETTERS + 1, tail >> FIELD_BITS) << SEVENTH_LETTER_SHIFT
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
    const { spellings } = this
    const first = answers[0] ?? 0
    let live = 0
    for (const answer of answers) {
      for (let position = 0; position < spellings.length; position++) {
        const letter = packedLetter(spellings, answer, position)
        const usual = packedLetter(spellings, first, position)
        if (letter !== usual || !ignoreShared) live |= (1 << letter) | (1 << usual)
      }
    }
    this.placeable.fill(0)
    for (const answer of answers) {
      for (let position = 0; position < spellings.length; position++) {
        const letter = packedLetter(spellings, answer, position)
        if (live & (1 << letter)) this.placeable[position * LETTER_CODES + letter] = letter
      }
    }
    return live
  }
}

function ifPlaceMatters(placeable: Int32Array, repeated: number, position: number, letter: number): number {
  return (placeable[position * LETTER_CODES + letter] ?? 0) | (-((repeated >> letter) & 1) & letter)
}

/** A power of two that leaves the set at most half full. */
function slotsFor(count: number): number {
  return 1 << (33 - Math.clz32(count | 1))
}
