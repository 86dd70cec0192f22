import type { VNode } from 'preact'
import type { GuessRound } from '../../core/guess-round.ts'
import { isSolved, type Row } from '../../core/score.ts'
import { Board, BoardRow } from '../../ui/Board.tsx'
import { scoredTiles } from '../../ui/Tile.tsx'
import { numberWord, RULE_NAMES } from '../../ui/wording.ts'
import type { Review } from '../../worker/guess-jobs.ts'
import { useJob } from '../use-job.ts'
import { playedRound } from './played-round.ts'
import { RowCard } from './RowCard.tsx'
import { luckName, skillName } from './wording.ts'
import './Coach.css'

export function Coach({ round }: { round: GuessRound }): VNode {
  const job = useJob('coachRound', playedRound(round))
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
          This word is not one of the usual answers, so the coach counts it as one more of them.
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
          <CoachLine review={review} />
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
        about="your guesses beside the best"
        scores={rows.map(({ skill }) => skill)}
        nameOf={skillName}
      />
      <Gauge
        name="Luck"
        about="your clues beside the usual 50"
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
        <b>{score}</b>
      </span>
      <b>
        {name}
        {score !== undefined && `: ${nameOf(score).toLowerCase()}`}
      </b>
      <span class="quiet">{about}</span>
    </p>
  )
}

function CoachLine({ review: { line, rows } }: { review: Review }): VNode | null {
  if (line.length === 0) return null
  return (
    <section class="card stack coach-line" aria-labelledby="coach-line">
      <h2 id="coach-line">How the coach would have played</h2>
      <Board label="The coach's guesses">
        {line.map(({ row, left }, index) => (
          <div key={row.word} class="coach-row-head">
            <BoardRow
              label={`The coach's row ${index + 1}, ${row.word.toUpperCase()}`}
              tiles={scoredTiles(row)}
            />
            <p class="quiet">{isSolved(row.clues) ? 'Solved' : `${left} left`}</p>
          </div>
        ))}
      </Board>
      <p>
        {comparisonText(
          line.map(({ row }) => row),
          rows.map(({ row }) => row),
        )}
      </p>
    </section>
  )
}

function comparisonText(coach: readonly Row[], player: readonly Row[]): string {
  const hasWon = (rows: readonly Row[]): boolean => rows.some(({ clues }) => isSolved(clues))
  if (!hasWon(coach)) return 'This word would have beaten the coach.'
  const solved = `The coach solves it in ${numberWord(coach.length)}`
  if (!hasWon(player) || player.length > coach.length) return `${solved}, without knowing the answer.`
  return player.length === coach.length
    ? `${solved}, just as you did.`
    : `${solved}, so you beat it. Well played.`
}
