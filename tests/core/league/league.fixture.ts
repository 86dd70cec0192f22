import { changeFor, emptyGroup, mergeGroups } from '../../../src/core/league/group.ts'
import { playersOf } from '../../../src/core/league/players.ts'
import { leagueOf, standingsOf } from '../../../src/core/league/table.ts'

export const added = (group, sheets) => mergeGroups(group, { ...emptyGroup(group.id), sheets })

export const decided = (group, decision, now = 1) => mergeGroups(group, changeFor(group, decision, now))

/** From `{ Ada: [3, 0, 7] }`: Wordle's scores from puzzle `first` on, with 0 for a missed day and 7 for a loss. */
export const groupOf = (scores, first = 1) =>
  added(
    emptyGroup('family'),
    Object.entries(scores).map(([sender, guesses]) => ({
      sender,
      game: 'wordle',
      entries: guesses.flatMap((count, day) =>
        count ? { number: first + day, rule: 'free', guesses: count, grid: '' } : [],
      ),
    })),
  )

export const playerNamed = (group, name, own = []) =>
  playersOf(group, own).find((player) => player.name === name)

export const tableOf = (group, game = 'wordle', own = []) =>
  standingsOf(leagueOf(playersOf(group, own), game))

/** Rank, name, played, mean and days won. */
export const rowsOf = (standings) =>
  standings.map(({ rank, player, entries, mean, daysWon }) => [
    rank,
    player.name,
    entries.length,
    mean,
    daysWon,
  ])
