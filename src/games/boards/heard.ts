import { findingsOf } from '../../core/boards-findings.ts'
import { type BoardsRound, boardsOf, boardsStatus, guessesAllowed } from '../../core/boards-round.ts'
import type { Row } from '../../core/score.ts'
import { text } from '../../text/text.ts'
import type { NumberedBoard } from './solving.ts'

export function guessesLeft({ puzzle, moves }: BoardsRound): number {
  return guessesAllowed(puzzle.answers.length) - moves.length
}

function foundIn(rows: readonly Row[]): string {
  const { placed, unplaced } = findingsOf(rows)
  return `${placed}/${unplaced.toSorted()}`
}

/** What the last guess did on all the boards, and what is left. */
export function guessSummary(round: BoardsRound): string {
  const { heard } = text.boards
  const word = round.moves.at(-1)?.word
  if (!word) return ''
  const boards = boardsOf(round)
  const solved = round.puzzle.answers.indexOf(word) + 1 || undefined
  const unsolved = boards.filter(({ status }) => status !== 'won')
  const advanced = unsolved
    .filter(({ rows }) => foundIn(rows) !== foundIn(rows.slice(0, -1)))
    .map((board) => boards.indexOf(board) + 1)
  const isEverywhere = advanced.length > 2 && advanced.length === unsolved.length
  const outcome = {
    playing: heard.left(unsolved.length, guessesLeft(round)),
    won: heard.won(round.moves.length),
    lost: heard.lost(unsolved.map(({ answer }) => answer.toUpperCase())),
  }
  return `${heard.guess(word.toUpperCase(), solved, isEverywhere ? 'all' : advanced)} ${outcome[boardsStatus(round)]}`
}

/** Heard when the keyboard is put on a board. */
export function boardDetail({ index, rows }: NumberedBoard): string {
  const last = rows.at(-1)
  return `${text.boards.heard.chosenBoard(index + 1, findingsOf(rows))} ${last ? text.rules.spokenRow(last, rows.length - 1) : ''}`
}
