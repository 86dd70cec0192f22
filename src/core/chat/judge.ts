import { type Entry, packGrid, type Score } from '../league/entry.ts'
import { type LeagueGame, leagueTraits } from '../league/games.ts'
import { type Clues, isSolved } from '../score.ts'
import type { Finding } from './finding.ts'

export type LeftOutReason =
  | { kind: 'quoted' | 'talk' | 'archive' | 'helped' | 'not-daily' | 'no-number' | 'no-score' | 'no-grid' }
  /** The score is kept without it. */
  | { kind: 'unfit-grid' }
  | { kind: 'other-game'; name: string }
  | { kind: 'several-boards'; boards: number }
  /** Of a score sheet. Rows count from 1. */
  | { kind: 'unread-cell'; row: number; cell: string }

export interface PassedOver {
  readonly reason: LeftOutReason
  readonly count: number
  /** The first few who sent one. */
  readonly senders: readonly string[]
}

export interface PostedResult {
  /** None if the player must be asked. */
  readonly sender: string | undefined
  readonly game: LeagueGame
  readonly entry: Entry
}

/** What a league takes from one finding or cell, and why it leaves the rest. */
export interface Judgement {
  readonly sender: string | undefined
  readonly result?: PostedResult
  readonly reason?: LeftOutReason
}

export function judge(finding: Finding): Judgement {
  const { sender, heading, grid, isQuoted, lead, isQuestion } = finding
  const passOver = (reason: LeftOutReason): Judgement => ({ sender, reason })
  if (heading && !heading.game) {
    const { boards, name } = heading
    return passOver(boards > 1 ? { kind: 'several-boards', boards } : { kind: 'other-game', name })
  }
  if (grid?.kind === 'several-boards' && heading?.hasClues !== false) return passOver(grid)
  if (isQuoted) return passOver({ kind: 'quoted' })
  if (!heading?.game) return passOver({ kind: grid?.kind === 'grid' ? 'no-number' : 'no-grid' })
  const { game, number, rule, mark } = heading
  const { guesses = 0, tiles, range } = leagueTraits(game)
  // Points are read from a picture, which is as good as a grid.
  if (!grid && !range && (lead || isQuestion)) return passOver({ kind: 'talk' })
  if (mark) return passOver({ kind: mark })
  if (number === undefined) return passOver({ kind: 'no-number' })

  // Reverse's grid is the puzzle itself, and says nothing of the player.
  const rows = tiles && grid?.kind === 'grid' ? grid.rows : []
  const shown = scoreOfGrid(rows, guesses)
  const score = heading.score ?? shown
  if (!score) return passOver({ kind: 'no-score' })
  const fits = 'guesses' in score && score.guesses === shown?.guesses
  const entry = { number, rule, ...score, grid: fits ? packGrid(rows) : '' }
  const reason = tiles && grid && !fits ? { kind: 'unfit-grid' as const } : undefined
  return { sender, result: { sender, game, entry }, reason }
}

/** None for a grid that is unfinished. */
export function scoreOfGrid(
  rows: readonly Clues[],
  allowed: number,
): Extract<Score, { guesses: number }> | undefined {
  const last = rows.at(-1)
  if (!last || rows.length > allowed) return undefined
  if (isSolved(last)) return { guesses: rows.length }
  return rows.length === allowed ? { guesses: allowed + 1 } : undefined
}

const MAX_SENDERS_NAMED = 4

/** The commonest first. */
export function tallyPassedOver(verdicts: readonly Judgement[]): PassedOver[] {
  const tallies = new Map<string, { reason: LeftOutReason; count: number; senders: string[] }>()
  for (const { sender, reason } of verdicts) {
    if (!reason) continue
    const key = JSON.stringify(reason).toLowerCase()
    const tally = tallies.get(key) ?? { reason, count: 0, senders: [] }
    tally.count++
    if (sender && tally.senders.length < MAX_SENDERS_NAMED && !tally.senders.includes(sender))
      tally.senders.push(sender)
    tallies.set(key, tally)
  }
  return [...tallies.values()].sort((a, b) => b.count - a.count)
}
