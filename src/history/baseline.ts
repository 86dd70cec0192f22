import * as v from 'valibot'
import type { Time } from '../core/days.ts'
import { MAX_GUESSES } from '../core/guess-round.ts'
import { canonicalText } from './merge.ts'

export const BASELINE_KEY = 'baseline'
export const BASELINE_VERSION = 1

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

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0))

const baselineSchema = v.object({
  version: v.literal(BASELINE_VERSION),
  enteredAt: v.pipe(count, v.maxValue(8.64e15)),
  played: count,
  won: count,
  streak: count,
  bestStreak: count,
  distribution: v.pipe(v.array(count), v.length(MAX_GUESSES)),
})

export function readBaseline(value: unknown): Baseline | undefined {
  const { success, output } = v.safeParse(baselineSchema, value)
  return success ? output : undefined
}

/** The one entered last, and `a` itself when they are the same. */
export function laterBaseline(a: Baseline | undefined, b: Baseline | undefined): Baseline | undefined {
  if (!a || !b) return a ?? b
  return (a.enteredAt === b.enteredAt ? canonicalText(a) >= canonicalText(b) : a.enteredAt > b.enteredAt)
    ? a
    : b
}
