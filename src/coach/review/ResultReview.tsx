import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import type { GuessRound } from '../../core/guess-round.ts'
import { playedCode, playedRound } from '../../core/played-round.ts'
import { withVerdict } from '../../core/review-share-text.ts'
import { settings } from '../../platform/settings.ts'
import { cacheSummary, countsForTrends, finishedAt, loadSummaries, summaries } from '../trends/summaries.ts'
import { usualOf } from '../trends/trends.ts'
import { Rings } from './Rings.tsx'
import { RowCards } from './RowCard.tsx'
import { useReview } from './reviews.ts'

/** Skill and luck for a result card. It takes its room at once, and fills in when the coach has judged. */
export function SkillAndLuck({ round }: { round: GuessRound }): VNode {
  const played = playedRound(round)
  const code = playedCode(played)
  const { stage, review } = useReview(played)
  const summary = stage === 'final' ? review.summary : undefined
  useEffect(() => void loadSummaries(), [])
  useEffect(() => {
    if (summary && countsForTrends(round)) cacheSummary(code, finishedAt(round), summary)
  }, [summary])
  const others = [...(summaries.value ?? [])].filter(([other]) => other !== code).map(([, cached]) => cached)
  const skills = others.sort((a, b) => a.at - b.at).map((cached) => cached.summary.skill)
  return <Rings summary={summary} usualSkill={usualOf(skills)} isFailed={stage === 'failed'} />
}

/** The review's rows alone, to stand beside the board on a wide screen. */
export function ReviewRows({ round }: { round: GuessRound }): VNode | null {
  const played = playedRound(round)
  const { review } = useReview(played)
  return review ? <RowCards round={played} review={review} /> : null
}

/** Adds the verdict to the round's share text, if the player wants it there and the coach has judged. */
export function useSharedVerdict(round: GuessRound): (shareText: string) => string {
  const { stage, review } = useReview(playedRound(round))
  return (shared) =>
    settings.value.shareVerdict && stage === 'final' ? withVerdict(shared, review.summary) : shared
}
