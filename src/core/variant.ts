import { type BoardCount, boardCountOf } from './boards-round.ts'
import { type Day, weekday } from './days.ts'
import type { Game, Origin } from './origin.ts'
import { perGame } from './round.ts'
import type { Rule } from './rules.ts'
import { type Length, lengthOf } from './word.ts'

interface Traits {
  readonly game: Game
  readonly length: Length
  /** Of Reverse's dated puzzles. Without it, a date's puzzle is the one at its weekday's level. */
  readonly level?: Rule
  readonly boards?: BoardCount
}

const TRAITS = {
  guess: { game: 'guess', length: 5 },
  'guess-4': { game: 'guess', length: 4 },
  'guess-6': { game: 'guess', length: 6 },
  'guess-7': { game: 'guess', length: 7 },
  reverse: { game: 'reverse', length: 5 },
  'reverse-free': { game: 'reverse', length: 5, level: 'free' },
  'reverse-hard': { game: 'reverse', length: 5, level: 'hard' },
  'reverse-strict': { game: 'reverse', length: 5, level: 'strict' },
  'boards-2': { game: 'boards', length: 5, boards: 2 },
  'boards-4': { game: 'boards', length: 5, boards: 4 },
  'boards-8': { game: 'boards', length: 5, boards: 8 },
} as const satisfies Record<string, Traits>

/** A game with its parameters. The name starts its routes and the keys of its records. */
export type Variant = keyof typeof TRAITS

export const VARIANTS = Object.keys(TRAITS) as Variant[]

export function traitsOf(variant: Variant): Traits {
  return TRAITS[variant]
}

export function guessVariant(length: Length): Variant {
  return length === 5 ? 'guess' : `guess-${length}`
}

const USUAL_VARIANTS: Record<Game, Variant> = { guess: 'guess', reverse: 'reverse', boards: 'boards-4' }

/** The variant that stands for a game where no other is named. */
function usualVariant(game: Game): Variant {
  return USUAL_VARIANTS[game]
}

/** The levels of the variant's game, easiest first, if it has any. They share one streak. */
export function levelsOf(variant: Variant): Variant[] {
  return VARIANTS.filter((other) => traitsOf(other).level && traitsOf(other).game === traitsOf(variant).game)
}

/** Monday to Sunday. */
const WEEK: readonly Rule[] = ['free', 'free', 'hard', 'hard', 'strict', 'strict', 'strict']

export function weekdayLevel(day: Day): Rule {
  return WEEK[weekday(day)] ?? 'free'
}

/** The variant under which a round is kept. Reverse names its level only for a date whose weekday has another. */
export function storedVariant(variant: Variant, origin: Origin): Variant {
  const { game, level } = traitsOf(variant)
  return !level || ('day' in origin && level !== weekdayLevel(origin.day)) ? variant : usualVariant(game)
}

/** The variant under which the round is kept. It follows from the puzzle, so no record stores it. */
export const variantOf = perGame<Variant>({
  guess: ({ puzzle }) => guessVariant(lengthOf(puzzle.answer)),
  reverse: ({ rule, origin }) => storedVariant(`reverse-${rule}`, origin),
  boards: ({ puzzle }) => `boards-${boardCountOf(puzzle)}`,
})
