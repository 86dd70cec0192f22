import { type Board, type BoardsRound, boardsOf, boardsStatus, guessesAllowed } from './boards-round.ts'
import { languageOf } from './language/language.ts'
import { appLabel, type GridStyle, puzzleLabel } from './share-text.ts'

/** Eight grids would be a hundred lines, so each board is just the number of the guess that solved it. */
export function boardsShareText(round: BoardsRound, style: GridStyle, link: string): string {
  const boards = boardsOf(round)
  const result = `${boardsStatus(round) === 'won' ? round.moves.length : 'X'}/${guessesAllowed(boards.length)}`
  const note = round.origin.mode === 'archive' ? ' (archive)' : ''
  const heading = `${appLabel(languageOf(round.puzzle))} ${boards.length} boards ${puzzleLabel(round.origin)} ${result}${note}`
  return [heading, style === 'words' ? inWords(boards) : inKeycaps(boards), link].filter(Boolean).join('\n\n')
}

function inWords(boards: readonly Board[]): string {
  return boards
    .map(
      ({ status, rows }, index) =>
        `Board ${index + 1}: ${status === 'won' ? `guess ${rows.length}` : 'not solved'}.`,
    )
    .join('\n')
}

/** Two boards to a line, as on a phone. */
function inKeycaps(boards: readonly Board[]): string {
  const digits = boards.some(({ status, rows }) => status === 'won' && rows.length > 9) ? 2 : 1
  const marks = boards.map(({ status, rows }) =>
    status === 'won'
      ? String(rows.length).padStart(digits, '0').replace(/\d/g, '$&\uFE0F\u20E3')
      : '🟥'.repeat(digits),
  )
  return marks.map((mark, index) => (index === 0 ? mark : `${index % 2 ? ' ' : '\n'}${mark}`)).join('')
}
