import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { DayPlan } from '../core/day/plan.ts'
import { keep, kept } from '../platform/kept.ts'
import { text } from '../text/text.ts'
import { gameName } from './day-plan.ts'
import './MissedDay.css'

/** The last missed day of which the player was told. */
const TOLD = 'missed-told'

/** Says once, on Today or after a round, which day ended a streak. Otherwise it shows `otherwise`. */
export function MissedDay({ plan, otherwise }: { plan: DayPlan; otherwise?: VNode }): VNode | undefined {
  const [told] = useState(() => Number(kept(TOLD)))
  const missed = plan.missed && plan.missed.day > told ? plan.missed : undefined
  useEffect(() => {
    if (missed) keep(TOLD, String(missed.day))
  }, [missed?.day])
  if (!missed) return otherwise
  return (
    <p class="missed-day">
      {text.today.missed(gameName(missed.variant, plan), missed.day, plan.today, missed.streak)}
    </p>
  )
}
