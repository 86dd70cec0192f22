import { csvFormatRows } from 'd3-dsv'
import { isoDate } from '../../days.ts'
import { dayOfPuzzle } from '../../league/games.ts'
import type { PostedResult } from '../judge.ts'
import { nameCell, scoreCell } from './cells.ts'

const HEADER = ['game', 'puzzle', 'date', 'name', 'score', 'rule', 'grid']

/** Without it, Excel takes UTF-8 for the system's own encoding. */
const BYTE_ORDER_MARK = '\ufeff'

/** A row for each result, which `readResults` reads back the same. */
export function csvOf(results: readonly PostedResult[]): string {
  const rows = results.map(({ sender = '', game, entry }) => [
    game,
    String(entry.number),
    isoDate(dayOfPuzzle(game, entry.number)),
    nameCell(sender),
    scoreCell(game, entry),
    entry.rule,
    entry.grid,
  ])
  return `${BYTE_ORDER_MARK}${csvFormatRows([HEADER, ...rows])}\n`
}
