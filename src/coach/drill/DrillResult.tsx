import type { VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { type GuessRound, guessesOf, guessStatus, helpsOf } from '../../core/guess-round.ts'
import { playedRound } from '../../core/played-round.ts'
import { pageHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { Gauge } from '../../ui/Gauge.tsx'
import type { RowReview } from '../../worker/guess-jobs.ts'
import { useReview } from '../review/reviews.ts'
import { betterText } from '../review/sentences.ts'
import { DrillLink } from './DrillLink.tsx'
import { compareTries, type Drill } from './drill.ts'
import './DrillResult.css'

export function DrillResult({ drill, tried }: { drill: Drill; tried: GuessRound }): VNode {
  const t = text.coach.drill
  const reviews = [useReview(drill.round), useReview(playedRound(tried))]
  const [then, now] = reviews.map(({ stage, review }) =>
    stage === 'final' ? review.rows[drill.row] : undefined,
  )
  const compared = then && now && compareTries(drill, then, now)

  const panel = useRef<HTMLElement>(null)
  useLayoutEffect(() => panel.current?.focus({ preventScroll: true }), [])
  const outcome =
    guessStatus(tried) === 'won'
      ? t.won(guessesOf(tried).length, helpsOf(tried).length > 0)
      : t.lost(tried.puzzle.answer)
  const waiting = reviews.some(({ stage }) => stage === 'failed') ? t.failed : t.comparing
  return (
    <section ref={panel} class="card drill-result" aria-label={t.result} tabIndex={-1}>
      <div role="status" data-drill={compared ? 'judged' : 'waiting'}>
        <h2>{compared ? t.verdicts[compared.verdict] : waiting}</h2>
        <p>
          {compared?.breach && text.coach.review.row.ignoredClue(compared.breach)}{' '}
          {then && now && scoresText(then, now)}{' '}
          {now && compared?.better && <span class="quiet">{betterText(now)}.</span>}
        </p>
      </div>
      <div class="drill-tries">
        <Gauge
          name={t.before}
          value={then?.skill}
          detail={drill.round.rows[drill.row]?.word.toUpperCase()}
          tone="gold"
        />
        <Gauge name={t.now} value={now?.skill} detail={guessesOf(tried)[drill.row]?.toUpperCase()} />
      </div>
      <p class="quiet">
        {outcome} {t.notCounted}
      </p>
      <div class="actions">
        <DrillLink {...drill} look="primary" />
        <a class="button" href={pageHref('coach')}>
          {t.done}
        </a>
      </div>
    </section>
  )
}

function scoresText(then: RowReview, now: RowReview): string {
  const t = text.coach.drill
  if (now.row.word === then.row.word) return t.sameGuess(now.row.word)
  return now.skill === then.skill && now.guessesLost !== then.guessesLost
    ? t.losses(now.row.word, now.guessesLost, then.row.word, then.guessesLost)
    : t.skills(now.row.word, now.skill, then.row.word, then.skill)
}
