import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import type { GuessRound } from '../../core/guess-round.ts'
import { playedCode, playedRound } from '../../core/played-round.ts'
import { settings } from '../../platform/settings.ts'
import { countsForTrends, finishedAt, keepSummary, loadSummaries, summaries } from '../trends/summaries.ts'
import { usualOf } from '../trends/trends.ts'
import { Rings } from './Rings.tsx'
import { withVerdict } from './review-share-text.ts'
import { useReview } from './reviews.ts'

/** Skill and luck for a result card. It takes its room at once, and fills in when the coach has judged. */
export function Verdict({ round }: { round: GuessRound }): VNode {
  const played = playedRound(round)
  const code = playedCode(played)
  const { stage, review } = useReview(played)
  const summary = stage === 'final' ? review.summary : undefined
  useEffect(() => void loadSummaries(), [])
  useEffect(() => {
    if (summary && countsForTrends(round)) keepSummary(code, finishedAt(round), summary)
  }, [summary])
  const others = [...(summaries.value ?? [])].filter(([other]) => other !== code).map(([, cached]) => cached)
  const skills = others.sort((a, b) => a.at - b.at).map((cached) => cached.summary.skill)
  return <Rings summary={summary} usualSkill={usualOf(skills)} isFailed={stage === 'failed'} />
}

/** Adds the verdict to the round's share text, if the player wants it there and the coach has judged. */
export function useSharedVerdict(round: GuessRound): (shareText: string) => string {
  const { stage, review } = useReview(playedRound(round))
  return (text) =>
    settings.value.shareVerdict && stage === 'final' ? withVerdict(text, review.summary) : text
}
