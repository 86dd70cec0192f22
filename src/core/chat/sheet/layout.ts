import { ALL_LEAGUE_GAMES, dayOfPuzzle } from '../../league/games.ts'
import { dateIn, isDateWithoutYear, isMissed, isRoundedNumber, isScoreLike, puzzleIn } from './cells.ts'

// Works out which column of a score sheet holds what, from its headings where it has them and else from its cells.

export type Cells = readonly string[]

export interface SheetLayout {
  /** The first row below the headings. */
  readonly top: number
  readonly columns: Partial<Record<Role, number>>
  /** A wide sheet has a column of scores for each. A long one has none, and a row for each result. */
  readonly players: readonly { column: number; name: string }[]
}

const HEADINGS = {
  puzzle:
    /^(?:(?:wordle|puzzle|game|jeu|juego|jogo|rätsel|spiel)[ _]?)?(?:#|no\.?|nr\.?|n[º°]|num|number|id|n[uú]m[eé]ro|nummer)$|^(?:wordle|puzzle|rätsel)$/iu,
  date: /^(?:date|fecha|data|datum|timestamp)$/iu,
  name: /^(?:(?:player|user)[ _]?)?name$|^(?:player|who|person|sender|user|nombre|jugador|nom|joueur|nome|jogador|spieler)$/iu,
  score:
    /^(?:score|guesses|tries|attempts|result|intentos|puntos|resultado|essais|r[ée]sultat|tentativas|versuche|ergebnis)$/iu,
  game: /^game$/iu,
  rule: /^rule$/iu,
  grid: /^grid$/iu,
}

type Role = keyof typeof HEADINGS

/** The columns that people keep beside the players'. */
const NO_PLAYER =
  /^(?:(?:daily|group) )?(?:day|weekday|week|month|year|answer|solution|notes?|comments?|winners?|best|worst|sum|count|mean|par|media|média|summe)$|\b(?:word|average|avg|median|total|streak|rank|promedio|moyenne|durchschnitt)\b/iu

/** A heading that says so. "#" or "id" may only count the rows. */
const NAMES_PUZZLES = /wordle|puzzle|rätsel/iu

/** Rows enough to tell what a column holds, and to pass any title. */
const SAMPLE = 200
const MAX_TITLE_ROWS = 20

/** One that cannot be read counts too, so that its row is passed over by name. */
const isPuzzleLike = (cell: string): boolean => puzzleIn(cell) !== undefined || isRoundedNumber(cell)

const isKey = (cell: string): boolean =>
  isPuzzleLike(cell) || dateIn(cell) !== undefined || isDateWithoutYear(cell)

/** A puzzle or a date, and beside it a score. */
function isRowOfResults(row: Cells): boolean {
  const scores = row.flatMap((cell, column) => (isScoreLike(cell) ? column : []))
  return row.some((cell, column) => scores.some((other) => other !== column) && isKey(cell))
}

/** Whether the number is no game's puzzle on that date, or within a day of it. */
function contradicts(puzzle = '', date = ''): boolean {
  const [number, readings] = [puzzleIn(puzzle), dateIn(date)]
  if (number === undefined || !readings) return false
  return !Object.values(readings).some((day) =>
    ALL_LEAGUE_GAMES.some((game) => Math.abs(dayOfPuzzle(game, number) - day) <= 1),
  )
}

/** Fewer rows than these could agree by chance. */
const ROWS_OF_PROOF = 3

/** Max and Min are names too, so such a column is left out only where it repeats the others' highest or lowest. */
function isExtreme(
  heading: string,
  column: number,
  players: readonly number[],
  rows: readonly Cells[],
): boolean {
  const extreme = /^max$/i.test(heading) ? Math.max : /^min$/i.test(heading) ? Math.min : undefined
  if (!extreme || players.length < 3 || rows.length < ROWS_OF_PROOF) return false
  return rows.every((row) => {
    const figures = players.flatMap((other) => (other !== column && Number(row[other])) || [])
    return figures.length === 0 || Number(row[column]) === extreme(...figures)
  })
}

/** Nothing, if the rows are no score sheet. */
export function layoutOf(rows: readonly Cells[]): SheetLayout | 'no-names' | undefined {
  const filled = rows.flatMap((row, place) => (row.some(Boolean) ? place : [])).slice(0, SAMPLE)
  const first = filled.slice(0, MAX_TITLE_ROWS).findIndex((place) => isRowOfResults(rows[place] ?? []))
  if (first < 0) return undefined
  const body = filled.slice(first).map((place) => rows[place] ?? [])
  if (body.filter((row) => row.some(isKey) && row.length > 1).length * 2 < body.length) return undefined
  const above = filled.slice(0, first).map((place) => rows[place] ?? [])
  // Days that nobody played, and a row of averages, may stand between the headings and the first result.
  const header =
    above.findLast(
      (row) =>
        row.slice(1).some((cell) => /\p{L}|\d{5}/u.test(cell) && !isKey(cell) && !isScoreLike(cell)) &&
        !row.some((cell) => dateIn(cell) || /^\d$/.test(cell)),
    ) ?? []
  const top = rows.indexOf(header) + 1

  const width = Math.max(header.length, ...body.map((row) => row.length))
  const all = Array.from({ length: width }, (_, column) => column)
  const results = body.filter(isRowOfResults)
  const mostly = (column: number, test: (cell: string) => unknown): boolean => {
    const cells = results.map((row) => row[column] ?? '').filter((cell) => !isMissed(cell))
    return cells.filter(test).length * 2 > cells.length
  }
  const columns: SheetLayout['columns'] = {}
  for (const role of Object.keys(HEADINGS) as Role[]) {
    const column = header.findIndex((cell) => HEADINGS[role].test(cell))
    if (column >= 0) columns[role] = column
  }
  const named = header.findIndex((cell) => HEADINGS.puzzle.test(cell) && NAMES_PUZZLES.test(cell))
  if (named >= 0) columns.puzzle = named
  if (columns.game !== undefined && mostly(columns.game, isPuzzleLike)) columns.game = undefined
  if (columns.puzzle !== undefined && !mostly(columns.puzzle, isPuzzleLike)) columns.puzzle = undefined
  const free = (): number[] => all.filter((column) => !Object.values(columns).includes(column))
  columns.date ??= free().find((column) =>
    mostly(column, (cell) => dateIn(cell) || (isDateWithoutYear(cell) && !isScoreLike(cell))),
  )
  // No score is this high, and few sheets go back to a game's first months.
  columns.puzzle ??= free().find((column) =>
    mostly(column, (cell) => (puzzleIn(cell) ?? 0) > 120 || isRoundedNumber(cell)),
  )
  if (columns.date === undefined)
    columns.puzzle ??= free().find((column) => mostly(column, (cell) => (puzzleIn(cell) ?? 0) > 7))
  if (columns.puzzle === undefined && columns.date === undefined) return undefined

  const others = free().filter(
    (column) => !NO_PLAYER.test(header[column] ?? '') && !HEADINGS.puzzle.test(header[column] ?? ''),
  )
  const { puzzle = -1, date = -1 } = columns
  if (named < 0 && results.filter((row) => contradicts(row[puzzle], row[date])).length * 2 > results.length)
    columns.puzzle = undefined
  const scores = others.filter((column) => mostly(column, isScoreLike))
  columns.name ??= others.find(
    (column) => scores.length < 2 && mostly(column, (cell) => !isScoreLike(cell) && !isKey(cell)),
  )
  if (columns.score !== undefined || columns.name !== undefined || header.length === 0) {
    columns.score ??= scores.length === 1 ? scores[0] : undefined
    const isLong = columns.name !== undefined && columns.score !== undefined
    return isLong ? { top, columns, players: [] } : 'no-names'
  }
  if (scores.some((column) => !header[column])) return 'no-names'
  const players = others
    .map((column) => ({ column, name: header[column] ?? '' }))
    .filter(({ column, name }) => name && !isExtreme(name, column, scores, results))
  return { top, columns, players }
}
