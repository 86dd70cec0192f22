import { barredLetters } from './reverse-letters.ts'
import { fillingOf, type ReverseRound } from './reverse-round.ts'
import type { Clues } from './score.ts'
import type { Letter, Word } from './word.ts'

// The letters that a row gives away before anything is typed. The board draws them faintly.

/** What some of an innocent answer's letters can spell. Whole words are kept out by the never-suggested list. */
const RUDE = new Set(
  `anal anus arse ass boob bum butt clit cock coon crap cum cunt dago dick dike dyke fag fart fuc fuck fuk
  gook gyp homo jap jew jism jizz kike nazi nig paki piss poo poof poon poop porn pube puss rape scum sex shag
  shat shit slag slut spaz spic spik tard tit tits turd twat wank whor wog wop`.split(/\s+/),
)

/** The answer's letter on each ✓ tile, and '' on the others. */
export function placedLetters(answer: Word, clues: Clues): Letter[] {
  return clues.map((clue, position) => (clue === 'correct' ? answer.charAt(position) : ''))
}

/** Whether an unbroken run of the letters is a rude word, or all of them are with the gaps closed. */
export function spellsRudeWord(letters: readonly Letter[]): boolean {
  const runs = letters
    .map((letter) => letter || ' ')
    .join('')
    .split(' ')
  return [...runs, letters.join('')].some((run) => RUDE.has(run))
}

/** The letters that need no typing in `row`: those of its ✓ tiles, and a hint's until a word goes in. */
export function givenLetters(round: ReverseRound, row: number): Letter[] {
  const { answer, rows } = round.puzzle
  const clues = rows[row] ?? []
  const placed = placedLetters(answer, clues)
  const latest = round.moves.findLast((move) =>
    move.kind === 'hint'
      ? move.hint.step === 'letter' && move.hint.row === row
      : move.kind === 'fill' && move.row === row,
  )
  if (latest?.kind !== 'hint' || latest.hint.step !== 'letter') return placed
  const { position, letter } = latest.hint
  // A word played since, in another row, may have ruled the hinted letter out.
  const isBarred = barredLetters(round.rule, answer, clues, fillingOf(round), row)[position]?.has(letter)
  return isBarred ? placed : placed.with(position, letter)
}

/** Those of the given letters that are drawn. Where they would be rude, the ✓ tiles stay bare. */
export function faintLetters(given: readonly Letter[], clues: Clues): readonly Letter[] {
  const placed = given.map((letter, position) => (clues[position] === 'correct' ? letter : ''))
  if (!spellsRudeWord(given) && !spellsRudeWord(placed)) return given
  return given.map((letter, position) => (placed[position] ? '' : letter))
}
