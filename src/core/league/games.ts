import { guessesAllowed } from '../boards-round.ts'
import { OTHER_GAME_IDS, OTHER_GAMES, type OtherGameId } from '../chat/games/all.ts'
import { type Day, FIRST_DAY } from '../days.ts'
import { MAX_GUESSES } from '../guess-round.ts'
import type { Game } from '../origin.ts'
import { appLabel } from '../share-text.ts'
import { ALL_VARIANTS, levelsOf, traitsOf, type Variant, weekdayLevel } from '../variant.ts'

interface Traits {
  /** As its share text has it. */
  readonly name: string
  /** What its average is of. */
  readonly counts: 'guesses' | 'hints' | 'mistakes'
  /** The guesses allowed. Reverse, which is ranked by hints and time, and games of points have none. */
  readonly guesses?: number
  /** The fewest and the most that a game of points can give. */
  readonly range?: readonly [number, number]
  /** The fewest points that are always a loss. */
  readonly lostFrom?: number
  /** The tiles in a row of the player's own grid, if the game has such a grid. */
  readonly tiles?: number
  readonly boards?: number
  /** The date of puzzle 0 of somebody else's game, whose answers and rounds this app does not know. */
  readonly foreignSince?: Day
}

/** Reverse has a table for each level, and none without one. */
type OwnGame = Exclude<Variant, `${string}reverse`>

/** What a result can be of: somebody else's game, or a variant of Fivefold under the variant's name. */
export type LeagueGame = OtherGameId | OwnGame

/** One table over Wordle, its kin and five-letter Guess. Its puzzles are numbered by their `Day`. */
export const OUT_OF_SIX = 'out-of-six'

export type Table = LeagueGame | typeof OUT_OF_SIX

const OWN_GAMES = ALL_VARIANTS.filter(
  (variant): variant is OwnGame => traitsOf(variant).level !== undefined || levelsOf(variant).length === 0,
)

export const WORDLE_AND_OWN_GAMES: LeagueGame[] = ['wordle', ...OWN_GAMES]

/** Those in English alone, as earlier releases exported them. */
export const LEAGUE_GAMES: LeagueGame[] = [
  'wordle',
  ...OWN_GAMES.filter((game) => traitsOf(game).language === 'en'),
]

export const ALL_LEAGUE_GAMES: LeagueGame[] = [...new Set([...WORDLE_AND_OWN_GAMES, ...OTHER_GAME_IDS])]

const LEVEL_NAMES = { free: 'Free', hard: 'Hard', strict: 'Strict' }

const OWN_TRAITS: Record<Game, (variant: ReturnType<typeof traitsOf>) => Traits> = {
  guess: ({ language, length }) => ({
    name: length === 5 ? appLabel(language) : `${appLabel(language)} ${length} letters`,
    counts: 'guesses',
    guesses: MAX_GUESSES,
    tiles: length,
  }),
  boards: ({ language, boards = 1 }) => ({
    name: `${appLabel(language)} ${boards} boards`,
    counts: 'guesses',
    guesses: guessesAllowed(boards),
    boards,
  }),
  reverse: ({ language, level = 'free' }) => ({
    name: `${appLabel(language).replace('Fivefold', 'Reverse')} ${LEVEL_NAMES[level]}`,
    counts: 'hints',
  }),
}

const TRAITS = Object.fromEntries<Traits>([
  [OUT_OF_SIX, { name: 'Out of six', counts: 'guesses', guesses: 6, foreignSince: 0 }],
  ...OWN_GAMES.map((game) => [game, OWN_TRAITS[traitsOf(game).game](traitsOf(game))] as const),
  ...Object.entries(OTHER_GAMES).map(
    ([id, game]) => [id, { counts: 'guesses', ...game, foreignSince: game.dayZero }] as const,
  ),
]) as Record<Table, Traits>

export function leagueTraits(game: Table): Traits {
  return TRAITS[game]
}

export function isForeign(game: Table): boolean {
  return leagueTraits(game).foreignSince !== undefined
}

export function isOutOfSix(game: LeagueGame): boolean {
  const { guesses, tiles } = leagueTraits(game)
  return guesses === 6 && tiles === 5
}

/** The games whose results are in the table. */
export function gamesOf(table: Table): LeagueGame[] {
  return table === OUT_OF_SIX ? ALL_LEAGUE_GAMES.filter(isOutOfSix) : [table]
}

/** The table of a route. Reverse with no level is at that of `today`. */
export function tableNamed(name: string, today: Day): Table | undefined {
  const tables: Table[] = [OUT_OF_SIX, ...ALL_LEAGUE_GAMES]
  return tables.find((table) => table === name || table === `${name}-${weekdayLevel(today)}`)
}

export function dayOfPuzzle(game: Table, number: number): Day {
  return (leagueTraits(game).foreignSince ?? FIRST_DAY - 1) + number
}

export function puzzleOfDay(game: Table, day: Day): number {
  return day - dayOfPuzzle(game, 0)
}

/** "Wordle 1,690", as that game writes it, or "Fivefold 359". */
export function puzzleName(game: LeagueGame, number: number): string {
  return `${TRAITS[game].name} ${game === 'wordle' ? number.toLocaleString('en') : number}`
}
