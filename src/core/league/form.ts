import type { Day } from '../days.ts'
import { compareScores, costOf, type Entry, isWin } from './entry.ts'
import { type LeagueGame, leagueTraits } from './games.ts'
import { OWN_SENDER } from './group.ts'
import { isOut, type League } from './table.ts'

// How one player has been doing, alone and against another.

/**
 * The latest puzzle that a chat told of. Streaks are counted up to it, and not up to today: what friends
 * have played since the chat was added is not known.
 */
export function latestHeard({ game, entrants }: League, today: Day): number | undefined {
  const numbers = entrants
    .flatMap(({ player }) => player.sheets)
    .filter((sheet) => sheet.game === game && sheet.sender !== OWN_SENDER)
    .flatMap(({ entries }) => entries.findLast(({ number }) => isOut(game, number, today))?.number ?? [])
  return numbers.length > 0 ? numbers.reduce((a, b) => Math.max(a, b)) : undefined
}

/** Runs of puzzles solved day after day. The current one stands while only puzzle `latest` is still to play. */
export function streaksOf(
  game: LeagueGame,
  entries: readonly Entry[],
  latest: number,
): { current: number; best: number } {
  let [run, best, current] = [0, 0, 0]
  let previous: number | undefined
  for (const entry of entries) {
    run = isWin(game, entry) ? (previous === entry.number - 1 ? run : 0) + 1 : 0
    previous = entry.number
    best = Math.max(best, run)
    if (entry.number >= latest - 1 && entry.number <= latest) current = run
  }
  return { current, best }
}

/** From this many hints on, Reverse's results share a bar. */
const MANY_HINTS = 4

export interface Bar {
  /** "3", "4+", or "X" for a loss. */
  readonly label: string
  readonly count: number
}

/** A bar for each score that the game can give, best first. */
export function distributionOf(game: LeagueGame, entries: readonly Entry[]): Bar[] {
  const { guesses, boards = 1 } = leagueTraits(game)
  const [least, most] = guesses ? [boards, guesses] : [0, MANY_HINTS]
  const wins = entries.filter((entry) => isWin(game, entry)).map((entry) => Math.min(costOf(entry), most))
  const bars = Array.from({ length: most - least + 1 }, (_, place) => least + place).map((cost) => ({
    label: !guesses && cost === most ? `${cost}+` : String(cost),
    count: wins.filter((win) => win === cost).length,
  }))
  return [...bars, { label: 'X', count: entries.length - wins.length }]
}

export interface HeadToHead {
  readonly wins: number
  readonly ties: number
  readonly losses: number
}

/** Over the puzzles that both have played. Two who both lost have tied. */
export function headToHead(game: LeagueGame, mine: readonly Entry[], theirs: readonly Entry[]): HeadToHead {
  const byNumber = new Map(theirs.map((entry) => [entry.number, entry]))
  const tally = { wins: 0, ties: 0, losses: 0 }
  for (const entry of mine) {
    const other = byNumber.get(entry.number)
    if (!other) continue
    const order = isWin(game, entry) || isWin(game, other) ? compareScores(entry, other) : 0
    tally[order < 0 ? 'wins' : order > 0 ? 'losses' : 'ties']++
  }
  return tally
}
