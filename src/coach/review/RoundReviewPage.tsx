import type { VNode } from 'preact'
import type { GuessRound } from '../../core/guess-round.ts'
import { guessStatus } from '../../core/guess-round.ts'
import type { Origin } from '../../core/origin.ts'
import { playedRound } from '../../core/played-round.ts'
import type { Variant } from '../../core/variant.ts'
import { keyOf } from '../../history/history.ts'
import { missingRound } from '../../play/find-round.ts'
import { history, useHistory } from '../../play/history.ts'
import { roundName } from '../../play/PlayScreen.tsx'
import { Problem } from '../../play/Problem.tsx'
import { roundHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { Page } from '../../ui/Page.tsx'
import { Coach } from './Coach.tsx'

export function RoundReviewPage({ variant, origin }: { variant: Variant; origin: Origin }): VNode | null {
  const t = text.coach.review
  const key = keyOf(variant, origin)
  const found = useHistory(
    async () => ({ round: (await history.load(variant, origin)) as GuessRound | undefined }),
    [key],
    (changed) => changed === key,
  )
  if (!found) return null
  const { round } = found
  if (!round) return <Problem {...missingRound(history)} />
  if (guessStatus(round) === 'playing') return <Problem {...t.unfinished} />
  return (
    <Page
      width="wide"
      title={t.title}
      lead={t.lead(text.names.variant(variant), roundName(round).title, round.puzzle.answer)}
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
}
