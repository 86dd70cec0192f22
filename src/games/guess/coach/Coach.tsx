import type { VNode } from 'preact'
import type { GuessRound } from '../../../core/guess-round.ts'
import { useJob } from '../../../play/use-job.ts'
import { RULE_NAMES } from '../../../ui/wording.ts'
import type { Review } from '../../../worker/guess-jobs.ts'
import { CoachLine } from './CoachLine.tsx'
import { playedRound } from './played-round.ts'
import { RowCard } from './RowCard.tsx'
import { luckName, skillName } from './wording.ts'
import './Coach.css'

export function Coach({ round }: { round: GuessRound }): VNode {
  const played = playedRound(round)
  const job = useJob('coachRound', played)
  if (job.kind === 'failed') {
    return (
      <p class="error" role="alert">
        The coach could not look at this round. {job.message} Reload the page to try again.
      </p>
    )
  }
  const isDone = job.kind === 'done'
  const review = isDone ? job.result : job.kind === 'running' ? job.progress : undefined
  const { answer } = round.puzzle
  return (
    <div class="coach stack" data-coach={isDone ? 'final' : review ? 'refining' : 'starting'}>
      <div class="card stack">
        <Summary review={review} />
        <progress aria-label="Search" value={isDone ? 1 : (review?.progress ?? 0)} />
        <p class="quiet small" role="status">
          {!isDone
            ? 'Looking for better guesses…'
            : job.result.progress < 1
              ? 'Time ran out: some rows show the best found.'
              : `Judged under the ${RULE_NAMES[round.rule]} rule.`}
        </p>
      </div>
      {review?.addedAnswer && (
        <p class="quiet small">
          This word is not one of the usual answers, so the coach counts it as one more of them. You could not
          have known that, and its scores may be harsh.
        </p>
      )}
      {review && (
        <>
          <ol class="stack" aria-label="Your guesses">
            {review.rows.map((row, index) => (
              <RowCard
                key={index}
                index={index}
                review={row}
                all={review.rows[0]?.before.length ?? 1}
                answer={answer}
                hidden={review.hidden}
              />
            ))}
          </ol>
          {review.line.length > 0 && <CoachLine round={played} best={review.line} />}
        </>
      )}
    </div>
  )
}

function Summary({ review }: { review: Review | undefined }): VNode {
  const rows = review?.rows ?? []
  return (
    <div class="coach-summary">
      <Gauge
        name="Skill"
        about="100 is the best play"
        scores={rows.map(({ skill }) => skill)}
        nameOf={skillName}
      />
      <Gauge
        name="Luck"
        about="50 is the usual"
        scores={rows.flatMap(({ luck }) => luck?.score ?? [])}
        nameOf={luckName}
      />
    </div>
  )
}

interface GaugeProps {
  readonly name: string
  readonly about: string
  readonly scores: readonly number[]
  readonly nameOf: (score: number) => string
}

function Gauge({ name, about, scores, nameOf }: GaugeProps): VNode {
  // Rounded down, so that only a faultless round reads 100.
  const score =
    scores.length > 0 ? Math.floor(scores.reduce((sum, one) => sum + one) / scores.length) : undefined
  return (
    <p class="coach-gauge">
      <span class="dial" style={`--score:${score ?? 0}`}>
        <small>{name}</small> <b>{score}</b>
      </span>
      <b>{score === undefined ? '…' : nameOf(score)}</b>
      <span class="quiet">{about}</span>
    </p>
  )
}
