import { isFinished } from '../core/day/plan.ts'
import { closingTime, type Day, isOpen } from '../core/days.ts'
import { statusOf } from '../core/round.ts'
import { levelsOf, type Variant } from '../core/variant.ts'
import { localDay, localToday } from '../platform/clock.ts'
import { dayHref } from '../routing/routes.ts'
import { text } from '../text/text.ts'
import { history, useHistory } from './history.ts'

// What is left to do of the open Dailies.

/** Whether the variant's Daily for `day` is finished; undefined until that is known. */
export function useIsDone(variant: Variant, day: Day): boolean | undefined {
  return useHistory(
    async () => isFinished(await history.load(variant, { mode: 'daily', day })),
    [variant, day],
    (key) => key.endsWith(`/daily/${day}`),
  )
}

export interface NextLink {
  readonly label: string
  readonly href: string
}

/** Yesterday's Daily, while it is still open, if it was begun or a streak hangs on it. */
export async function yesterdaysStep(wanted: Variant, today: Day): Promise<NextLink | undefined> {
  const day = today - 1
  if (!isOpen(day, Date.now())) return undefined
  // Any level of Reverse keeps its streak, so one that was given up makes way for another.
  const variants = [wanted, ...levelsOf(wanted)]
  const [streak, ...rounds] = await Promise.all([
    history.streak(wanted),
    ...variants.map((name) => history.load(name, { mode: 'daily', day })),
  ])
  const isAtStake = streak?.hangsOn === day
  const firstLeft = rounds.findIndex((round) => !isFinished(round))
  const open = isAtStake ? Math.max(0, firstLeft) : 0
  const [variant = wanted, round] = [variants[open], rounds[open]]
  const isBegun = round !== undefined && statusOf(round) === 'playing'
  if (!isBegun && !isAtStake) return undefined
  const { offers } = text.result
  const closes = closingTime(day)
  return {
    label: isAtStake
      ? offers.keepStreak(day, isBegun, closes, localDay(closes) - localToday())
      : offers.finish(day),
    href: dayHref(variant, day),
  }
}

/** The name under which a friend's puzzle is kept while it waits for the Daily that it would spoil. */
export const waitingFor = (variant: Variant, day: Day): string => `waiting/${variant}/${day}`
