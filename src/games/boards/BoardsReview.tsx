import type { VNode } from 'preact'
import { type BoardsRound, boardsGuesses } from '../../core/boards-round.ts'
import { packOf } from '../../core/word-pack.ts'
import { useJob } from '../../play/use-job.ts'
import { text } from '../../text/text.ts'
import { Fold } from '../../ui/Fold.tsx'
import { ClueSymbol } from '../../ui/Icon.tsx'
import { Alert, News } from '../../ui/Live.tsx'
import type { BoardAfter, GuessReview } from '../../worker/boards-jobs.ts'
import { boardsVerdict, guessVerdict } from './verdicts.ts'
import './BoardsReview.css'

export function BoardsReview({ round }: { round: BoardsRound }): VNode {
  const { coach } = text.boards
  const { answers } = round.puzzle
  const job = useJob('coachBoards', { answers, guesses: boardsGuesses(round) }, packOf(round.puzzle))
  if (job.kind === 'failed') {
    return <Alert class="error">{coach.failed(job.message)}</Alert>
  }
  const reviews = job.kind === 'done' ? job.result : undefined
  return (
    <div class="boards-review stack" data-boards-review={reviews && ''}>
      <div class="card stack">
        <News>{reviews ? <b>{boardsVerdict(reviews, round)}</b> : coach.looking}</News>
        <p class="quiet small">{coach.method}</p>
      </div>
      {reviews && (
        <ol class="bare-list boards-review-rows" aria-label={coach.guesses}>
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
  const { coach } = text.boards
  const left = review.boards.reduce((sum, board) => sum + board.left, 0)
  const byBoard = Array.from({ length: boardCount }, (_, board) =>
    review.boards.find((after) => after.board === board),
  )
  return (
    <li class="card stack" data-boards-review-row="" data-left={left}>
      <h2>
        <span class="quiet">{turn + 1}</span> <span translate={false}>{review.word.toUpperCase()}</span>
        {left > 0 && <small class="quiet">{coach.wordsLeft(left)}</small>}
      </h2>
      <table class="words-by-board" aria-label={coach.table(turn + 1)}>
        <tbody>
          <tr>
            <th scope="row">{coach.boardHeading}</th>
            {byBoard.map((_, board) => (
              <th key={board} scope="col">
                {board + 1}
              </th>
            ))}
          </tr>
          <tr>
            <th scope="row">{coach.wordsHeading}</th>
            {byBoard.map((after, board) => (
              <td
                key={board}
                class={after && 'counted'}
                data-state={after?.left === 0 ? 'correct' : undefined}
              >
                {after?.left === 0 ? <ClueSymbol clue="correct" /> : after?.left}
                {!after?.left && <span class="unseen">{after ? coach.solved : coach.solvedEarlier}</span>}
              </td>
            ))}
          </tr>
        </tbody>
      </table>
      <p translate={false}>{guessVerdict(review, turn)}</p>
      {left > 0 && (
        <Fold title={coach.showWords} isLazy>
          {review.boards.map((after) => after.left > 0 && <WordsLeft key={after.board} after={after} />)}
        </Fold>
      )}
    </li>
  )
}

function WordsLeft({ after: { board, left, words } }: { after: BoardAfter }): VNode {
  return (
    <p class="small">
      <b>{text.boards.coach.listHeading(board + 1)}</b>{' '}
      <span translate={false}>{words.join(', ').toUpperCase()}</span>
      {left > words.length && ` ${text.boards.coach.more(left - words.length)}`}
    </p>
  )
}
