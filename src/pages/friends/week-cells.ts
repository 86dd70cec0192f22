import type { Day } from '../../core/days.ts'
import { costOf, type Entry, isWin } from '../../core/league/entry.ts'
import { puzzleOfDay, type Table } from '../../core/league/games.ts'
import { daysOf, type PeriodTable } from '../../core/league/periods.ts'
import { dayWinning } from '../../core/league/table.ts'
import { text } from '../../text/text.ts'

export interface Cell {
  readonly day: Day
  readonly entry: Entry | undefined
  /** The score, X for a loss, a dot for a past day with no result, and nothing for a day to come. */
  readonly mark: string
  readonly isBest: boolean
}

/** The seven days of each line of a week's table. Other periods have none. */
export function weekCells(game: Table, { span, standings }: PeriodTable, today: Day): Cell[][] {
  if (span.period !== 'week') return []
  const winsTheDay = dayWinning({ game, entrants: standings })
  const markOf = (entry: Entry): string =>
    isWin(game, entry) ? text.formats.number(costOf(entry), costOf(entry) % 1 ? 1 : 0) : 'X'
  return standings.map(({ entries }) =>
    daysOf(span).map((day) => {
      const entry = entries.find(({ number }) => number === puzzleOfDay(game, day))
      if (!entry) return { day, entry, mark: day < today ? '·' : '', isBest: false }
      return { day, entry, mark: markOf(entry), isBest: standings.length > 1 && winsTheDay(entry) }
    }),
  )
}
