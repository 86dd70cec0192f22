import { CLUE_NAMES } from './clue-names.ts'
import { puzzleNumber } from './days.ts'
import { type GuessRound, guessStatus, helpsOf, MAX_GUESSES, rowsOf } from './guess-round.ts'
import { type Language, languageOf } from './language/language.ts'
import type { Origin } from './origin.ts'
import type { Rule } from './rules.ts'
import { type Clue, type Clues, isSolved } from './score.ts'
import { positionsOf, WORD_LENGTH } from './word.ts'

/** `words` is for readers who hear the text: a grid of emoji is thirty spoken colour names. */
export type GridStyle = 'light' | 'dark' | 'contrast' | 'words'

const SQUARES: Record<Exclude<GridStyle, 'words'>, Record<Clue, string>> = {
  light: { correct: '🟩', present: '🟨', absent: '⬜' },
  dark: { correct: '🟩', present: '🟨', absent: '⬛' },
  contrast: { correct: '🟧', present: '🟦', absent: '⬛' },
}

const RULE_MARKS: Record<Rule, string> = { free: '', hard: '*', strict: '**' }

/** "Fivefold", or "Fivefold ES" in another language, which earlier releases take for another game. */
export function appLabel(language: Language): string {
  return language === 'en' ? 'Fivefold' : `Fivefold ${String(language).toUpperCase()}`
}

/** "359", "Practice" or "Custom". */
export function puzzleLabel(origin: Origin): string {
  if (origin.mode === 'practice') return 'Practice'
  return origin.mode === 'custom' ? 'Custom' : String(puzzleNumber(origin.day))
}

export function gridText(rows: readonly Clues[], style: GridStyle): string {
  const line = (clues: Clues, row: number): string =>
    style === 'words'
      ? `Row ${row + 1}: ${inWords(clues)}.`
      : clues.map((clue) => SQUARES[style][clue]).join('')
  return rows.map(line).join('\n')
}

function inWords(clues: Clues): string {
  if (isSolved(clues)) return 'solved'
  const parts = (['correct', 'present'] as const).flatMap((clue) => {
    const places = positionsOf(clues)
      .filter((position) => clues[position] === clue)
      .map((position) => position + 1)
    if (places.length === 0) return []
    return `${CLUE_NAMES[clue].toLowerCase()} for letter${places.length > 1 ? 's' : ''} ${places.join(', ')}`
  })
  return parts.join('; ') || 'no letters found'
}

export function guessShareText(round: GuessRound, style: GridStyle, link: string): string {
  const rows = rowsOf(round).map((row) => row.clues)
  const result = `${guessStatus(round) === 'won' ? rows.length : 'X'}/${MAX_GUESSES}`
  const notes = [
    style === 'words' && round.rule !== 'free' && `${round.rule} rule`,
    round.origin.mode === 'archive' && 'archive',
    helpsOf(round).length > 0 && 'with help',
  ].filter(Boolean)
  const mark = style === 'words' ? '' : RULE_MARKS[round.rule]
  const { length } = round.puzzle.answer
  const game = appLabel(languageOf(round.puzzle)) + (length === WORD_LENGTH ? '' : ` ${length} letters`)
  const heading = `${game} ${puzzleLabel(round.origin)} ${result}${mark}`
  return [notes.length > 0 ? `${heading} (${notes.join(', ')})` : heading, gridText(rows, style), link].join(
    '\n\n',
  )
}
