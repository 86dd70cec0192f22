import { dsvFormat } from 'd3-dsv'
import { type Entry, packGrid, unpackGrid } from '../../league/entry.ts'
import { ALL_LEAGUE_GAMES, type LeagueGame, leagueTraits, puzzleOfDay } from '../../league/games.ts'
import { RULES } from '../../rules.ts'
import { gridOf } from '../grid.ts'
import { type Judgement, scoreOfGrid } from '../judge.ts'
import { type SizeFault, sizeFaultOf } from '../limits.ts'
import { holdsStamp, LINE_BREAK } from '../messages.ts'
import { plainText, senderName } from '../names.ts'
import { type Answers, dayOrAsk, type Question } from '../questions.ts'
import { orderShownBy } from '../written-date.ts'
import { dateIn, isDateWithoutYear, isMissed, nameIn, puzzleIn, scoreIn } from './cells.ts'
import { type Cells, layoutOf, type SheetLayout } from './layout.ts'

export interface ScoreSheet {
  readonly kind: 'sheet'
  readonly verdicts: Judgement[]
  readonly senders: string[]
  readonly questions: Question[]
}

export type SheetFault = { kind: 'no-year'; cell: string } | { kind: 'sheet-without-names' }

/** A tab first, since pasted cells may hold any of the others. */
const SEPARATORS = ['\t', ';', ',', '|']

/** Enough of a text to tell whether it is a sheet, and with which separator. */
const SAMPLE_LENGTH = 10_000

/** The rows that sum a sheet up, below or among its results. */
const SUMMARY =
  /^(?:total|sum|average|avg|mean|median|wins|played|count|week|promedio|media|moyenne|média|summe|durchschnitt)/iu

const MAX_CELL_SHOWN = 40

/** A CSV file, or cells pasted from a spreadsheet. Nothing, if the text is neither. */
export function readSheet(text: string, answers: Answers): ScoreSheet | SheetFault | SizeFault | undefined {
  const sample = text.slice(0, SAMPLE_LENGTH)
  // JSON has figures between commas too.
  if (/^\s*(?:\[\s*)?\{/.test(sample)) return undefined
  const rowsIn = (source: string, separator: string): Cells[] =>
    dsvFormat(separator).parseRows(source.replace(/^\ufeff/, ''), (row) => row.map(plainText))
  const separator = SEPARATORS.find((mark) => isSheet(rowsIn(sample, mark)))
  if (!separator || isStamped(sample)) return undefined
  const fault = sizeFaultOf(text)
  if (fault) return fault
  const rows = rowsIn(text, separator)
  const layout = layoutOf(rows)
  return typeof layout === 'object' ? readRows(rows, layout, answers) : { kind: 'sheet-without-names' }
}

/** A chat can have commas between dates and figures too, but it has headings and grids among them. */
function isSheet(rows: readonly Cells[]): boolean {
  const isChat = rows.some((row) => row.some((cell) => /\d [\dx]\/6|[⬛⬜🟩]{2}|_square:/iu.test(cell)))
  return !isChat && layoutOf(rows) !== undefined
}

/** "20/12/2026, 08:00 - Ada: chairs, 4" has a date, words and a figure between commas, and is talk. */
function isStamped(sample: string): boolean {
  const lines = sample.split(LINE_BREAK).map(plainText).filter(Boolean)
  return lines.filter(holdsStamp).length * 4 > lines.length
}

function readRows(
  rows: readonly Cells[],
  { top, columns, players }: SheetLayout,
  answers: Answers,
): ScoreSheet | SheetFault {
  const verdicts: Judgement[] = []
  const questions: Question[] = columns.game === undefined ? [{ kind: 'game' }] : []
  const cellIn = (row: Cells, column: number | undefined): string => row[column ?? -1] ?? ''
  const isByDate = (row: Cells): boolean => puzzleIn(cellIn(row, columns.puzzle)) === undefined
  const order = orderShownBy(
    rows.map((row) => (isByDate(row) ? dateIn(cellIn(row, columns.date)) : undefined)),
  )

  for (const [place, row] of rows.entries()) {
    const cell = (role: keyof SheetLayout['columns']): string => cellIn(row, columns[role])
    const passOver = (unread: string, sender?: string): void => {
      verdicts.push({
        sender,
        reason: { kind: 'unread-cell', row: place + 1, cell: unread.slice(0, MAX_CELL_SHOWN) },
      })
    }
    const scores = (players.length > 0 ? players : [{ column: columns.score, name: cell('name') }])
      .map(({ column, name }) => ({ written: cellIn(row, column), sender: senderName(nameIn(name)) }))
      .filter(({ written }) => !isMissed(written))
    if (place < top || scores.length === 0) continue

    const game = cell('game') ? gameNamed(cell('game')) : (answers.game ?? 'wordle')
    if (!game) {
      verdicts.push({
        sender: undefined,
        reason: { kind: 'other-game', name: cell('game').slice(0, MAX_CELL_SHOWN) },
      })
      continue
    }
    let number = puzzleIn(cell('puzzle'))
    if (number === undefined) {
      if (isDateWithoutYear(cell('date'))) return { kind: 'no-year', cell: cell('date') }
      const date = dateIn(cell('date'))
      const day = date && dayOrAsk(cell('date'), date, order, answers, questions)
      if (date && !day) continue
      number = day && puzzleOfDay(game, day)
    }
    if (number === undefined || number < 0) {
      const isSummary = row.some((label) => SUMMARY.test(label))
      if (!isSummary) passOver(cell('puzzle') || cell('date') || (row.find(Boolean) ?? ''))
      continue
    }
    for (const { written, sender } of scores) {
      const entry = entryOf(game, number, written, cell('rule'), cell('grid'))
      if (entry) verdicts.push({ sender, result: { sender, game, entry } })
      else passOver(written, sender)
    }
  }
  const senders = new Set(verdicts.flatMap(({ result }) => result?.sender ?? []))
  return { kind: 'sheet', verdicts, senders: [...senders], questions }
}

function gameNamed(cell: string): LeagueGame | undefined {
  const name = cell.toLowerCase()
  return ALL_LEAGUE_GAMES.find((game) => game === name || leagueTraits(game).name.toLowerCase() === name)
}

function entryOf(
  game: LeagueGame,
  number: number,
  written: string,
  ruleName: string,
  grid: string,
): Entry | undefined {
  const read = scoreIn(written, game)
  if (!read) return undefined
  const { score, stars } = read
  const { guesses = 0, tiles } = leagueTraits(game)
  const rule =
    RULES.find((name) => name === ruleName.toLowerCase() || game.endsWith(`reverse-${name}`)) ??
    RULES[stars] ??
    'free'
  const rows = tiles && /^[012 ]+$/.test(grid) ? unpackGrid(grid) : []
  const fits =
    gridOf(rows, tiles ?? 0).kind === 'grid' &&
    'guesses' in score &&
    scoreOfGrid(rows, guesses)?.guesses === score.guesses
  return { number, rule, ...score, grid: fits ? packGrid(rows) : '' }
}
