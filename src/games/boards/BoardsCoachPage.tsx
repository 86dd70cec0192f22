import type { VNode } from 'preact'
import { type BoardsRound, boardsStatus } from '../../core/boards-round.ts'
import type { Origin } from '../../core/origin.ts'
import type { Variant } from '../../core/variant.ts'
import { keyOf } from '../../history/history.ts'
import { missingRound } from '../../play/find-round.ts'
import { history, useHistory } from '../../play/history.ts'
import { puzzleName } from '../../play/PlayScreen.tsx'
import { Problem } from '../../play/Problem.tsx'
import { roundHref } from '../../routing/routes.ts'
import { Page } from '../../ui/Page.tsx'
import { VARIANT_NAMES } from '../../ui/wording.ts'
import { BoardsReview } from './BoardsReview.tsx'

export function BoardsCoachPage({ variant, origin }: { variant: Variant; origin: Origin }): VNode | null {
  const key = keyOf(variant, origin)
  const found = useHistory(
    async () => ({ round: (await history.load(variant, origin)) as BoardsRound | undefined }),
    [key],
    (changed) => changed === key,
  )
  if (!found) return null
  const { round } = found
  if (!round) return <Problem {...missingRound(history)} />
  if (boardsStatus(round) === 'playing') {
    return (
      <Problem
        title="Nothing to coach yet"
        detail="Finish the round first: the coach would give words away."
      />
    )
  }
  return (
    <Page width="wide" title="The coach" lead={`${VARIANT_NAMES[variant]}, ${puzzleName(round).title}`}>
      <BoardsReview round={round} />
      <a class="button" href={roundHref(round)}>
        Back to the boards
      </a>
    </Page>
  )
}
