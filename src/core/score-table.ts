import { CLUES, type Clues, score } from './score.ts'
import { ALPHABET, POSITIONS, WORD_LENGTH, type Word } from './word.ts'

/** A row's clues as one small number: base 3, the first tile lowest. */
export type Pattern = number

export const PATTERN_COUNT = CLUES.length ** WORD_LENGTH

export const SOLVED_PATTERN: Pattern = PATTERN_COUNT - 1

export function patternOf(clues: Clues): Pattern {
  return clues.reduceRight((pattern, clue) => pattern * CLUES.length + CLUES.indexOf(clue), 0)
}

const cluesByPattern = Array<Clues | undefined>(PATTERN_COUNT)

export function cluesOfPattern(pattern: Pattern): Clues {
  cluesByPattern[pattern] ??= POSITIONS.map(
    (position) => CLUES[Math.floor(pattern / CLUES.length ** position) % CLUES.length] ?? 'absent',
  )
  return cluesByPattern[pattern]
}

/** A letter's place in `ALPHABET`. */
export function letterAt(word: Word, position: number): number {
  return word.charCodeAt(position) - 97
}

/** The positions of one letter's copies in a word, a bit each. */
type Places = number

const PLACES_COUNT = 1 << WORD_LENGTH

/** The places of the letter at `position`, or none if an earlier tile holds the same letter. */
function placesFrom(word: Word, position: number): Places {
  const letter = word.charCodeAt(position)
  let places = 0
  for (let other = 0; other < WORD_LENGTH; other++) {
    if (word.charCodeAt(other) === letter) places |= 1 << other
  }
  return places & ((1 << position) - 1) ? 0 : places
}

const UNKNOWN = 255

const shares = new Uint8Array(PLACES_COUNT * PLACES_COUNT).fill(UNKNOWN)

/** What one letter adds to a pattern. `score` itself works it out, the first time that it is needed. */
function shareOf(guessPlaces: Places, answerPlaces: Places): number {
  const at = guessPlaces * PLACES_COUNT + answerPlaces
  if (shares[at] === UNKNOWN) shares[at] = patternOf(score(spell(guessPlaces, 'b'), spell(answerPlaces, 'c')))
  return shares[at] ?? 0
}

function spell(places: Places, filler: string): Word {
  return POSITIONS.map((position) => ((places >> position) & 1 ? 'a' : filler)).join('') as Word
}

/** `score` for one guess against many answers. Letters are scored independently, so their shares add up. */
export function scorerFor(guess: Word): (answer: Word) => Pattern {
  const placesByLetter = new Uint8Array(ALPHABET.length)
  for (const position of POSITIONS) placesByLetter[letterAt(guess, position)] ||= placesFrom(guess, position)
  return (answer) => {
    let pattern = 0
    for (let position = 0; position < WORD_LENGTH; position++) {
      const guessPlaces = placesByLetter[letterAt(answer, position)]
      if (guessPlaces) pattern += shareOf(guessPlaces, placesFrom(answer, position))
    }
    return pattern
  }
}

/**
 * `score` for every guess against an answer at once. An answer's patterns are the sum of one vector of
 * shares per letter; as a pattern fits in a byte, they are added four guesses at a time with no carry.
 */
export class ScoreTable {
  /** The pattern of a guess is at `answer * stride + guess`, once `fill(answer)` has run. */
  readonly patterns: Uint8Array
  readonly stride: number
  private readonly answers: readonly Word[]
  private readonly filled: Uint8Array
  private readonly quads: Int32Array
  /** For each letter, the guesses that hold it: `guess * PLACES_COUNT + places`. */
  private readonly holders: number[][] = Array.from(ALPHABET, () => [])
  private readonly vectors = new Map<number, Int32Array>()
  private readonly noShare: Int32Array

  constructor(guesses: readonly Word[], answers: readonly Word[]) {
    // An odd number of cache lines keeps one guess's patterns from evicting each other.
    this.stride = (Math.ceil(guesses.length / 64) | 1) * 64
    this.patterns = new Uint8Array(answers.length * this.stride)
    this.quads = new Int32Array(this.patterns.buffer)
    this.noShare = new Int32Array(this.stride / 4)
    this.answers = answers
    this.filled = new Uint8Array(answers.length)
    guesses.forEach((word, guess) => {
      for (let position = 0; position < WORD_LENGTH; position++) {
        const places = placesFrom(word, position)
        if (places) this.holders[letterAt(word, position)]?.push(guess * PLACES_COUNT + places)
      }
    })
  }

  fill(answer: number): void {
    const word = this.answers[answer]
    if (!word || this.filled[answer]) return
    this.filled[answer] = 1
    const vectors = POSITIONS.map((position) => this.vectorAt(word, position))
    const [a = this.noShare, b = a, c = a, d = a, e = a] = vectors
    const { quads } = this
    const start = (answer * this.stride) >> 2
    // One pass that only writes: reading fresh memory first would fault each page twice.
    for (let i = 0; i < a.length; i++) {
      quads[(start + i) | 0] =
        (((((a[i] ?? 0) + (b[i] ?? 0)) | 0) + (((c[i] ?? 0) + (d[i] ?? 0)) | 0)) | 0) + (e[i] ?? 0)
    }
  }

  private vectorAt(word: Word, position: number): Int32Array {
    const places = placesFrom(word, position)
    if (!places) return this.noShare
    const letter = letterAt(word, position)
    const key = letter * PLACES_COUNT + places
    const vector = this.vectors.get(key) ?? spread(this.holders[letter] ?? [], places, this.stride)
    this.vectors.set(key, vector)
    return vector
  }
}

function spread(holders: readonly number[], answerPlaces: Places, length: number): Int32Array {
  const bytes = new Uint8Array(length)
  for (let i = 0; i < holders.length; i++) {
    const holder = holders[i] ?? 0
    bytes[holder >> WORD_LENGTH] = shareOf(holder & (PLACES_COUNT - 1), answerPlaces)
  }
  return new Int32Array(bytes.buffer)
}
