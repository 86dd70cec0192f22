import { type Language, languagePrefix } from '../../core/language/language.ts'
import { CLUES, type Row } from '../../core/score.ts'
import { WORD_LENGTH } from '../../core/word.ts'

// Where the Guess solver keeps its rows, which is how an unfinished game reaches it.

export const SOLVER_LENGTH = 'guess-solver/length'

/** Each language and length has rows of its own, so a slip of the thumb on the choice loses nothing. */
export function solverEntriesName(language: Language, length: number): string {
  return `${languagePrefix(language)}guess-solver/entries${length === WORD_LENGTH ? '' : `-${length}`}`
}

/** "crane00102 sl...2": each row with a digit for each clue, then what is being typed. */
export function solverText(rows: readonly Row[], typed: string): string {
  return [
    ...rows.map(({ word, clues }) => word + clues.map((clue) => CLUES.indexOf(clue)).join('')),
    typed,
  ].join(' ')
}
