import { findingsOf } from '../../core/boards-findings.ts'
import { type BoardsRound, boardsOf, boardsStatus, guessesAllowed } from '../../core/boards-round.ts'
import type { Row } from '../../core/score.ts'
import { counted, listed, ordinal, rowText } from '../../ui/wording.ts'
import type { NumberedBoard } from './solving.ts'

export function guessesLeft({ puzzle, moves }: BoardsRound): number {
  return guessesAllowed(puzzle.answers.length) - moves.length
}

/** "board 3", "boards 1, 2 and 5". */
export function boardsNamed(indexes: readonly number[]): string {
  return `${indexes.length > 1 ? 'boards' : 'board'} ${listed(indexes.map((index) => index + 1))}`
}

function foundIn(rows: readonly Row[]): string {
  const { placed, unplaced } = findingsOf(rows)
  return `${placed}/${unplaced.toSorted()}`
}

/** The last guess in a breath, for someone who hears it. */
export function guessSummary(round: BoardsRound): string {
  const word = round.moves.at(-1)?.word
  if (!word) return ''
  const boards = boardsOf(round)
  const solved = round.puzzle.answers.indexOf(word)
  const unsolved = boards.filter(({ status }) => status !== 'won')
  const advanced = unsolved.filter(({ rows }) => foundIn(rows) !== foundIn(rows.slice(0, -1)))
  const where =
    advanced.length > 2 && advanced.length === unsolved.length
      ? 'every unsolved board'
      : boardsNamed(advanced.map((board) => boards.indexOf(board)))
  const news = [
    solved >= 0 && `solves board ${solved + 1}`,
    advanced.length > 0 && `finds letters on ${where}`,
  ]
  const outcome = {
    playing: `${counted(unsolved.length, 'board')} and ${counted(guessesLeft(round), 'guess', 'guesses')} left.`,
    won: `All solved in ${round.moves.length}.`,
    lost: `No guesses left. Not found: ${listed(unsolved.map(({ answer }) => answer.toUpperCase()))}.`,
  }
  return `${word.toUpperCase()} ${news.filter(Boolean).join(', and ') || 'finds no new letter'}. ${outcome[boardsStatus(round)]}`
}

/** "R second; A and T elsewhere". */
export function findingsText(rows: readonly Row[]): string {
  const { placed, unplaced } = findingsOf(rows)
  const places = placed.flatMap((letter, position) =>
    letter ? `${letter.toUpperCase()} ${ordinal(position)}` : [],
  )
  const others =
    unplaced.length > 0 ? `${listed(unplaced.map((letter) => letter.toUpperCase()))} still to place` : ''
  return [places.join(', '), others].filter(Boolean).join('; ') || 'no letter found'
}

/** The detail that is heard on request. */
export function boardDetail({ index, rows }: NumberedBoard): string {
  const last = rows.at(-1)
  return `Board ${index + 1}: ${findingsText(rows)}. ${last ? rowText(last, rows.length - 1) : ''}`
}
