import type { Day } from '../days.ts'
import type { Language } from '../language/language.ts'
import type { Round } from '../round.ts'
import { type BaseVariant, levelsOf, listedVariant, traitsOf, type Variant, variantIn } from '../variant.ts'

/** A Daily that was begun, under the variant by which the player knows it. */
export interface Daily {
  readonly variant: Variant
  readonly day: Day
  readonly round: Round
}

export function dailiesOf(rounds: readonly Round[]): Daily[] {
  return rounds.flatMap((round) =>
    round.origin.mode === 'daily' ? { variant: listedVariant(round), day: round.origin.day, round } : [],
  )
}

/** What the player has said about their games. */
export interface Choices {
  /** Of the player's words. */
  readonly language: Language
  readonly pinned: readonly Variant[]
  /** A game that was taken off Today, and the day up to which having played it does not bring it back. */
  readonly dropped: Readonly<Partial<Record<Variant, Day>>>
}

const LATELY = 7
const DAYS_AS_NEWCOMER = 3
const STARTERS: readonly BaseVariant[] = ['guess', 'reverse-free', 'boards-2']

/** The games that are pinned or were played lately, in the order of Today. There is always one. */
export function myGames(dailies: readonly Daily[], today: Day, choices: Choices): Variant[] {
  const { language, pinned, dropped } = choices
  const days = new Set(dailies.map(({ day }) => day))
  // Counted back from the last day played, so that a holiday does not empty the list.
  const since = Math.max(...days) - LATELY
  const lately = dailies.filter(({ variant, day }) => day > Math.max(since, dropped[variant] ?? since))
  const played = lately.filter((daily) => isUsualLevel(daily, lately, today)).map(({ variant }) => variant)
  const chosen = [...pinned, ...played]

  const isNewcomer = days.size < DAYS_AS_NEWCOMER && pinned.length === 0
  const inOwnWords = chosen.map(traitsOf).filter((traits) => traits.language === language)
  const starters = STARTERS.slice(0, isNewcomer ? undefined : Number(inOwnWords.length === 0))
    .map((base) => variantIn(language, base))
    .filter((starter) => !inOwnWords.some(({ game }) => game === traitsOf(starter).game))
    .filter((starter) => dropped[starter] === undefined || chosen.length === 0)

  const place = (variant: Variant): number =>
    2 * ORDER.indexOf(traitsOf(variant).base) + Number(traitsOf(variant).language !== language)
  return [...new Set([...chosen, ...starters])].sort((a, b) => place(a) - place(b) || a.localeCompare(b))
}

const ORDER: readonly BaseVariant[] = [
  'guess',
  'reverse-free',
  'reverse-hard',
  'reverse-strict',
  'boards-2',
  'boards-4',
  'boards-8',
  'guess-4',
  'guess-6',
  'guess-7',
]

/**
 * Someone who moves between Reverse's levels plays one Reverse a day, not three. So only today's levels count,
 * and those of the last day played if there were several or today has none.
 */
function isUsualLevel({ variant, day }: Daily, lately: readonly Daily[], today: Day): boolean {
  const levels = levelsOf(variant)
  if (levels.length === 0 || day >= today) return true
  const days = lately.filter((other) => levels.includes(other.variant)).map((other) => other.day)
  const last = Math.max(...days.filter((other) => other < today))
  return day === last && (!days.includes(today) || days.filter((other) => other === last).length > 1)
}
