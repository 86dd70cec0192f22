import { type Day, dayAt, isOpen, startOf, type Time } from '../days.ts'
import { type Round, statusOf } from '../round.ts'
import { type Streak, wonWhileOpen } from '../stats/streak.ts'
import { levelsOf, listedVariant, type Variant } from '../variant.ts'
import { type Choices, type Daily, dailiesOf, myGames } from './my-games.ts'

/** One date's Daily of one game. */
export interface Puzzle {
  readonly variant: Variant
  readonly day: Day
  /** Undefined until it is begun. */
  readonly round: Round | undefined
  /** The game's streak, in days. */
  readonly streak: number
}

/** A Daily that closed unplayed or unfinished, and the streak that it ended. */
export type Missed = Omit<Puzzle, 'round'>

/** How the player's day stands. Today's page and the step after a round both follow from it. */
export interface DayPlan {
  readonly today: Day
  /** Today's Daily of each of the player's games. */
  readonly mine: readonly Puzzle[]
  /** Open Dailies before today's on which a streak hangs, the longest streak first. */
  readonly atStake: readonly Puzzle[]
  readonly missed: Missed | undefined
  /** Every Daily that was begun. */
  readonly dailies: readonly Daily[]
}

export interface DayFacts extends Choices {
  readonly now: Time
  /** The app's today, which the player's own midnight may hold back. */
  readonly today: Day
  readonly rounds: readonly Round[]
  /** The streak that these Dailies of one game make at a time. */
  streakOf(variant: Variant, rounds: readonly Round[], now: Time): Streak
}

export const isFinished = (round: Round | undefined): boolean =>
  round !== undefined && statusOf(round) !== 'playing'

export function roundOn(dailies: readonly Daily[], variant: Variant, day: Day): Round | undefined {
  return dailies.find((daily) => daily.day === day && daily.variant === variant)?.round
}

export function planDay(facts: DayFacts): DayPlan {
  const { now, today } = facts
  // A later date came from a wrong clock.
  const dailies = dailiesOf(facts.rounds).filter(({ day }) => day <= dayAt(now))
  const games = myGames(dailies, today, facts).map((variant) => {
    const levels = [variant, ...levelsOf(variant)]
    const own = dailies.filter((daily) => levels.includes(daily.variant))
    return { variant, levels, own, ...facts.streakOf(variant, roundsOf(own), now) }
  })
  const onePerStreak = games.filter(
    (game) => game === games.find(({ variant }) => game.levels.includes(variant)),
  )

  const atStake = onePerStreak.flatMap(({ levels, own, current, hangsOn }) => {
    if (hangsOn === undefined || hangsOn >= today) return []
    // Any level of Reverse keeps its streak, so one that was given up makes way for another.
    const left = levels
      .map((variant) => ({ variant, day: hangsOn, round: roundOn(own, variant, hangsOn), streak: current }))
      .filter(({ round }) => !isFinished(round))
    return left.find(({ round }) => round) ?? left[0] ?? []
  })
  const missed = onePerStreak
    .filter(({ current }) => current < FRESH_START)
    .flatMap(({ variant, own }) => lastMissed(variant, own, facts) ?? [])
  return {
    today,
    mine: games.map(({ variant, own, current }) => ({
      variant,
      day: today,
      round: roundOn(own, variant, today),
      streak: current,
    })),
    atStake: atStake.sort((a, b) => b.streak - a.streak),
    missed: missed.sort((a, b) => b.day - a.day || b.streak - a.streak)[0],
    dailies,
  }
}

const roundsOf = (dailies: readonly Daily[]): Round[] => dailies.map(({ round }) => round)

/** After this many days, a streak's end is no longer news. */
const DAYS_AS_NEWS = 30

/** Nor is it once the next streak is this long. */
const FRESH_START = 7

/** A loss is left out, since the player saw that happen, and so is a single win, which is hardly a streak. */
function lastMissed(
  variant: Variant,
  own: readonly Daily[],
  { now, streakOf }: DayFacts,
): Missed | undefined {
  const recent = own.filter(({ day }) => day >= dayAt(now) - DAYS_AS_NEWS)
  const won = new Set(recent.filter(({ round }) => wonWhileOpen(round)).map(({ day }) => day))
  const lost = new Set(recent.filter(({ round }) => statusOf(round) === 'lost').map(({ day }) => day))
  const gaps = [...won].map((day) => day + 1).filter((day) => !won.has(day) && !lost.has(day))
  return gaps
    .filter((day) => day < dayAt(now) && !isOpen(day, now))
    .sort((a, b) => b - a)
    .map((day) => {
      const before = roundsOf(own.filter((daily) => daily.day < day))
      return { variant, day, streak: streakOf(variant, before, startOf(day)).current }
    })
    .find(({ streak }) => streak > 1)
}

export const isDayDone = ({ mine }: DayPlan): boolean => mine.every(({ round }) => isFinished(round))

export type Step = { readonly why: 'streak' | 'easier' | 'next' } & Omit<Puzzle, 'streak'>

/** The Daily most worth playing after `round`, if any is left. Other modes give way only to a streak at stake. */
export function stepAfter(round: Round, { today, mine, atStake, dailies }: DayPlan): Step | undefined {
  const played = listedVariant(round)
  const levels = levelsOf(played)
  const urgent = atStake.find(({ variant }) => variant === played || levels.includes(variant)) ?? atStake[0]
  if (urgent) return { ...urgent, why: 'streak' }
  if (round.origin.mode !== 'daily') return undefined

  // After giving up, an easier level can still keep the streak.
  const todays = levels.map((variant) => ({ variant, day: today, round: roundOn(dailies, variant, today) }))
  const isUnwon =
    round.origin.day === today && !todays.some((level) => level.round && wonWhileOpen(level.round))
  const easier = todays.slice(0, levels.indexOf(played)).findLast((level) => !isFinished(level.round))
  if (isUnwon && easier) return { ...easier, why: 'easier' }

  const left = mine.filter((puzzle) => !isFinished(puzzle.round))
  const next = left.find(({ variant }) => variant === played) ?? left[0]
  return next && { ...next, why: 'next' }
}

/** A round that has lain untouched for longer has been abandoned. */
const HALF_PLAYED_FOR = startOf(7)

/** The unfinished rounds that the plan does not already show, the last played first. */
export function halfPlayed(others: readonly Round[], plan: DayPlan, now: Time): Round[] {
  const shown = new Set([...plan.mine, ...plan.atStake].map(({ round }) => round))
  const lastMove = ({ moves }: Round): Time => moves.at(-1)?.at ?? 0
  return [...roundsOf(plan.dailies), ...others]
    .filter((round) => Math.abs(now - lastMove(round)) < HALF_PLAYED_FOR)
    .filter((round) => !shown.has(round) && !isFinished(round))
    .sort((a, b) => lastMove(b) - lastMove(a))
}
