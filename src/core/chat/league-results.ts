import { type Entry, mergeSheets, type Sheet } from '../league/entry.ts'
import { type LeagueGame, WORDLE_AND_OWN_GAMES } from '../league/games.ts'
import type { Finding } from './finding.ts'
import { judge, type LeftOutReason, type PassedOver, tallyPassedOver } from './judge.ts'

export { MAX_CHAT_FILE_BYTES, MAX_CHAT_PASTE_BYTES } from './limits.ts'
export type { LeftOutReason as Reason, PassedOver }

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

/** The results of Wordle and Fivefold alone, one for each sender and puzzle. `readResults` gives every game's. */
export function leagueResultsOf(findings: readonly Finding[]): LeagueResults {
  const verdicts = findings.map(({ heading, ...finding }) => {
    const game = WORDLE_AND_OWN_GAMES.find((known) => known === heading?.game)
    return judge({ ...finding, heading: heading && { ...heading, game } })
  })
  const results = verdicts.flatMap(({ result }) => result ?? [])
  return {
    sheets: mergeSheets(
      results.flatMap(({ sender, game, entry }) => (sender ? { sender, game, entries: [entry] } : [])),
    ),
    unclaimed: results.flatMap(({ sender, game, entry }) => (sender ? [] : { game, entry })),
    passedOver: tallyPassedOver(verdicts),
  }
}
