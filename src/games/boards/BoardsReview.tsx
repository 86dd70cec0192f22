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
    <div class="boards-review stack" data-boards-review={reviews && ''}>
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
  const byBoard = Array.from({ length: boardCount }, (_, board) =>
    review.boards.find((after) => after.board === board),
  )
  return (
    <li class="card stack" data-boards-review-row="" data-left={left}>
      <h2>
        <span class="quiet">{turn + 1}</span> <span translate={false}>{review.word.toUpperCase()}</span>
        {left > 0 && <small class="quiet">{counted(left, 'word')} left</small>}
      </h2>
      <table class="words-by-board" aria-label={`Words left after guess ${turn + 1}`}>
        <tbody>
          <tr>
            <th scope="row">Board</th>
            {byBoard.map((_, board) => (
              <th key={board} scope="col">
                {board + 1}
              </th>
            ))}
          </tr>
          <tr>
            <th scope="row">Words</th>
            {byBoard.map((after, board) => (
              <td
                key={board}
                class={after && 'counted'}
                data-state={after?.left === 0 ? 'correct' : undefined}
              >
                {after?.left === 0 ? <ClueSymbol clue="correct" /> : after?.left}
                {!after?.left && <span class="unseen">{after ? 'solved' : 'solved earlier'}</span>}
              </td>
            ))}
          </tr>
        </tbody>
      </table>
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
