import type { VNode } from 'preact'
import type { BoardsRound } from '../../core/boards-round.ts'
import { FinishedRound, type ReviewRoute } from '../../play/FinishedRound.tsx'
import { roundTitle } from '../../play/PlayScreen.tsx'
import { roundHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { Page } from '../../ui/Page.tsx'
import { BoardsReview } from './BoardsReview.tsx'

export function BoardsCoachPage(route: ReviewRoute): VNode {
  const { coach } = text.boards
  const review = (round: BoardsRound): VNode => (
    <Page
      width="wide"
      title={coach.title}
      lead={coach.lead(text.names.variant(route.variant), roundTitle(round))}
    >
      <BoardsReview round={round} />
      <a class="button" href={roundHref(round)}>
        {coach.back}
      </a>
    </Page>
  )
  return (
    <FinishedRound
      {...route}
      unfinished={{ title: coach.unfinishedTitle, detail: coach.unfinished }}
      review={review}
    />
  )
}
