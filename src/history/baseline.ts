import { FIRST_DAY, startOf, type Time } from '../core/days.ts'
import { MAX_GUESSES } from '../core/guess-round.ts'
import { either, isCount, isTime, listOf, oneOf, shaped } from './guards.ts'
import { canonicalText } from './merge.ts'
import type { Kind } from './store.ts'

const BASELINE_KEY = 'baseline'

/** Figures brought from another game. They count for Guess's Daily. */
export interface Figures {
  readonly played: number
  readonly won: number
  readonly streak: number
  readonly bestStreak: number
  /** Wins in one guess, in two, and so on. They may add up to fewer than `won`. */
  readonly distribution: readonly number[]
}

/** Version 1 ends at `enteredAt`. */
export interface Baseline extends Figures {
  readonly version: 1 | 2
  readonly enteredAt: Time
  /** When they were last corrected or chosen. */
  readonly changedAt?: Time
  /** Whether they count the date of entry already, so that a win here on that date adds nothing. */
  readonly includesEntryDay?: boolean
  /** The `enteredAt` of other figures that the player put these in the place of. */
  readonly replaces?: readonly Time[]
  /** When `enteredAt` was first seen to be impossible. */
  readonly foundWrongAt?: Time
}

const absent = oneOf(undefined)

const isBaseline = shaped({
  version: oneOf(1, 2),
  enteredAt: isTime,
  changedAt: either(absent, isTime),
  includesEntryDay: oneOf(undefined, true, false),
  replaces: either(absent, listOf(isTime)),
  foundWrongAt: either(absent, isTime),
  played: isCount,
  won: isCount,
  streak: isCount,
  bestStreak: isCount,
  distribution: listOf(isCount),
})

/** Devices' clocks may differ by this much. */
const CLOCK_SLACK = 600_000

/** Whether a stored time cannot be true: it is still to come, or before there was a puzzle. */
export function isWrongTime(time: Time, now: Time): boolean {
  return time > now + CLOCK_SLACK || time < startOf(FIRST_DAY)
}

/** `enteredAt` is never overwritten, since it may be the present clock that is wrong. */
export function entryTime({ enteredAt, foundWrongAt }: Baseline, now: Time): Time {
  return [enteredAt, foundWrongAt].find((time) => time !== undefined && !isWrongTime(time, now)) ?? now
}

const lastChange = ({ changedAt, enteredAt }: Baseline): Time => changedAt ?? enteredAt

export function baselineFrom(figures: Figures, now: Time, includesEntryDay = false): Baseline {
  const baseline = { version: 1, enteredAt: now, ...figures } as const
  return includesEntryDay ? { ...baseline, version: 2, includesEntryDay } : baseline
}

/** `baseline`, corrected from `other` or chosen over it. The change is the later even if the clock went back. */
export function inPlaceOf(other: Baseline, baseline: Baseline, now: Time): Baseline {
  const entries = [baseline.replaces ?? [], other.replaces ?? [], other.enteredAt].flat()
  return {
    ...baseline,
    version: 2,
    changedAt: Math.max(now, lastChange(other) + 1, lastChange(baseline) + 1),
    replaces: [...new Set(entries)].filter((time) => time !== baseline.enteredAt),
  }
}

/** Whether the player has already put `baseline` in the place of `other`. */
export function supersedes(baseline: Baseline, other: Baseline): boolean {
  const hasMet = [baseline.enteredAt, ...(baseline.replaces ?? [])].includes(other.enteredAt)
  return hasMet && lastChange(baseline) > lastChange(other)
}

export const BASELINE: Kind<Baseline> = {
  prefix: BASELINE_KEY,
  keyOf: () => BASELINE_KEY,
  recordOf: (baseline) => baseline,
  read: (value) =>
    isBaseline(value) && value.distribution.length === MAX_GUESSES && value.won <= value.played
      ? (value as Baseline)
      : 'unreadable',
  // The latest change stands.
  merge(a, b = a) {
    const found = ({ foundWrongAt }: Baseline): Time => foundWrongAt ?? Number.MAX_SAFE_INTEGER
    const lead = lastChange(a) - lastChange(b) || found(b) - found(a)
    return (lead ? lead > 0 : canonicalText(a) >= canonicalText(b)) ? a : b
  },
}
