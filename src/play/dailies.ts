import { closingTime, type Day, puzzleNumber } from '../core/days.ts'
import { type Round, statusOf } from '../core/round.ts'
import { levelsOf, storedVariant, type Variant } from '../core/variant.ts'
import { dayHref } from '../routing/routes.ts'
import { localDeadline } from '../ui/dates.ts'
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

export interface Step {
  readonly text: string
  readonly href: string
}

/** Yesterday's Daily, while it is still open, if it was begun or a streak hangs on it. */
export async function yesterdaysStep(wanted: Variant, today: Day): Promise<Step | undefined> {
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
  const task = `${isBegun ? 'Finish' : 'Play'} No. ${puzzleNumber(day)}`
  const text = isAtStake
    ? `${task} by ${localDeadline(closingTime(day), Date.now())} to keep your streak`
    : `${task}, which you began`
  return { text, href: dayHref(variant, day) }
}

/** The name under which a friend's puzzle is kept while it waits for the Daily that it would spoil. */
export const waitingFor = (variant: Variant, day: Day): string => `waiting/${variant}/${day}`
