import type { VNode } from 'preact'
import type { PlayedRound } from '../../core/played-round.ts'
import { isSolved } from '../../core/score.ts'
import { text } from '../../text/text.ts'
import { BoardRow } from '../../ui/Board.tsx'
import { Fold } from '../../ui/Fold.tsx'
import { scoredTiles } from '../../ui/Tile.tsx'
import type { Review } from '../../worker/guess-jobs.ts'
import { DrillLink } from '../drill/DrillLink.tsx'
import { RowDetail, type RowProps } from './RowDetail.tsx'
import { betterText } from './sentences.ts'
import './RowCard.css'

export function RowCards({ round, review }: { round: PlayedRound; review: Review }): VNode {
  return (
    <ol
      class="bare-list stack coach-rows"
      style={`--columns:${round.answer.length}`}
      aria-label={text.coach.review.row.list}
    >
      {review.rows.map((judged, index) => (
        <RowCard key={index} index={index} judged={judged} review={review} round={round} />
      ))}
    </ol>
  )
}

function RowCard(props: RowProps & { index: number }): VNode {
  const t = text.coach.review.row
  const { judged, review, round, index } = props
  const { row, before, after, judgedAgainst, skill, luck, habit, better } = judged
  const isWin = isSolved(row.clues)
  const tiles = <BoardRow label={t.label(index + 1, row.word)} tiles={scoredTiles(row)} />
  const lesson = judged.lesson && t.lesson(judged.lesson, review.hindsight)
  if (isWin && judgedAgainst.length === 1) {
    return (
      <li class="card coach-row forced" data-review-row="" data-left={after.length}>
        <div class="coach-row-head">
          {tiles}
          <p>{lesson}</p>
        </div>
      </li>
    )
  }
  const drill = before.length > 1 && <DrillLink round={round} row={index} look="plain" />
  const figures = (
    <span class="coach-figures">
      <span>{t.skill(<b>{skill}</b>)}</span>
      {luck && <span>{t.luck(<b>{luck.score}</b>)}</span>}
      <span class="more">{t.details}</span>
    </span>
  )
  return (
    <li class="card coach-row stack" data-review-row="" data-left={after.length} data-depth={judged.depth}>
      <div class="coach-row-head">
        {tiles}
        <p>
          <b>{isWin ? t.solved : t.left(after.length)}</b>
          <span class="quiet">{t.from(before.length)}</span>
        </p>
      </div>
      <ShrinkingBar
        all={review.rows[0]?.before.length ?? 1}
        before={before.length}
        after={isWin ? 0 : after.length}
      />
      <p class="coach-lesson">
        {isWin && habit && `${t.gamblePaidOff} `}
        {lesson ?? <span class="quiet">{t.weighing}</span>}
      </p>
      {better && (
        <p class="coach-better">
          <b>{betterText(judged)}</b> {habit && drill}
        </p>
      )}
      <Fold isLazy title={figures}>
        {lesson && !better && <p>{betterText(judged)}</p>}
        {!habit && drill}
        <RowDetail {...props} />
      </Fold>
    </li>
  )
}

interface BarProps {
  /** The count that fills the bar. */
  readonly all: number
  readonly before: number
  readonly after: number
}

/** On a log scale, so that halving the words always takes the same length off. Put the numbers beside it. */
function ShrinkingBar({ all, before, after }: BarProps): VNode {
  const share = (count: number): string => `--share:${Math.log1p(count) / Math.log1p(all)}`
  return (
    <span class="shrinking-bar" aria-hidden="true">
      <span class="before" style={share(before)} />
      <span class="after" style={share(after)} />
    </span>
  )
}
