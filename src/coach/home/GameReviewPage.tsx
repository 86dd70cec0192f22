import type { VNode } from 'preact'
import { isWon, type PlayedRound, playedCode, readPlayedCode } from '../../core/played-round.ts'
import { history, useHistory } from '../../play/history.ts'
import { Problem } from '../../play/Problem.tsx'
import { pageHref } from '../../routing/routes.ts'
import { Page } from '../../ui/Page.tsx'
import { numberWord, RULE_NAMES, refusalText } from '../../ui/wording.ts'
import { Coach } from '../review/Coach.tsx'
import { fillGameForm } from '../review/game-form.ts'
import { forgetSummaries } from '../review/summaries.ts'
import { GameForm } from './GameForm.tsx'
import { firstBreak, underKeptRule } from './typed-round.ts'
import './CoachHome.css'

/** The review of a game that was played elsewhere. Its address holds the whole game. */
export function GameReviewPage({ code }: { code: string }): VNode {
  const typed = readPlayedCode(code)
  if (!typed) return <Problem title="Nothing to review" detail="This link does not hold a finished game." />
  const round = underKeptRule(typed)
  const broken = firstBreak(typed)
  const answer = round.answer.toUpperCase()
  const guesses = round.rows.map(({ word }) => word).join(' ')
  const edit = (): void =>
    fillGameForm({ guesses, answer: isWon(round) ? '' : round.answer, rule: typed.rule })
  return (
    <Page
      width="wide"
      title="The coach"
      action={
        <a class="button plain" href={pageHref('coach')} onClick={edit}>
          Edit
        </a>
      }
      lead={isWon(round) ? `${answer} in ${numberWord(round.rows.length)}` : `${answer}, not found`}
    >
      {broken && (
        <p class="card small" role="alert">
          <b>
            Row {broken.row + 1} breaks the {RULE_NAMES[typed.rule]} rule.
          </b>{' '}
          {refusalText(broken.breach)} So this game is judged under {RULE_NAMES[round.rule]}.
        </p>
      )}
      <KeepableReview round={round} />
    </Page>
  )
}

function KeepableReview({ round }: { round: PlayedRound }): VNode {
  const isKept = useHistory(() => history.isGameKept(round), [playedCode(round)])
  const change = (): void => {
    history.keepGame(round, !isKept)
    if (isKept) forgetSummaries([playedCode(round)])
  }
  const action = (
    <button type="button" class="button" disabled={isKept === undefined} onClick={change}>
      {isKept ? 'Remove game' : 'Keep game'}
    </button>
  )
  return (
    <Coach round={round} action={action} after={<GameForm title="Another game?" />}>
      <p class="quiet small" role="status">
        {isKept ? 'Kept. It counts' : 'A kept game counts'} in your trends and backups, but in no streak.
      </p>
    </Coach>
  )
}
