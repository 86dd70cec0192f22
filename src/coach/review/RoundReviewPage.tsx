import type { VNode } from 'preact'
import type { GuessRound } from '../../core/guess-round.ts'
import { playedRound } from '../../core/played-round.ts'
import { FinishedRound, type ReviewRoute } from '../../play/FinishedRound.tsx'
import { roundTitle } from '../../play/PlayScreen.tsx'
import { roundHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { Page } from '../../ui/Page.tsx'
import { Coach } from './Coach.tsx'

export function RoundReviewPage(route: ReviewRoute): VNode {
  const t = text.coach.review
  const review = (round: GuessRound): VNode => (
    <Page
      width="wide"
      title={t.title}
      lead={t.lead(text.names.variant(route.variant), roundTitle(round), round.puzzle.answer)}
    >
      <Coach
        round={playedRound(round)}
        action={
          <a class="button" href={roundHref(round)}>
            {t.toBoard}
          </a>
        }
      />
    </Page>
  )
  return <FinishedRound {...route} unfinished={t.unfinished} review={review} />
}
