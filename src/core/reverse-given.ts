import { type Language, languageOf, languageTraits } from './language/language.ts'
import { barredLetters } from './reverse-letters.ts'
import { fillingOf, type ReverseRound } from './reverse-round.ts'
import type { Clues } from './score.ts'
import type { Letter, Word } from './word.ts'

// The letters that a row gives away before anything is typed. The board draws them faintly.

/** The answer's letter on each ✓ tile, and '' on the others. */
export function placedLetters(answer: Word, clues: Clues): Letter[] {
  return clues.map((clue, position) => (clue === 'correct' ? answer.charAt(position) : ''))
}

/** Whether an unbroken run of the letters is a rude word, or all of them are with the gaps closed. */
export function spellsRudeWord(letters: readonly Letter[], language: Language = 'en'): boolean {
  const rude: string[] = languageTraits(language).rudeFragments.match(/\S+/g) ?? []
  const runs = letters
    .map((letter) => letter || ' ')
    .join('')
    .split(' ')
  return [...runs, letters.join('')].some((run) => rude.includes(run))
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
  const isBarred = barredLetters(round.rule, answer, clues, fillingOf(round), row, languageOf(round.puzzle))[
    position
  ]?.has(letter)
  return isBarred ? placed : placed.with(position, letter)
}

/** Those of the given letters that are drawn. Where they would be rude, the ✓ tiles stay bare. */
export function faintLetters(
  given: readonly Letter[],
  clues: Clues,
  language: Language = 'en',
): readonly Letter[] {
  const placed = given.map((letter, position) => (clues[position] === 'correct' ? letter : ''))
  if (!spellsRudeWord(given, language) && !spellsRudeWord(placed, language)) return given
  return given.map((letter, position) => (placed[position] ? '' : letter))
}
