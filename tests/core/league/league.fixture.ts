import { adding } from '../../../src/core/league/adds.ts'
import { costOf } from '../../../src/core/league/entry.ts'
import { changeFor, emptyGroup, mergeCopies, mergeGroups } from '../../../src/core/league/group.ts'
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

export const sheetOf = (sender, number, guesses, grid = '', game = 'wordle') => ({
  sender,
  game,
  entries: [{ number, rule: 'free', guesses, grid }],
})

export const changed = (group, change) => mergeCopies(group, change)

export const chose = (group, decision, now = 1) => changed(group, changeFor(group, decision, now))

export const withAdd = (group, id, ...sheets) => changed(group, adding(group, { id, at: 1, sheets }))

/** Each player's scores, in the puzzles' order. */
export const scoresOf = (group, game = 'wordle', own = []) =>
  Object.fromEntries(
    tableOf(group, game, own).map(({ player, entries }) => [player.name, entries.map(costOf)]),
  )
