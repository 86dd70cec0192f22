import { type Language, languageTraits } from './language/language.ts'
import { barredInRound } from './reverse-letters.ts'
import type { ReverseRound } from './reverse-round.ts'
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
  const placed = placedLetters(round.puzzle.answer, round.puzzle.rows[row] ?? [])
  const latest = round.moves.findLast((move) =>
    move.kind === 'hint'
      ? move.hint.step === 'letter' && move.hint.row === row
      : move.kind === 'fill' && move.row === row,
  )
  if (latest?.kind !== 'hint' || latest.hint.step !== 'letter') return placed
  const { position, letter } = latest.hint
  // A word played since, in another row, may have ruled the hinted letter out.
  return barredInRound(round, row)[position]?.has(letter) ? placed : placed.with(position, letter)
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
