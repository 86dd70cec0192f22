import { mean } from '../mean.ts'
import { costOf, type Entry } from './entry.ts'
import { dayOfPuzzle, gamesOf, type LeagueGame, OUT_OF_SIX, type Table } from './games.ts'
import { entriesOf, type Player } from './players.ts'
import { pushTo } from './results.ts'

export interface GameEntry {
  readonly game: LeagueGame
  readonly entry: Entry
}

/** A player's date in Out of six: the mean of that date's results. */
type DateEntry = Entry & { readonly parts: readonly GameEntry[] }

export function outOfSixEntries(player: Player): DateEntry[] {
  const dates = new Map<number, GameEntry[]>()
  for (const game of gamesOf(OUT_OF_SIX))
    for (const entry of entriesOf(player, game))
      pushTo(dates, dayOfPuzzle(game, entry.number), { game, entry })
  return [...dates]
    .sort(([a], [b]) => a - b)
    .map(([number, parts]) => ({
      number,
      rule: 'free',
      grid: '',
      guesses: mean(parts.map(({ entry }) => costOf(entry))),
      parts,
      ...(parts.every(({ entry }) => entry.isLate) && { isLate: true as const }),
    }))
}

/** The results that an entry of `table` stands for: itself, or in Out of six those that it is the mean of. */
export function resultsBehind(table: Table, entry: Entry | DateEntry): readonly GameEntry[] {
  if (table !== OUT_OF_SIX) return [{ game: table, entry }]
  return 'parts' in entry ? entry.parts : []
}
