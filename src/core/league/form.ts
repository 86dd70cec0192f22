import type { Day } from '../days.ts'
import { type Bar, barsOf, countWins, type Scale, scaleFor } from '../stats/distribution.ts'
import { streakOf } from '../stats/streak.ts'
import { compareScores, costOf, type Entry, isWin } from './entry.ts'
import { dayOfPuzzle, gamesOf, leagueTraits, puzzleOfDay, type Table } from './games.ts'
import { OWN_SENDER } from './group.ts'
import { resultsBehind } from './out-of-six.ts'
import { isOut, type League } from './table.ts'

// How one player has been doing, alone and against another.

/**
 * The latest puzzle that a chat told of. Streaks are counted up to it, and not up to today: what friends
 * have played since the chat was added is not known.
 */
export function latestHeard({ game, entrants }: League, today: Day): number | undefined {
  const numbers = entrants
    .flatMap(({ player }) => player.sheets)
    .filter((sheet) => gamesOf(game).includes(sheet.game) && sheet.sender !== OWN_SENDER)
    .flatMap((sheet) => {
      const last = sheet.entries.findLast(({ number }) => isOut(sheet.game, number, today))
      return last ? puzzleOfDay(game, dayOfPuzzle(sheet.game, last.number)) : []
    })
  return numbers.length > 0 ? numbers.reduce((a, b) => Math.max(a, b)) : undefined
}

/** Runs of puzzles solved day after day. The current one stands while only puzzle `latest` is still to play. */
export function streaksOf(
  game: Table,
  entries: readonly Entry[],
  latest: number,
  isYesterdayOpen = false,
): { current: number; best: number } {
  const [won, lost] = [new Set<number>(), new Set<number>()]
  for (const entry of entries) (isWin(game, entry) && !entry.isLate ? won : lost).add(entry.number)
  const { current, best } = streakOf({ won, lost, today: latest, isYesterdayOpen })
  return { current, best }
}

export type { Bar }

/** The scores that a win can have in the game. */
export function winningScale(game: Table): Scale {
  const { range, lostFrom, counts, ...traits } = leagueTraits(game)
  if (!range || counts === 'hints') return scaleFor(traits)
  return scaleFor({ range: [range[0], lostFrom ? lostFrom - 1 : range[1]] })
}

/** A bar for each score that the game can give, best first. */
export function distributionOf(game: Table, entries: readonly Entry[]): Bar[] {
  const scale = winningScale(game)
  const results = entries.flatMap((entry) => resultsBehind(game, entry))
  const wins = results.filter(({ entry }) => isWin(game, entry)).map(({ entry }) => costOf(entry))
  return barsOf(scale, countWins(scale, wins), results.length - wins.length)
}

/** For each puzzle that both have played, in order: 1 if mine was better, -1 if theirs was. Two losses tie. */
export function meetings(game: Table, mine: readonly Entry[], theirs: readonly Entry[]): number[] {
  const byNumber = new Map(theirs.map((entry) => [entry.number, entry]))
  return mine.flatMap((entry) => {
    const other = byNumber.get(entry.number)
    if (!other) return []
    return isWin(game, entry) || isWin(game, other) ? Math.sign(compareScores(other, entry)) : 0
  })
}

export interface HeadToHead {
  readonly wins: number
  readonly ties: number
  readonly losses: number
}

export function headToHead(game: Table, mine: readonly Entry[], theirs: readonly Entry[]): HeadToHead {
  const all = meetings(game, mine, theirs)
  const count = (outcome: number): number => all.filter((each) => each === outcome).length
  return { wins: count(1), ties: count(0), losses: count(-1) }
}
