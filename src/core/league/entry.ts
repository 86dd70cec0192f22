import { MAX_REVERSE_ROWS } from '../reverse-round.ts'
import { RULES, type Rule } from '../rules.ts'
import { CLUES, type Clues } from '../score.ts'
import { type LeagueGame, leagueTraits } from './games.ts'

export type Score =
  /** A loss is one more than the guesses allowed. */
  | { readonly guesses: number }
  | { readonly hints: number; readonly seconds: number; readonly gaveUp: boolean }

/** One player's result for one puzzle of a game. */
export type Entry = Score & {
  readonly number: number
  readonly rule: Rule
  /** See `packGrid`. Empty if the result came without one. */
  readonly grid: string
}

/** A digit for each tile and a space between rows, since a group holds thousands of grids. */
export function packGrid(rows: readonly Clues[]): string {
  return rows.map((row) => row.map((clue) => CLUES.indexOf(clue)).join('')).join(' ')
}

export function unpackGrid(grid: string): Clues[] {
  return grid ? grid.split(' ').map((row) => [...row].map((digit) => CLUES[Number(digit)] ?? 'absent')) : []
}

export function isWin(game: LeagueGame, score: Score): boolean {
  return 'guesses' in score ? score.guesses <= (leagueTraits(game).guesses ?? 0) : !score.gaveUp
}

/** What is averaged. Giving up shows every row, so it costs a hint for each row that a puzzle can have. */
export function costOf(score: Score): number {
  return 'guesses' in score ? score.guesses : score.hints + (score.gaveUp ? MAX_REVERSE_ROWS : 0)
}

/** Below zero if `a` is the better score, and zero for a tie. */
export function compareScores(a: Score, b: Score): number {
  if ('guesses' in a || 'guesses' in b) return costOf(a) - costOf(b)
  return Number(a.gaveUp) - Number(b.gaveUp) || a.hints - b.hints || a.seconds - b.seconds
}

/** Of two results for one puzzle the worse stands, then the one that says more. The order is total. */
function standingEntry(a: Entry, b: Entry): Entry {
  const order =
    compareScores(a, b) ||
    Number(a.grid > b.grid) - Number(a.grid < b.grid) ||
    RULES.indexOf(a.rule) - RULES.indexOf(b.rule)
  return order < 0 ? b : a
}

/** One entry for each puzzle, in the puzzles' order. */
export function standingEntries(entries: Entry[]): Entry[] {
  if (entries.every((entry, place) => place === 0 || entry.number > (entries[place - 1]?.number ?? 0)))
    return entries
  const standing: Entry[] = []
  for (const entry of entries.toSorted((a, b) => a.number - b.number)) {
    const last = standing.at(-1)
    if (last?.number === entry.number) standing[standing.length - 1] = standingEntry(last, entry)
    else standing.push(entry)
  }
  return standing
}

/** One sender's results in one game. */
export interface Sheet {
  /** As the chat wrote it. */
  readonly sender: string
  readonly game: LeagueGame
  readonly entries: readonly Entry[]
}

/** One sheet for each sender and game. The outcome depends on neither the order nor the overlap of `sheets`. */
export function mergeSheets(sheets: readonly Sheet[]): Sheet[] {
  const alike = new Map<string, [Sheet, ...Sheet[]]>()
  for (const sheet of sheets) {
    const key = `${sheet.game} ${sheet.sender}`
    const others = alike.get(key)
    if (others) others.push(sheet)
    else alike.set(key, [sheet])
  }
  return [...alike]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, same]) => ({
      sender: same[0].sender,
      game: same[0].game,
      entries: standingEntries(joinedEntries(same)),
    }))
}

export function joinedEntries(sheets: readonly Sheet[]): Entry[] {
  const joined: Entry[] = []
  // Several times quicker than flatMap, on the way to every table.
  for (const { entries } of sheets) for (const entry of entries) joined.push(entry)
  return joined
}

export function countEntries(sheets: readonly Sheet[]): number {
  return sheets.reduce((count, sheet) => count + sheet.entries.length, 0)
}
