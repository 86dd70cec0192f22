import type { Result } from '../../core/result.ts'
import { barOf, scaleOf } from '../../core/stats/distribution.ts'
import type { Variant } from '../../core/variant.ts'
import { text } from '../../text/text.ts'

/** A word or two that fits how a round ended. */
export function resultPraise(variant: Variant, result: Result): string {
  const says = text.result.praise
  const scale = scaleOf(variant)
  const { status, costs, grids } = result
  if (scale.isOfHints) return status === 'won' ? (says.byHints[costs[0]] ?? says.helped) : says.gaveUp
  if (status === 'won')
    return costs[1] > costs[0] ? says.helped : (says.byGuesses[barOf(scale, costs[0])] ?? says.helped)
  const lastClues = grids.flatMap((rows) => rows.at(-1) ?? [])
  return lastClues.filter((clue) => clue !== 'correct').length === 1 ? says.close : says.lost
}
