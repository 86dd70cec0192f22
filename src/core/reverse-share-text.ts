import { languageOf } from './language/language.ts'
import { hintsOf } from './reverse-play.ts'
import { hintCount, type ReverseRound, reverseStatus, timeSpent } from './reverse-round.ts'
import { score } from './score.ts'
import { appLabel, type GridStyle, gridText, puzzleLabel } from './share-text.ts'

/** "0:42", "12:05" or "1:02:03". */
export function clockText(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000)
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60]
  const padded = (number: number): string => String(number).padStart(2, '0')
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`
}

export function hintCountText(round: ReverseRound): string {
  const count = hintCount(round)
  return `${count || 'no'} hint${count === 1 ? '' : 's'}`
}

/** It holds no word of the board: the clues are the puzzle itself, and a bulb marks each row that a hint helped. */
export function reverseShareText(round: ReverseRound, style: GridStyle, link: string): string {
  const { answer, rows } = round.puzzle
  const won = reverseStatus(round) === 'won'
  const notes = `${round.rule} rule${round.origin.mode === 'archive' ? ', archive' : ''}`
  const heading = `${appLabel(languageOf(round.puzzle))} Reverse ${puzzleLabel(round.origin)} (${notes})`
  const result = `${won ? 'Solved in' : 'Gave up after'} ${clockText(timeSpent(round))} with ${hintCountText(round)}`
  const helped = new Set(hintsOf(round).map((hint) => ('row' in hint ? hint.row : undefined)))
  const grid = gridText([...rows, score(answer, answer)], style)
    .split('\n')
    .map((line, row) => (helped.has(row) && style !== 'words' ? `${line} 💡` : line))
  return [`${heading}\n${result}`, grid.join('\n'), link].join('\n\n')
}
