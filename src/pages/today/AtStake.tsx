import type { VNode } from 'preact'
import type { DayPlan } from '../../core/day/plan.ts'
import { closingTime } from '../../core/days.ts'
import { localDay, localToday } from '../../platform/clock.ts'
import { gameName } from '../../play/day-plan.ts'
import { dayHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'

/** The open Daily on which the longest streak hangs. Its result leads on to any others. */
export function AtStake({ plan }: { plan: DayPlan }): VNode | null {
  const [first, ...others] = plan.atStake
  if (!first) return null
  const { variant, day, round, streak } = first
  const says = text.today
  const closes = closingTime(day)
  return (
    <a class="card at-stake" href={dayHref(variant, day)}>
      <span>
        <b>{says.atStake.open(gameName(variant, plan), day)}</b>{' '}
        <small>
          {says.atStake.keep(streak, closes, localDay(closes) - localToday())}{' '}
          {others.length > 0 && says.atStake.others(others.length)}
        </small>
      </span>{' '}
      <span class="button primary">{round ? says.goOn : says.play}</span>
    </a>
  )
}
