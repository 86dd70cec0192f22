import type { Time } from '../core/days.ts'
import { MAX_GUESSES } from '../core/guess-round.ts'
import { isCount, isTime, listOf, oneOf, shaped } from './guards.ts'
import { canonicalText } from './merge.ts'
import type { Kind } from './store.ts'

const BASELINE_KEY = 'baseline'
const BASELINE_VERSION = 1

/** Figures brought from another game. They count for Guess's Daily. */
export interface Figures {
  readonly played: number
  readonly won: number
  readonly streak: number
  readonly bestStreak: number
  /** Wins in one guess, in two, and so on. They may add up to fewer than `won`. */
  readonly distribution: readonly number[]
}

export interface Baseline extends Figures {
  readonly version: typeof BASELINE_VERSION
  readonly enteredAt: Time
}

const isBaseline = shaped<Baseline>({
  version: oneOf(BASELINE_VERSION),
  enteredAt: isTime,
  played: isCount,
  won: isCount,
  streak: isCount,
  bestStreak: isCount,
  distribution: listOf(isCount),
})

export function baselineFrom(figures: Figures, now: Time): Baseline {
  return { version: BASELINE_VERSION, enteredAt: now, ...figures }
}

export const BASELINE: Kind<Baseline> = {
  prefix: BASELINE_KEY,
  keyOf: () => BASELINE_KEY,
  recordOf: (baseline) => baseline,
  read: (value) =>
    isBaseline(value) && value.distribution.length === MAX_GUESSES && value.won <= value.played
      ? value
      : 'unreadable',
  // The one entered last.
  merge: (a, b = a) =>
    (a.enteredAt === b.enteredAt ? canonicalText(a) >= canonicalText(b) : a.enteredAt > b.enteredAt) ? a : b,
}
