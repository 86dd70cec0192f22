import { closingTime, type Day, puzzleNumber, startOf, type Time } from '../core/days.ts'
import { type Round, statusOf } from '../core/round.ts'
import { levelsOf, storedVariant, type Variant } from '../core/variant.ts'
import { dayHref } from '../routing/routes.ts'
import { text } from '../text/text.ts'
import { LISTED_VARIANTS } from './catalogue.ts'
import { history, useHistory } from './history.ts'

// What is left to do of the open Dailies.

/** Each listed variant's Daily for `day`, if it was begun; undefined until that is known. */
export function useDailiesOn(day: Day): ReadonlyMap<Variant, Round | undefined> | undefined {
  const origin = { mode: 'daily', day } as const
  return useHistory(
    async () => {
      const rounds = await Promise.all(
        LISTED_VARIANTS.map((variant) => history.load(storedVariant(variant, origin), origin)),
      )
      return new Map(LISTED_VARIANTS.map((variant, index) => [variant, rounds[index]]))
    },
    [day],
    (key) => key.endsWith(`/daily/${day}`),
  )
}

/** The listed variants whose Daily for `day` is finished; undefined until that is known. */
export function useDoneOn(day: Day): readonly Variant[] | undefined {
  const dailies = useDailiesOn(day)
  return dailies && LISTED_VARIANTS.filter((variant) => isFinished(dailies.get(variant)))
}

export const isFinished = (round: Round | undefined): boolean =>
  round !== undefined && statusOf(round) !== 'playing'

export interface NextLink {
  readonly label: string
  readonly href: string
}

/** Yesterday's Daily, while it is still open, if it was begun or a streak hangs on it. */
export async function yesterdaysStep(wanted: Variant, today: Day): Promise<NextLink | undefined> {
  const day = today - 1
  // Any level of Reverse keeps its streak, so one that was given up makes way for another.
  const variants = [wanted, ...levelsOf(wanted)]
  const [streak, ...rounds] = await Promise.all([
    history.streak(wanted),
    ...variants.map((name) => history.load(name, { mode: 'daily', day })),
  ])
  const open =
    streak?.hangsOn === day
      ? Math.max(
          0,
          rounds.findIndex((round) => !isFinished(round)),
        )
      : 0
  const [variant = wanted, round] = [variants[open], rounds[open]]
  const isBegun = round !== undefined && statusOf(round) === 'playing'
  const isAtStake = streak?.hangsOn === day
  if (!isBegun && !isAtStake) return undefined
  const { next } = text.result
  const closes = closingTime(day)
  return {
    label: isAtStake
      ? next.keepStreak(puzzleNumber(day), isBegun, closes, localDaysUntil(closes))
      : next.finish(puzzleNumber(day)),
    href: dayHref(variant, day),
  }
}

/** How often the player's own calendar turns before `time`. Rounding absorbs a change to or from summer time. */
function localDaysUntil(time: Time): number {
  const midnightOf = (moment: Time): Time => new Date(moment).setHours(0, 0, 0, 0)
  return Math.round((midnightOf(time) - midnightOf(Date.now())) / startOf(1))
}

/** The name under which a friend's puzzle is kept while it waits for the Daily that it would spoil. */
export const waitingFor = (variant: Variant, day: Day): string => `waiting/${variant}/${day}`
