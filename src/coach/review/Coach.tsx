import type { ComponentChildren, VNode } from 'preact'
import type { PlayedRound } from '../../core/played-round.ts'
import { reviewShareText } from '../../core/review-share-text.ts'
import { gridStyle } from '../../play/grid-style.ts'
import { ShareButtons } from '../../play/ShareButtons.tsx'
import { fullLink, helpHref, pageHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { Alert, News } from '../../ui/Live.tsx'
import { CoachLine } from './CoachLine.tsx'
import { Rings } from './Rings.tsx'
import { RowCards } from './RowCard.tsx'
import { useReview } from './reviews.ts'
import './Coach.css'

interface Props {
  readonly round: PlayedRound
  /** A button beside Share, and what is said under them. */
  readonly action: ComponentChildren
  readonly children?: ComponentChildren
  /** Cards to end the page with. */
  readonly after?: ComponentChildren
}

export function Coach({ round, action, children, after }: Props): VNode {
  const t = text.coach.review
  const { stage, review } = useReview(round)
  if (stage === 'failed') return <Alert class="error">{t.failed}</Alert>
  return (
    <div
      class="coach"
      data-review={review && stage}
      data-skill={review?.summary.skill}
      data-luck={review?.summary.luck}
      data-hindsight={review?.hindsight ? '' : undefined}
    >
      <div class="card stack coach-verdict">
        <div class="coach-rings">
          <Rings summary={review?.summary} />
        </div>
        <progress aria-label={t.search} value={review?.progress ?? 0} />
        <News class="quiet small">
          {stage === 'final' ? (
            <>
              {t.judgedUnder(round.rule)} <a href={helpHref('coach')}>{t.how}</a>
            </>
          ) : (
            t.searching
          )}
        </News>
        {review?.hindsight && <p class="small">{t.hindsight}</p>}
        <ShareButtons
          text={
            stage === 'final' ? reviewShareText(round, review, gridStyle(), fullLink(pageHref('coach'))) : ''
          }
        >
          {action}
        </ShareButtons>
        {children}
      </div>
      {review && <RowCards round={round} review={review} />}
      {review && (
        <div class="stack">
          {stage === 'final' && <CoachLine round={round} />}
          {after}
        </div>
      )}
    </div>
  )
}
