import { signal } from '@preact/signals'
import type { Day } from '../../core/days.ts'
import { PERIODS, type Period } from '../../core/league/table.ts'
import { localToday } from '../../platform/clock.ts'
import { keep, kept } from '../../platform/kept.ts'

/** Which week or month a table shows: the one that holds `day`, else the present one. */
export interface ShownPeriod {
  readonly period: Period
  readonly day?: Day | undefined
}

const KEPT_PERIOD = 'friends/period'

const picked = signal<{ groupId: string; day: Day | undefined; on: Day } | undefined>(undefined)

/** A step back in time outlasts a visit to a friend's grid, but not the day. */
export function shownPeriod(groupId: string): ShownPeriod {
  const period = PERIODS.find((each) => each === kept(KEPT_PERIOD)) ?? 'week'
  const holds = picked.value?.groupId === groupId && picked.value.on === localToday()
  return { period, day: holds ? picked.value?.day : undefined }
}

export function showDay(groupId: string, day: Day | undefined): void {
  picked.value = { groupId, day, on: localToday() }
}

export function showPeriod(groupId: string, { period, day }: ShownPeriod): void {
  keep(KEPT_PERIOD, period)
  showDay(groupId, day)
}
