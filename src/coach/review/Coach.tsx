import type { ComponentChildren, VNode } from 'preact'
import type { PlayedRound } from '../../core/played-round.ts'
import { gridStyle } from '../../play/grid-style.ts'
import { ShareButtons } from '../../play/ShareButtons.tsx'
import { fullLink, helpHref, pageHref } from '../../routing/routes.ts'
import { RULE_NAMES } from '../../ui/wording.ts'
import { CoachLine } from './CoachLine.tsx'
import { Rings } from './Rings.tsx'
import { RowCards } from './RowCard.tsx'
import { reviewShareText } from './review-share-text.ts'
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
  const { stage, review } = useReview(round)
  if (stage === 'failed') {
    return (
      <p class="error" role="alert">
        The coach could not look at this round. Reload the page to try again.
      </p>
    )
  }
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
        <progress aria-label="Search" value={review?.progress ?? 0} />
        <p class="quiet small" role="status">
          {stage === 'final' ? (
            <>
              Judged under the {RULE_NAMES[round.rule]} rule. <a href={helpHref('coach')}>How?</a>
            </>
          ) : (
            'Looking for better guesses…'
          )}
        </p>
        {review?.hindsight && (
          <p class="small">
            This word is not a likely answer, so the coach adds it to the candidates with hindsight. Its
            scores may be harsh.
          </p>
        )}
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
