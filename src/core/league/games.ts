import { type Day, FIRST_DAY } from '../days.ts'

interface Traits {
  readonly name: string
  /** The guesses allowed. Reverse has none: it is ranked by hints, then time. */
  readonly guesses?: number
  /** The tiles in a row of the player's own grid, if the game has such a grid. */
  readonly tiles?: number
  readonly boards?: number
  /** The date of puzzle 0 of somebody else's game, whose answers and rounds this app does not know. */
  readonly foreignSince?: Day
}

/** 2021-06-19. */
const FIRST_WORDLE_DAY: Day = 18_797

const TRAITS = {
  wordle: { name: 'Wordle', guesses: 6, tiles: 5, foreignSince: FIRST_WORDLE_DAY },
  guess: { name: 'Fivefold', guesses: 6, tiles: 5 },
  'guess-4': { name: 'Fivefold 4 letters', guesses: 6, tiles: 4 },
  'guess-6': { name: 'Fivefold 6 letters', guesses: 6, tiles: 6 },
  'guess-7': { name: 'Fivefold 7 letters', guesses: 6, tiles: 7 },
  'boards-2': { name: 'Fivefold 2 boards', guesses: 7, boards: 2 },
  'boards-4': { name: 'Fivefold 4 boards', guesses: 9, boards: 4 },
  'boards-8': { name: 'Fivefold 8 boards', guesses: 13, boards: 8 },
  'reverse-free': { name: 'Reverse Free' },
  'reverse-hard': { name: 'Reverse Hard' },
  'reverse-strict': { name: 'Reverse Strict' },
} as const satisfies Record<string, Traits>

/** What has a table of its own: Wordle, or a variant of Fivefold under the variant's name. */
export type LeagueGame = keyof typeof TRAITS

export const LEAGUE_GAMES = Object.keys(TRAITS) as LeagueGame[]

export function leagueTraits(game: LeagueGame): Traits {
  return TRAITS[game]
}

export function isForeign(game: LeagueGame): boolean {
  return leagueTraits(game).foreignSince !== undefined
}

export function dayOfPuzzle(game: LeagueGame, number: number): Day {
  return (leagueTraits(game).foreignSince ?? FIRST_DAY - 1) + number
}

export function puzzleOfDay(game: LeagueGame, day: Day): number {
  return day - dayOfPuzzle(game, 0)
}

/** "Wordle 1,690", as that game writes it, or "Fivefold 359". */
export function puzzleName(game: LeagueGame, number: number): string {
  return `${TRAITS[game].name} ${isForeign(game) ? number.toLocaleString('en') : number}`
}
