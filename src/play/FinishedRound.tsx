import type { VNode } from 'preact'
import type { Origin } from '../core/origin.ts'
import { type Round, statusOf } from '../core/round.ts'
import type { Variant } from '../core/variant.ts'
import { keyOf } from '../history/history.ts'
import { missingRound } from './find-round.ts'
import { history, useHistory } from './history.ts'
import { Problem, type ProblemText } from './Problem.tsx'

export interface ReviewRoute {
  readonly variant: Variant
  readonly origin: Origin
}

/** Shows a review of a saved round, or says why there is none: it is missing, or `unfinished`. */
export function FinishedRound<R extends Round>(
  props: ReviewRoute & { unfinished: ProblemText; review: (round: R) => VNode },
): VNode | null {
  const key = keyOf(props.variant, props.origin)
  const found = useHistory(
    async () => ({ round: await history.load(props.variant, props.origin) }),
    [key],
    (changed) => changed === key,
  )
  if (!found) return null
  if (!found.round) return <Problem {...missingRound(history)} />
  return statusOf(found.round) === 'playing' ? (
    <Problem {...props.unfinished} />
  ) : (
    props.review(found.round as R)
  )
}
