import { MAX_GUESSES } from '../core/guess-round.ts'
import type { Alphabet } from '../core/language/alphabet.ts'
import { alphabetOf } from '../core/language/language.ts'
import type { Lexicon } from '../core/lexicon.ts'
import { type Clue, type Clues, isSolved, score } from '../core/score.ts'
import type { Letter, Word } from '../core/word.ts'
import type { NoBoard, SeenBoard } from './find-board.ts'
import { type Unlikeness, unlikenessIn } from './letters.ts'
import { earns, nameClues, someWordFits } from './name-clues.ts'
import { median } from './picture.ts'
import type { SeenTile } from './see-row.ts'

export interface ReadRow {
  /** The likeliest, which need not be an accepted word. */
  readonly word: Word
  readonly clues: Clues
  /** The positions of the tiles whose letter or clue is in doubt. */
  readonly doubtful: readonly number[]
  /** For a doubtful row, the words that fit what shows and the clues, the likeliest first. */
  readonly choices: readonly Word[]
}

/** What is in doubt about the board as a whole. */
export type BoardDoubt = 'rows-above' | 'rows-below' | 'colours' | 'clues-clash' | 'unknown-words'

export interface Reading {
  readonly kind: 'reading'
  readonly rows: readonly ReadRow[]
  readonly ending: 'won' | 'lost' | 'unfinished'
  readonly doubts: readonly BoardDoubt[]
  readonly isSure: boolean
}

// On the scale of `Unlikeness`.
/** A glyph that is less like any letter than this may be anything. */
const ILLEGIBLE = 0.14
/** A letter that is this much less like a glyph than the likest is ruled out. */
const RULED_OUT = 0.03
/** With this lead, a letter stands even in a word that the list lacks. */
const BEYOND_DOUBT = 0.035

/** A toast over the top of a letter leaves a shorter glyph, which can be a good likeness of another. */
const HEIGHT_SLACK = 0.14
const MOST_CHOICES = 6

/** What each letter costs on a tile, beyond the likest. */
interface Candidates {
  readonly likest: Letter
  readonly lead: number
  readonly isLetter: boolean
  /** It is whole too. */
  readonly isLegible: boolean
  costOf(letter: Letter): number
}

/** Names a board's letters and clues. The word list is a hint, and never overrules a clear letter. */
export function readBoard(board: SeenBoard, lexicon: Lexicon): Reading | NoBoard {
  const height = median(board.rows.flat().flatMap(({ glyph }) => glyph?.height ?? []))
  const alphabet = alphabetOf(lexicon.language)
  const unlikeness = unlikenessIn(alphabet)
  const tiles = board.rows.map((row) => row.map((tile) => candidatesOf(tile, height, alphabet, unlikeness)))
  if (tiles.flat().filter(({ isLetter }) => isLetter).length < tiles.flat().length / 2)
    return { kind: 'no-board' }

  const lookalikes = tiles.map((row) => wordsLike(row, lexicon))
  const certain = tiles.map((row, place) => {
    const { word, doubtful } = readLetters(row, lookalikes[place])
    return doubtful.length === 0 ? word : undefined
  })
  const named = nameClues(
    board.rows.map((row) => row.map(({ fill }) => fill)),
    certain,
    lexicon.accepted,
  )
  const isWon = isSolved(named.rows.at(-1) ?? [])
  const answer = isWon ? certain.at(-1) : undefined

  const rows = tiles.map((row, place): ReadRow => {
    const seen = named.rows[place] ?? []
    // What shows of a covered tile's colour may be the cover's.
    const shown = seen.map((clue, position) =>
      isColourHidden(board.rows[place]?.[position]) ? undefined : clue,
    )
    const letters = readLetters(
      row,
      lookalikes[place]?.filter((word) => !answer || earns(word, answer, shown)),
    )
    const scored = answer && score(letters.word, answer)
    const clues = seen.map((clue, position): Clue => shown[position] ?? scored?.[position] ?? clue)
    const isDoubtful = (position: number): boolean =>
      letters.doubtful.includes(position) ||
      !shown[position] ||
      (!!scored && scored[position] !== clues[position])
    const doubtful = [...seen.keys()].filter(isDoubtful)
    return { word: letters.word, clues, doubtful, choices: doubtful.length > 0 ? letters.choices : [] }
  })

  const unknown = rows.filter(({ word }) => !lexicon.isAccepted(word)).length
  const checks: Record<BoardDoubt, boolean> = {
    'rows-above': board.mayHaveRowsAbove,
    'rows-below': board.mayHaveRowsBelow && !isWon,
    colours: !named.isClear,
    'clues-clash': !isWon && !someWordFits(named.rows, certain, lexicon.accepted),
    'unknown-words': unknown > rows.length / 2,
  }
  const doubts = (Object.keys(checks) as BoardDoubt[]).filter((doubt) => checks[doubt])
  return {
    kind: 'reading',
    rows,
    ending: isWon ? 'won' : rows.length === MAX_GUESSES ? 'lost' : 'unfinished',
    doubts,
    isSure: doubts.length === 0 && rows.every(({ doubtful }) => doubtful.length === 0),
  }
}

function isColourHidden(tile: SeenTile | undefined): boolean {
  return !tile || (tile.isCovered && tile.shown < 0.2)
}

function candidatesOf(
  { glyph, isCovered }: SeenTile,
  usualHeight: number,
  alphabet: Alphabet,
  unlikeness: Unlikeness,
): Candidates {
  const costs = glyph ? unlikeness(glyph) : new Map<Letter, number>()
  const [[likest, least] = [alphabet.letters.charAt(0), 1], [, second] = ['', 1]] = [...costs].sort(
    (a, b) => a[1] - b[1],
  )
  // J and Q reach below the line.
  const isWhole =
    !!glyph && glyph.height > usualHeight * (1 - HEIGHT_SLACK) && glyph.height < usualHeight * 1.5
  const isLetter = least < ILLEGIBLE
  const isLegible = isLetter && isWhole && !isCovered
  // What shows of a damaged letter orders the choices, and rules none out.
  const weight = isLegible ? 1 : isLetter ? RULED_OUT : 0
  return {
    likest,
    lead: second - least,
    isLetter,
    isLegible,
    costOf: (letter) => ((costs.get(letter) ?? 1) - least) * weight,
  }
}

const likestWord = (row: readonly Candidates[]): Word => row.map(({ likest }) => likest).join('') as Word

/** The accepted words of which no letter is ruled out. */
function wordsLike(row: readonly Candidates[], lexicon: Lexicon): Word[] {
  const letters = [...alphabetOf(lexicon.language).letters]
  const possible = row.map((tile) => letters.filter((letter) => tile.costOf(letter) < RULED_OUT).join(''))
  const pattern = new RegExp(`^[${possible.join('][')}]$`)
  const plain = likestWord(row)
  return lexicon.accepted.filter((word) => pattern.test(word) && (word === plain || lexicon.maySuggest(word)))
}

/** `words` are those that the row could be. */
function readLetters(
  row: readonly Candidates[],
  words: readonly Word[] = [],
): Pick<ReadRow, 'word' | 'doubtful' | 'choices'> {
  const plain = likestWord(row)
  const costOf = (word: Word): number =>
    row.reduce((sum, tile, position) => sum + tile.costOf(word.charAt(position)), 0)
  const fitting = words
    .map((word) => ({ word, cost: costOf(word) }))
    .sort((a, b) => a.cost - b.cost)
    .map(({ word }) => word)
  const [word = plain] = fitting
  const isDoubtful = ({ isLegible, lead }: Candidates, position: number): boolean =>
    !isLegible ||
    (fitting.length > 0
      ? [plain, ...fitting].some((other) => other[position] !== word[position])
      : lead < BEYOND_DOUBT)
  return {
    word,
    doubtful: row.flatMap((tile, position) => (isDoubtful(tile, position) ? position : [])),
    choices: fitting.slice(0, MOST_CHOICES),
  }
}
