import { costOf, isWin, type Score } from '../../core/league/entry.ts'
import { type LeagueGame, leagueTraits, OUT_OF_SIX, type Table } from '../../core/league/games.ts'
import { clockText } from '../../core/reverse-share-text.ts'
import { appLabel } from '../../core/share-text.ts'
import { ALL_VARIANTS, traitsOf } from '../../core/variant.ts'
import { counted, number } from './grammar.ts'
import { names } from './names.ts'

const UNITS = { guesses: 'palpite', hints: 'dica', mistakes: 'erro' }

export const unitOf = (table: Table) => UNITS[leagueTraits(table).counts]

/** Other people's games keep their own names. */
export function tableName(table: Table): string {
  if (table === OUT_OF_SIX) return 'Em seis'
  const variant = ALL_VARIANTS.find((known) => known === table)
  if (!variant) return leagueTraits(table).name
  const { language, base } = traitsOf(variant)
  return base === 'guess' ? appLabel(language) : `${appLabel(language)} ${names.fullVariant(variant)}`
}

export const puzzle = (game: LeagueGame, puzzleNumber: number) => `${tableName(game)} ${number(puzzleNumber)}`

export function score(table: Table, result: Score): string {
  const won = isWin(table, result)
  if ('guesses' in result) return `${won ? result.guesses : 'X'}/${leagueTraits(table).guesses}`
  if ('points' in result) return won ? counted(result.points, unitOf(table)) : `derrota (${result.points})`
  if (!won) return 'desistiu'
  const time = clockText(result.seconds * 1000)
  return result.hints > 0 ? `${time}, ${counted(result.hints, 'dica')}` : time
}

export function spokenScore(table: Table, result: Score): string {
  if (!('guesses' in result)) return score(table, result)
  const guesses = costOf(result)
  return isWin(table, result) ? `acertou em ${number(guesses, guesses % 1 ? 1 : 0)}` : 'não acertou'
}
