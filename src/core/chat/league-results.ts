import { type Entry, mergeSheets, packGrid, type Score, type Sheet } from '../league/entry.ts'
import { type LeagueGame, leagueTraits } from '../league/games.ts'
import { type Clues, isSolved } from '../score.ts'
import type { Finding } from './message.ts'

export const MAX_CHAT_PASTE_BYTES = 5_000_000

/** Of text: the pictures in a zip do not count. */
export const MAX_CHAT_FILE_BYTES = 50_000_000

export type Reason =
  | { kind: 'quoted' | 'archive' | 'helped' | 'not-daily' | 'no-number' | 'no-score' | 'no-grid' }
  /** The score is kept without it. */
  | { kind: 'unfit-grid' }
  | { kind: 'other-game'; name: string }
  | { kind: 'several-boards'; boards: number }

export interface PassedOver {
  readonly reason: Reason
  readonly count: number
  /** The first few who sent one. */
  readonly senders: readonly string[]
}

/** A result that came with no sender. */
export interface Unclaimed {
  readonly game: LeagueGame
  readonly entry: Entry
}

export interface LeagueResults {
  readonly sheets: readonly Sheet[]
  readonly unclaimed: readonly Unclaimed[]
  /** The commonest first. */
  readonly passedOver: readonly PassedOver[]
}

const MAX_SENDERS_NAMED = 4

/** What a league takes from a chat, and what it leaves. Nothing of the messages is in it. */
export function leagueResultsOf(findings: readonly Finding[]): LeagueResults {
  const sheets: Sheet[] = []
  const unclaimed: Unclaimed[] = []
  const passedOver = new Map<string, { reason: Reason; count: number; senders: string[] }>()
  for (const finding of findings) {
    const { sender } = finding
    const { result, reason } = judge(finding)
    if (result && sender) sheets.push({ sender, game: result.game, entries: [result.entry] })
    else if (result) unclaimed.push(result)
    if (!reason) continue
    const key = JSON.stringify(reason)
    const tally = passedOver.get(key) ?? { reason, count: 0, senders: [] }
    tally.count++
    if (sender && tally.senders.length < MAX_SENDERS_NAMED && !tally.senders.includes(sender))
      tally.senders.push(sender)
    passedOver.set(key, tally)
  }
  return {
    sheets: mergeSheets(sheets),
    unclaimed,
    passedOver: [...passedOver.values()].sort((a, b) => b.count - a.count),
  }
}

function judge({ heading, grid, isQuoted }: Finding): { result?: Unclaimed; reason?: Reason } {
  if (heading && !heading.game) {
    const { boards, name } = heading
    return { reason: boards > 1 ? { kind: 'several-boards', boards } : { kind: 'other-game', name } }
  }
  if (grid?.kind === 'several-boards') return { reason: grid }
  if (isQuoted) return { reason: { kind: 'quoted' } }
  if (!heading?.game) return { reason: { kind: grid?.kind === 'grid' ? 'no-number' : 'no-grid' } }
  const { game, number, rule, mark } = heading
  if (mark) return { reason: { kind: mark } }
  if (number === undefined) return { reason: { kind: 'no-number' } }

  // Reverse's grid is the puzzle itself, and says nothing of the player.
  const { guesses = 0, tiles } = leagueTraits(game)
  const rows = tiles && grid?.kind === 'grid' ? grid.rows : []
  const shown = scoreOfGrid(rows, guesses)
  const score = heading.score ?? shown
  if (!score) return { reason: { kind: 'no-score' } }
  const fits = 'guesses' in score && score.guesses === shown?.guesses
  const entry = { number, rule, ...score, grid: fits ? packGrid(rows) : '' }
  return { result: { game, entry }, reason: tiles && grid && !fits ? { kind: 'unfit-grid' } : undefined }
}

/** None for a grid that is unfinished. */
function scoreOfGrid(
  rows: readonly Clues[],
  allowed: number,
): Extract<Score, { guesses: number }> | undefined {
  const last = rows.at(-1)
  if (!last || rows.length > allowed) return undefined
  if (isSolved(last)) return { guesses: rows.length }
  return rows.length === allowed ? { guesses: allowed + 1 } : undefined
}
