import { type BoardCount, boardCountOf } from './boards-round.ts'
import { type Day, weekday } from './days.ts'
import { LANGUAGES, type Language, languageOf, languagePrefix, languageTraits } from './language/language.ts'
import type { Game, Origin } from './origin.ts'
import { perGame, type Round } from './round.ts'
import { RULES, type Rule } from './rules.ts'
import { type Length, lengthOf } from './word.ts'
import type { PackId } from './word-pack.ts'

interface Traits extends PackId {
  readonly base: BaseVariant
  readonly game: Game
  /** Of Reverse's dated puzzles. Without it, a date's puzzle is the one at its weekday's level. */
  readonly level?: Rule
  readonly boards?: BoardCount
}

const BASES = {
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
} as const satisfies Record<string, Omit<Traits, 'base' | 'language'>>

/** A game with its parameters, in whatever language. English variants go by these names. */
export type BaseVariant = keyof typeof BASES

/** A base variant in one language: `guess-6`, `es-reverse-hard`. The name starts its routes and its records' keys. */
export type Variant = BaseVariant | `${Exclude<Language, 'en'>}-${BaseVariant}`

export function variantIn(language: Language, base: BaseVariant): Variant {
  return (languagePrefix(language) + base) as Variant
}

/** A language has the variants of the lengths that it has words of. */
const TRAITS = new Map<Variant, Traits>(
  LANGUAGES.flatMap((language) =>
    (Object.keys(BASES) as BaseVariant[])
      .filter((base) => languageTraits(language).lengths.includes(BASES[base].length))
      .map((base) => [variantIn(language, base), { ...BASES[base], base, language }] as const),
  ),
)

export const ALL_VARIANTS = [...TRAITS.keys()]

/** English's alone, as earlier releases exported them. */
export const VARIANTS = Object.keys(BASES) as BaseVariant[]

export function traitsOf(variant: Variant): Traits {
  const traits = TRAITS.get(variant)
  if (!traits) throw new RangeError(`There is no variant called ${variant}.`)
  return traits
}

export function guessVariant(length: Length): BaseVariant {
  return length === 5 ? 'guess' : `guess-${length}`
}

/** The levels of the variant's game in its language, easiest first, if it has any. They share one streak. */
export function levelsOf(variant: Variant): Variant[] {
  const { game, language } = traitsOf(variant)
  return game === 'reverse' ? RULES.map((rule) => variantIn(language, `reverse-${rule}`)) : []
}

/** Monday to Sunday. */
const WEEK: readonly Rule[] = ['free', 'free', 'hard', 'hard', 'strict', 'strict', 'strict']

export function weekdayLevel(day: Day): Rule {
  return WEEK[weekday(day)] ?? 'free'
}

/** The variant under which a round is kept. Reverse names its level only for a date whose weekday has another. */
export function storedVariant(variant: Variant, origin: Origin): Variant {
  const { language, level } = traitsOf(variant)
  return !level || ('day' in origin && level !== weekdayLevel(origin.day))
    ? variant
    : variantIn(language, 'reverse')
}

/** The variant under which the round is kept. It follows from the puzzle, so no record stores it. */
export const variantOf = perGame<Variant>({
  guess: ({ puzzle }) => variantIn(languageOf(puzzle), guessVariant(lengthOf(puzzle.answer))),
  reverse: ({ puzzle, rule, origin }) =>
    storedVariant(variantIn(languageOf(puzzle), `reverse-${rule}`), origin),
  boards: ({ puzzle }) => variantIn(languageOf(puzzle), `boards-${boardCountOf(puzzle)}`),
})

/** The variant under which a round is shown, which for Reverse always names the level. */
export function listedVariant(round: Round): Variant {
  return round.game === 'reverse'
    ? variantIn(languageOf(round.puzzle), `reverse-${round.rule}`)
    : variantOf(round)
}
