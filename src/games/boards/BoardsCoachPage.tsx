import type { VNode } from 'preact'
import { type BoardsRound, boardsStatus } from '../../core/boards-round.ts'
import type { Origin } from '../../core/origin.ts'
import type { Variant } from '../../core/variant.ts'
import { keyOf } from '../../history/history.ts'
import { missingRound } from '../../play/find-round.ts'
import { history, useHistory } from '../../play/history.ts'
import { roundName } from '../../play/PlayScreen.tsx'
import { Problem } from '../../play/Problem.tsx'
import { roundHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { Page } from '../../ui/Page.tsx'
import { BoardsReview } from './BoardsReview.tsx'

export function BoardsCoachPage({ variant, origin }: { variant: Variant; origin: Origin }): VNode | null {
  const { coach } = text.boards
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
    return <Problem title={coach.unfinishedTitle} detail={coach.unfinished} />
  }
  return (
    <Page
      width="wide"
      title={coach.title}
      lead={coach.lead(text.names.variant(variant), roundName(round).title)}
    >
      <BoardsReview round={round} />
      <a class="button" href={roundHref(round)}>
        {coach.back}
      </a>
    </Page>
  )
}
