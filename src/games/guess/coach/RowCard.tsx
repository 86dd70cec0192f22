import type { VNode } from 'preact'
import { isSolved } from '../../../core/score.ts'
import { BoardRow } from '../../../ui/Board.tsx'
import { Fold } from '../../../ui/Fold.tsx'
import { scoredTiles } from '../../../ui/Tile.tsx'
import { figure } from '../../../ui/wording.ts'
import type { RowReview } from '../../../worker/guess-jobs.ts'
import { RowDetail, type RowProps } from './RowDetail.tsx'
import { ShrinkingBar } from './WordsLeft.tsx'
import { lessonText } from './wording.ts'

export function RowCard(props: RowProps & { index: number; all: number }): VNode {
  const { review, index, all } = props
  const { row, before, after, better, skill, luck, lesson, searched, isGood } = review
  const isWin = isSolved(row.clues)
  const figures = (
    <span class="coach-figures">
      <span>
        Skill <b data-skill="">{skill}</b>
      </span>
      <span>
        Luck <b>{luck?.score ?? 'none'}</b>
      </span>
      <span class="more">Details</span>
    </span>
  )
  return (
    <li class="card coach-row stack" data-coach-row="" data-searched={searched}>
      <div class="coach-row-head">
        <BoardRow label={`Row ${index + 1}, ${row.word.toUpperCase()}`} tiles={scoredTiles(row)} />
        <p>
          <b>{isWin ? 'Solved' : `${figure(after.length)} left`}</b>
          <span class="quiet">from {figure(before.length)}</span>
        </p>
      </div>
      <ShrinkingBar all={all} before={before.length} after={isWin ? 0 : after.length} />
      <p class="coach-lesson">
        {isWin && !isGood && 'The gamble paid off. '}
        {lessonText(lesson)}
      </p>
      <p class="coach-better">
        {better ? (
          <>
            {betterName(review)} <b>{better.word.toUpperCase()}</b>
          </>
        ) : (
          `No better guess ${searched ? 'was open to you' : 'found'}.`
        )}
      </p>
      <Fold isLazy title={figures}>
        <RowDetail {...props} />
      </Fold>
    </li>
  )
}

function betterName({ row, searched, isGood }: RowReview): string {
  if (!searched) return 'Best found:'
  if (isSolved(row.clues)) return 'Better on average:'
  return isGood ? 'A shade better:' : 'Better:'
}
