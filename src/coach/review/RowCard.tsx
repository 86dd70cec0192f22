import type { VNode } from 'preact'
import type { PlayedRound } from '../../core/played-round.ts'
import { isSolved } from '../../core/score.ts'
import { BoardRow } from '../../ui/Board.tsx'
import { Fold } from '../../ui/Fold.tsx'
import { scoredTiles } from '../../ui/Tile.tsx'
import { figure } from '../../ui/wording.ts'
import type { Review } from '../../worker/guess-jobs.ts'
import { DrillLink } from '../drill/DrillLink.tsx'
import { lessonText } from './lesson-wording.ts'
import { RowDetail, type RowProps } from './RowDetail.tsx'
import { betterText, countedNoun } from './wording.ts'
import './RowCard.css'

export function RowCards({ round, review }: { round: PlayedRound; review: Review }): VNode {
  return (
    <ol class="stack coach-rows" style={`--columns:${round.answer.length}`} aria-label="Your guesses">
      {review.rows.map((row, index) => (
        <RowCard
          key={index}
          index={index}
          review={row}
          all={review.rows[0]?.before.length ?? 1}
          round={round}
          hidden={review.hidden}
          noun={countedNoun(review)}
          drill={row.before.length > 1 ? <DrillLink round={round} row={index} look="plain" /> : undefined}
        />
      ))}
    </ol>
  )
}

interface Props extends RowProps {
  readonly index: number
  /** The count that fills the bar. */
  readonly all: number
  /** None where no other answer fits the rows above. */
  readonly drill: VNode | undefined
}

function RowCard(props: Props): VNode {
  const { review, index, all, noun, drill } = props
  const { row, before, after, judgedAgainst, skill, luck, lesson, habit } = review
  const isWin = isSolved(row.clues)
  const tiles = <BoardRow label={`Row ${index + 1}, ${row.word.toUpperCase()}`} tiles={scoredTiles(row)} />
  if (isWin && judgedAgainst.length === 1) {
    return (
      <li class="card coach-row forced" data-review-row="" data-left={after.length}>
        <div class="coach-row-head">
          {tiles}
          <p>{lesson && lessonText(lesson, noun)}</p>
        </div>
      </li>
    )
  }
  const figures = (
    <span class="coach-figures">
      <span>
        Skill <b>{skill}</b>
      </span>
      {luck && (
        <span>
          Luck <b>{luck.score}</b>
        </span>
      )}
      <span class="more">Details</span>
    </span>
  )
  return (
    <li class="card coach-row stack" data-review-row="" data-left={after.length} data-depth={review.depth}>
      <div class="coach-row-head">
        {tiles}
        <p>
          <b>{isWin ? 'Solved' : `${figure(after.length)} left`}</b>
          <span class="quiet">from {figure(before.length)}</span>
        </p>
      </div>
      <ShrinkingBar all={all} before={before.length} after={isWin ? 0 : after.length} />
      <p class="coach-lesson">
        {isWin && habit && 'The gamble paid off. '}
        {lesson ? lessonText(lesson, noun) : <span class="quiet">Weighing this guess…</span>}
      </p>
      {review.better && (
        <p class="coach-better">
          <b>{betterText(review)}</b> {habit && drill}
        </p>
      )}
      <Fold isLazy title={figures}>
        {lesson && !review.better && <p>{betterText(review)}</p>}
        {!habit && drill}
        <RowDetail {...props} />
      </Fold>
    </li>
  )
}

interface BarProps {
  /** The count that fills the bar. */
  readonly all: number
  readonly before?: number
  readonly after: number
}

/** On a log scale, so that halving the words always takes the same length off. Put the numbers beside it. */
function ShrinkingBar({ all, before = 0, after }: BarProps): VNode {
  const share = (count: number): string => `--share:${Math.log1p(count) / Math.log1p(all)}`
  return (
    <span class="shrinking-bar" aria-hidden="true">
      <span class="before" style={share(before)} />
      <span class="after" style={share(after)} />
    </span>
  )
}
