import { costOf, isWin, type Score } from '../../core/league/entry.ts'
import { type LeagueGame, leagueTraits, type Table } from '../../core/league/games.ts'
import { clockText } from '../../core/reverse-share-text.ts'
import { counted, number } from './grammar.ts'

const UNITS = { guesses: ['guess', 'guesses'], hints: ['hint', 'hints'], mistakes: ['mistake', 'mistakes'] }

/** Other people's games keep their own names in every language. */
export const tableName = (table: Table) => leagueTraits(table).name

/** "Wordle 1,690" */
export const puzzle = (game: LeagueGame, puzzleNumber: number) => `${tableName(game)} ${number(puzzleNumber)}`

function points(table: Table, count: number): string {
  const [one = '', other] = UNITS[leagueTraits(table).counts]
  return counted(count, one, other)
}

/** "3/6", "X/6", "1 mistake", or "1:05, 2 hints". */
export function score(table: Table, result: Score): string {
  const won = isWin(table, result)
  if ('guesses' in result) return `${won ? result.guesses : 'X'}/${leagueTraits(table).guesses}`
  if ('points' in result) return won ? points(table, result.points) : `lost (${result.points})`
  if (!won) return 'gave up'
  const time = clockText(result.seconds * 1000)
  return result.hints > 0 ? `${time}, ${counted(result.hints, 'hint')}` : time
}

/** As a screen reader should say it. */
export function spokenScore(table: Table, result: Score): string {
  if (!('guesses' in result)) return score(table, result)
  const guesses = costOf(result)
  return isWin(table, result) ? `solved in ${number(guesses, guesses % 1 ? 1 : 0)}` : 'not solved'
}
