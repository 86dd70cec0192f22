import type { VNode } from 'preact'
import type { GuessRound } from '../../core/guess-round.ts'
import { playedRound } from '../../core/played-round.ts'
import { RowCards } from './RowCard.tsx'
import { useReview } from './reviews.ts'

/** The review's rows alone, to stand beside the board on a wide screen. */
export function ReviewRows({ round }: { round: GuessRound }): VNode | null {
  const played = playedRound(round)
  const { review } = useReview(played)
  return review ? <RowCards round={played} review={review} /> : null
}
