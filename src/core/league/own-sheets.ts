import { puzzleNumber } from '../days.ts'
import { MAX_GUESSES } from '../guess-round.ts'
import { isWon, type PlayedWordle } from '../played-round.ts'
import { resultOf } from '../result.ts'
import type { Round } from '../round.ts'
import { wonWhileOpen } from '../stats/streak.ts'
import { levelsOf, traitsOf, variantOf } from '../variant.ts'
import { type Entry, mergeSheets, packGrid, type Sheet } from './entry.ts'
import { leagueTraits, WORDLE_AND_OWN_GAMES } from './games.ts'
import { OWN_SENDER } from './group.ts'

/** The player's finished Dailies and kept Wordles, each as its share text would tell it. They are derived, and stored in no group. */
export function ownSheets(rounds: readonly Round[], wordles: readonly PlayedWordle[] = []): Sheet[] {
  return mergeSheets([
    ...rounds.flatMap((round) => sheetOf(round) ?? []),
    ...wordles.map(
      (wordle): Sheet => ({ sender: OWN_SENDER, game: 'wordle', entries: [wordleEntry(wordle)] }),
    ),
  ])
}

export function wordleEntry({ number, round }: PlayedWordle): Entry {
  return {
    number,
    // Wordle has no Strict rule, and a game that obeys it obeys Hard.
    rule: round.rule === 'free' ? 'free' : 'hard',
    guesses: isWon(round) ? round.rows.length : MAX_GUESSES + 1,
    grid: packGrid(round.rows.map(({ clues }) => clues)),
  }
}

function sheetOf(round: Round): Sheet | undefined {
  if (round.origin.mode !== 'daily') return undefined
  const { status, costs, grids } = resultOf(round)
  // A game with levels has a table for each, also on the day when the round's key does not name it.
  const variant = levelsOf(variantOf(round)).find((each) => traitsOf(each).level === round.rule)
  const game = WORDLE_AND_OWN_GAMES.find((known) => known === (variant ?? variantOf(round)))
  if (!game || status === 'playing') return undefined
  const { guesses, tiles } = leagueTraits(game)
  const score = guesses
    ? { guesses: status === 'won' ? costs[0] : guesses + 1 }
    : { hints: costs[0], seconds: Math.floor(costs[1] / 1000), gaveUp: status === 'lost' }
  const grid = tiles ? packGrid(grids[0] ?? []) : ''
  const late = status === 'won' && !wonWhileOpen(round) && { isLate: true as const }
  const entry = { number: puzzleNumber(round.origin.day), rule: round.rule, ...score, grid, ...late }
  return { sender: OWN_SENDER, game, entries: [entry] }
}
