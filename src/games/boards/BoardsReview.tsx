import type { VNode } from 'preact'
import { type BoardsRound, boardsGuesses } from '../../core/boards-round.ts'
import { useJob } from '../../play/use-job.ts'
import { Fold } from '../../ui/Fold.tsx'
import { ClueSymbol } from '../../ui/Icon.tsx'
import { counted, figure } from '../../ui/wording.ts'
import type { BoardAfter, GuessReview } from '../../worker/boards-jobs.ts'
import { guessVerdict, roundVerdict } from './coach-wording.ts'
import './BoardsReview.css'

export function BoardsReview({ round }: { round: BoardsRound }): VNode {
  const { answers } = round.puzzle
  const job = useJob('coachBoards', { answers, guesses: boardsGuesses(round) })
  if (job.kind === 'failed') {
    return (
      <p class="error" role="alert">
        The coach could not look at this round. {job.message} Reload the page to try again.
      </p>
    )
  }
  const reviews = job.kind === 'done' ? job.result : undefined
  return (
    <div class="boards-review stack" data-review={reviews && 'final'}>
      <div class="card stack">
        <p role="status">{reviews ? <b>{roundVerdict(reviews, round)}</b> : 'Looking at your guesses…'}</p>
        <p class="quiet small">
          The numbers are the likely answers left on each board after each guess. A better guess is an
          estimate: it looks one guess ahead.
        </p>
      </div>
      {reviews && (
        <ol class="boards-review-rows" aria-label="Your guesses">
          {reviews.map((review, turn) => (
            <GuessCard key={turn} turn={turn} review={review} boardCount={answers.length} />
          ))}
        </ol>
      )}
    </div>
  )
}

function GuessCard({
  turn,
  review,
  boardCount,
}: {
  turn: number
  review: GuessReview
  boardCount: number
}): VNode {
  const left = review.boards.reduce((sum, board) => sum + board.left, 0)
  return (
    <li class="card stack" data-review-row="" data-left={left}>
      <h2>
        <span class="quiet">{turn + 1}</span> <span translate={false}>{review.word.toUpperCase()}</span>
        {left > 0 && <small class="quiet">{counted(left, 'word')} left</small>}
      </h2>
      <ol class="words-by-board" style={`--boards:${boardCount}`}>
        {review.boards.map(({ board, left }) => (
          <li
            key={board}
            style={`grid-column:${board + 1};--share:${Math.log2(left + 1) / 11}`}
            data-state={left === 0 ? 'correct' : undefined}
          >
            <small>
              <span class="unseen">Board </span>
              {board + 1}
            </small>{' '}
            <b>{left > 0 ? left : <ClueSymbol clue="correct" />}</b>
            <span class="unseen">{left > 0 ? 'left' : 'solved'}</span>
          </li>
        ))}
      </ol>
      <p translate={false}>{guessVerdict(review, turn)}</p>
      {left > 0 && (
        <Fold title="The words left" isLazy>
          {review.boards.map((after) => after.left > 0 && <WordsLeft key={after.board} after={after} />)}
        </Fold>
      )}
    </li>
  )
}

function WordsLeft({ after: { board, left, words } }: { after: BoardAfter }): VNode {
  return (
    <p class="small">
      <b>Board {board + 1}:</b> <span translate={false}>{words.join(', ').toUpperCase()}</span>
      {left > words.length && ` and ${figure(left - words.length)} more`}
    </p>
  )
}
