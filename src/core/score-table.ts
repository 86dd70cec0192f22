import { LETTERS } from './language/language.ts'
import { CLUES, type Clues, score } from './score.ts'
import { WORD_LENGTH, type Word } from './word.ts'

/** A row's clues as one small number: base 3, the first tile lowest. */
export type Pattern = number

/** The longest word that the packed forms hold. */
const MOST_LETTERS = 7

/** How many patterns a row of `length` tiles has. The last of them is the solved row. */
export function patternCountAt(length: number): number {
  if (length > MOST_LETTERS) throw new RangeError(`A pattern holds ${MOST_LETTERS} tiles, not ${length}.`)
  return CLUES.length ** length
}

/** At five letters. */
export const PATTERN_COUNT = patternCountAt(WORD_LENGTH)

/** At five letters. */
export const SOLVED_PATTERN: Pattern = PATTERN_COUNT - 1

export function patternOf(clues: Clues): Pattern {
  return clues.reduceRight((pattern, clue) => pattern * CLUES.length + CLUES.indexOf(clue), 0)
}

const cluesByLength: (readonly Clues[] | undefined)[] = []

/** The clues of a row of `length` tiles. */
export function unpackPattern(pattern: Pattern, length: number): Clues {
  cluesByLength[length] ??= Array.from({ length: patternCountAt(length) }, (_, each) =>
    Array.from(
      { length },
      (_, tile) => CLUES[Math.floor(each / CLUES.length ** tile) % CLUES.length] ?? 'absent',
    ),
  )
  const clues = cluesByLength[length][pattern]
  if (!clues) throw new RangeError(`No row of ${length} tiles has the pattern ${pattern}.`)
  return clues
}

/** At five letters. */
export function cluesOfPattern(pattern: Pattern): Clues {
  return unpackPattern(pattern, WORD_LENGTH)
}

/** The solvers hold a set of letters in one number, a bit each, and count them from 1. */
const MOST_KINDS_OF_LETTER = 30

/** By character code. -1 for a character that is no letter. */
const LETTER_NUMBERS = new Int8Array(Math.max(...LETTERS.map((letter) => letter.charCodeAt(0))) + 1).fill(-1)
for (const [number, letter] of LETTERS.slice(0, MOST_KINDS_OF_LETTER).entries())
  LETTER_NUMBERS[letter.charCodeAt(0)] = number

/** A letter's place in `LETTERS`. */
export function letterAt(word: Word, position: number): number {
  const number = LETTER_NUMBERS[word.charCodeAt(position)] ?? -1
  if (number < 0) throw new RangeError(`The solvers cannot hold letter ${position + 1} of "${word}".`)
  return number
}

function checkLength(word: Word, length: number): void {
  if (word.length !== length)
    throw new RangeError(`"${word}" cannot be scored with words of ${length} letters.`)
}

/** The positions of one letter's copies in a word, a bit each. */
type Places = number

const PLACES_COUNT = 1 << MOST_LETTERS

/** The places of the letter at `position`, or none if an earlier tile holds the same letter. */
function placesFrom(word: Word, position: number): Places {
  const letter = word.charCodeAt(position)
  let places = 0
  for (let other = 0; other < word.length; other++) {
    if (word.charCodeAt(other) === letter) places |= 1 << other
  }
  return places & ((1 << position) - 1) ? 0 : places
}

const UNKNOWN = -1

const shares = new Int16Array(PLACES_COUNT * PLACES_COUNT).fill(UNKNOWN)

/**
 * What one letter adds to a pattern. `score` itself works it out, the first time that it is needed.
 * Absent tiles add nothing, so one table serves every length.
 */
function shareOf(guessPlaces: Places, answerPlaces: Places): number {
  const at = guessPlaces * PLACES_COUNT + answerPlaces
  if (shares[at] === UNKNOWN) shares[at] = patternOf(score(spell(guessPlaces, 'b'), spell(answerPlaces, 'c')))
  return shares[at] ?? 0
}

function spell(places: Places, filler: string): Word {
  return Array.from({ length: MOST_LETTERS }, (_, tile) => ((places >> tile) & 1 ? 'a' : filler)).join(
    '',
  ) as Word
}

/** `score` for one guess against many answers. Letters are scored independently, so their shares add up. */
export function scorerFor(guess: Word): (answer: Word) => Pattern {
  const { length } = guess
  if (length > MOST_LETTERS) throw new RangeError(`"${guess}" has more than ${MOST_LETTERS} letters.`)
  const placesByLetter = new Uint8Array(LETTERS.length)
  for (let position = 0; position < length; position++) {
    placesByLetter[letterAt(guess, position)] ||= placesFrom(guess, position)
  }
  return (answer) => {
    checkLength(answer, length)
    let pattern = 0
    for (let position = 0; position < length; position++) {
      const guessPlaces = placesByLetter[letterAt(answer, position)]
      if (guessPlaces) pattern += shareOf(guessPlaces, placesFrom(answer, position))
    }
    return pattern
  }
}

/** A pattern takes a byte up to five letters, and two from six. */
export type Patterns = Uint8Array<ArrayBuffer> | Uint16Array<ArrayBuffer>

export function bytesPerPattern(length: number): number {
  return patternCountAt(length) > 256 ? 2 : 1
}

/** The room that one answer's patterns take. An odd number of cache lines keeps rows from evicting each other. */
export function strideFor(guessCount: number): number {
  return (Math.ceil(guessCount / 64) | 1) * 64
}

const VECTOR_BYTES = 4 * 2 ** 20

/**
 * `score` for every guess against an answer at once. An answer's patterns are the sum of one vector of
 * shares per letter; as no sum overflows a pattern, they are added 32 bits at a time with no carry.
 */
export class ScoreRows {
  /** The pattern of a guess is at `row * stride + guess`, once `write(row, answer)` has run. */
  readonly patterns: Patterns
  readonly stride: number
  private readonly length: number
  private readonly lanes: Int32Array
  /** For each letter, the guesses that hold it: `guess * PLACES_COUNT + places`. */
  private readonly holders: number[][] = Array.from(LETTERS, () => [])
  /** At `letter * PLACES_COUNT + places`. */
  private readonly vectors = new Map<number, Int32Array>()
  private readonly noShare: Int32Array

  constructor(guesses: readonly Word[], length: number, memory: ArrayBuffer) {
    this.length = length
    this.stride = strideFor(guesses.length)
    this.patterns = this.patternsIn(memory)
    this.lanes = new Int32Array(memory)
    this.noShare = new Int32Array((this.stride * bytesPerPattern(length)) / 4)
    guesses.forEach((word, guess) => {
      checkLength(word, length)
      for (let position = 0; position < length; position++) {
        const places = placesFrom(word, position)
        if (places) this.holders[letterAt(word, position)]?.push(guess * PLACES_COUNT + places)
      }
    })
  }

  write(row: number, answer: Word): void {
    checkLength(answer, this.length)
    const vectors: Int32Array[] = []
    const unkept: number[] = []
    for (let position = 0; position < answer.length; position++) {
      const places = placesFrom(answer, position)
      if (!places) continue
      const vector = this.vectorOf(letterAt(answer, position), places)
      if (vector) vectors.push(vector)
      else unkept.push(position)
    }
    writeSum(this.lanes, row * this.noShare.length, vectors, this.noShare)
    for (const position of unkept) {
      this.addShares(
        this.patterns,
        row * this.stride,
        letterAt(answer, position),
        placesFrom(answer, position),
      )
    }
  }

  private patternsIn(memory: ArrayBuffer): Patterns {
    return bytesPerPattern(this.length) === 1 ? new Uint8Array(memory) : new Uint16Array(memory)
  }

  /** Repeated letters come in many shapes, so those get a vector only while there is room. */
  private vectorOf(letter: number, places: Places): Int32Array | undefined {
    const key = letter * PLACES_COUNT + places
    const { byteLength } = this.noShare
    const isRepeated = (places & (places - 1)) !== 0
    if (!this.vectors.has(key) && (!isRepeated || this.vectors.size * byteLength < VECTOR_BYTES)) {
      const memory = new ArrayBuffer(byteLength)
      this.addShares(this.patternsIn(memory), 0, letter, places)
      this.vectors.set(key, new Int32Array(memory))
    }
    return this.vectors.get(key)
  }

  private addShares(patterns: Patterns, start: number, letter: number, answerPlaces: Places): void {
    const holders = this.holders[letter] ?? []
    for (let i = 0; i < holders.length; i++) {
      const holder = holders[i] ?? 0
      const at = start + (holder >> MOST_LETTERS)
      patterns[at] = (patterns[at] ?? 0) + shareOf(holder & (PLACES_COUNT - 1), answerPlaces)
    }
  }
}

function writeSum(lanes: Int32Array, start: number, vectors: readonly Int32Array[], none: Int32Array): void {
  const [a = none, b = none, c = none, d = none, e = none, f, g = none] = vectors
  // The first pass only writes: reading fresh memory first would fault each page twice.
  for (let i = 0; i < a.length; i++) {
    lanes[(start + i) | 0] =
      (((((a[i] ?? 0) + (b[i] ?? 0)) | 0) + (((c[i] ?? 0) + (d[i] ?? 0)) | 0)) | 0) + (e[i] ?? 0)
  }
  if (!f) return
  for (let i = 0; i < f.length; i++) {
    const at = (start + i) | 0
    lanes[at] = (((f[i] ?? 0) + (g[i] ?? 0)) | 0) + (lanes[at] ?? 0)
  }
}

/** A row for every answer, written when first wanted. A guess's pattern is at `answer * stride + guess`. */
export class ScoreTable extends ScoreRows {
  private readonly answers: readonly Word[]
  private readonly filled: Uint8Array

  constructor(guesses: readonly Word[], answers: readonly Word[]) {
    const length = (answers[0] ?? guesses[0])?.length ?? WORD_LENGTH
    super(
      guesses,
      length,
      new ArrayBuffer(answers.length * strideFor(guesses.length) * bytesPerPattern(length)),
    )
    this.answers = answers
    this.filled = new Uint8Array(answers.length)
  }

  fill(answer: number): void {
    const word = this.answers[answer]
    if (!word || this.filled[answer]) return
    this.write(answer, word)
    this.filled[answer] = 1
  }
}
