import { resultOf } from '../core/result.ts'
import type { Round } from '../core/round.ts'
import { wonWhileOpen } from '../core/stats/streak.ts'

/** The greater of two copies of a round in one total order, and `a` itself when they are the same. */
export function merge<R extends Round>(a: R, b: R | undefined): R {
  if (!b || a === b) return a
  const meritsOfB = merits(b)
  const lead = merits(a)
    .map((merit, rank) => merit - (meritsOfB[rank] ?? 0))
    .find(Boolean)
  return (lead ? lead > 0 : canonicalText(a) >= canonicalText(b)) ? a : b
}

/** More is better, and the first difference decides. */
function merits(round: Round): number[] {
  const { status, costs } = resultOf(round)
  const { moves, startedAt } = round
  if (status !== 'won') return [status === 'lost' ? 1 : 0, moves.length, -startedAt]
  return [wonWhileOpen(round) ? 3 : 2, ...[...costs, startedAt].map((cost) => -cost)]
}

/** JSON with sorted keys: equal values have equal text, however they were built. */
export function canonicalText(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  )
}
