import type { Points } from '../chat/games/game.ts'
import { MAX_REVERSE_ROWS } from '../reverse-round.ts'
import { RULES, type Rule } from '../rules.ts'
import { CLUES, type Clues } from '../score.ts'
import { type LeagueGame, leagueTraits, type Table } from './games.ts'

export type Score =
  /** A loss is one more than the guesses allowed. */
  | { readonly guesses: number }
  | { readonly hints: number; readonly seconds: number; readonly gaveUp: boolean }
  | Points

/** One player's result for one puzzle of a game. */
export type Entry = Score & {
  readonly number: number
  readonly rule: Rule
  /** See `packGrid`. Empty if the result came without one. */
  readonly grid: string
  /** Of the player's own Daily, won after it closed: it counts, but in no streak. It is never stored. */
  readonly isLate?: true
}

/** A digit for each tile and a space between rows, since a group holds thousands of grids. */
export function packGrid(rows: readonly Clues[]): string {
  return rows.map((row) => row.map((clue) => CLUES.indexOf(clue)).join('')).join(' ')
}

export function unpackGrid(grid: string): Clues[] {
  return grid ? grid.split(' ').map((row) => [...row].map((digit) => CLUES[Number(digit)] ?? 'absent')) : []
}

export function isWin(game: Table, score: Score): boolean {
  if ('guesses' in score) return score.guesses < (leagueTraits(game).guesses ?? 0) + 1
  return !('points' in score ? score.lost : score.gaveUp)
}

/** What is averaged. Giving up shows every row, so it costs a hint for each row that a puzzle can have. */
export function costOf(score: Score): number {
  if ('hints' in score) return score.hints + (score.gaveUp ? MAX_REVERSE_ROWS : 0)
  return 'guesses' in score ? score.guesses : score.points
}

/** Below zero if `a` is the better score, and zero for a tie. */
export function compareScores(a: Score, b: Score): number {
  if ('points' in a && 'points' in b) return Number(a.lost) - Number(b.lost) || a.points - b.points
  if (!('hints' in a && 'hints' in b)) return costOf(a) - costOf(b)
  return Number(a.gaveUp) - Number(b.gaveUp) || a.hints - b.hints || a.seconds - b.seconds
}

/** A total order: by puzzle, then the better score first, then the one that says less. */
export function compareEntries(a: Entry, b: Entry): number {
  return (
    a.number - b.number ||
    compareScores(a, b) ||
    Number(a.grid > b.grid) - Number(a.grid < b.grid) ||
    RULES.indexOf(a.rule) - RULES.indexOf(b.rule)
  )
}

/** Whether both can be the same game, told once with its grid and once without. */
export function isSameResult(a: Entry, b: Entry): boolean {
  return a.number === b.number && compareScores(a, b) === 0 && (a.grid === b.grid || !a.grid || !b.grid)
}

/** Whether each entry is for a later puzzle than the one before, as in nearly all sheets. */
export function areOneToAPuzzle(entries: readonly Entry[]): boolean {
  return entries.every((entry, place) => place === 0 || entry.number > (entries[place - 1]?.number ?? 0))
}

/** In order, and without those that the next replaces. Of equal entries the first is kept. */
function sortedEntries(entries: Entry[], isReplacedBy: (entry: Entry, next: Entry) => boolean): Entry[] {
  if (areOneToAPuzzle(entries)) return entries
  const kept: Entry[] = []
  for (const entry of entries.toSorted(compareEntries)) {
    const last = kept.at(-1)
    if (!last || !isReplacedBy(last, entry)) kept.push(entry)
    else if (compareEntries(last, entry) < 0) kept[kept.length - 1] = entry
  }
  return kept
}

/** One entry for each puzzle, the worst, in the puzzles' order. */
export function standingEntries(entries: Entry[]): Entry[] {
  return sortedEntries(entries, (entry, next) => entry.number === next.number)
}

/** Every different result, in the puzzles' order. Of two tellings of one, the fuller is kept. */
function distinctEntries(entries: Entry[]): Entry[] {
  return sortedEntries(entries, isSameResult)
}

/** One sender's results in one game. */
export interface Sheet {
  /** As the chat wrote it. */
  readonly sender: string
  readonly game: LeagueGame
  readonly entries: readonly Entry[]
}

/** As `unionSheets`, but with only the worst result of each puzzle, which is all that a version 2 group holds. */
export function mergeSheets(sheets: readonly Sheet[]): Sheet[] {
  return unionSheets(sheets).map((sheet) => ({ ...sheet, entries: standingEntries([...sheet.entries]) }))
}

/** One sheet for each sender and game, with every different result. The order and overlap of `sheets` do not matter. */
export function unionSheets(sheets: readonly Sheet[]): Sheet[] {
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
      entries: distinctEntries(joinedEntries(same)),
    }))
}

export function joinedEntries(sheets: readonly Sheet[]): Entry[] {
  const joined = [...(sheets[0]?.entries ?? [])]
  // Several times quicker than flatMap, on the way to every table.
  for (const { entries } of sheets.slice(1)) for (const entry of entries) joined.push(entry)
  return joined
}

export function countEntries(sheets: readonly Sheet[]): number {
  return sheets.reduce((count, sheet) => count + sheet.entries.length, 0)
}
