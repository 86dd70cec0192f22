import type { Result } from '../../core/result.ts'
import { barOf, scaleOf } from '../../core/stats/distribution.ts'
import type { Variant } from '../../core/variant.ts'

/** By guesses beyond the fewest possible. */
const BY_GUESSES = ['Uncanny', 'Dazzling', 'Sharp', 'Nicely done', 'Steady', 'Just in time']
const BY_HINTS = ['Flawless', 'Well reasoned']
const HELPED = 'Got there'

/** A word or two that fits how a round ended. */
export function praiseOf(variant: Variant, result: Result): string {
  const scale = scaleOf(variant)
  const { status, costs, grids } = result
  if (scale.isOfHints) return status === 'won' ? (BY_HINTS[costs[0]] ?? HELPED) : 'A tough one'
  if (status === 'won') return costs[1] > costs[0] ? HELPED : (BY_GUESSES[barOf(scale, costs[0])] ?? HELPED)
  const lastClues = grids.flatMap((rows) => rows.at(-1) ?? [])
  return lastClues.filter((clue) => clue !== 'correct').length === 1 ? 'So close' : 'Not this time'
}
