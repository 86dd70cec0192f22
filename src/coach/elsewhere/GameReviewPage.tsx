import type { VNode } from 'preact'
import { useRef } from 'preact/hooks'
import { isWon, type PlayedRound, playedCode, readPlayedCode } from '../../core/played-round.ts'
import { kept } from '../../platform/kept.ts'
import { history, useHistory } from '../../play/history.ts'
import { Problem } from '../../play/Problem.tsx'
import { pageHref } from '../../routing/routes.ts'
import { Page } from '../../ui/Page.tsx'
import { numberWord, RULE_NAMES, refusalText } from '../../ui/wording.ts'
import { Coach } from '../review/Coach.tsx'
import { forgetSummaries } from '../trends/summaries.ts'
import { GameForm } from './GameForm.tsx'
import { fillGameForm, LAST_EDIT } from './game-form.ts'
import { firstBreak, underKeptRule } from './typed-round.ts'
import '../CoachHome.css'

/** The review of a game that was played elsewhere. Its address holds the whole game. */
export function GameReviewPage({ code }: { code: string }): VNode {
  const typed = readPlayedCode(code)
  if (!typed) return <Problem title="Nothing to review" detail="This link does not hold a finished game." />
  return <GameReview key={code} typed={typed} />
}

function GameReview({ typed }: { typed: PlayedRound }): VNode {
  const code = playedCode(typed)
  const round = underKeptRule(typed)
  const broken = firstBreak(typed)
  const answer = round.answer.toUpperCase()
  const [edited, original = ''] = kept(LAST_EDIT).split(' ')
  const editedFrom = edited === code ? readPlayedCode(original) : undefined
  const found = useHistory(
    async () => ({
      isKept: await history.isGameKept(round),
      replaces:
        editedFrom && isEditOf(round, editedFrom) && (await history.isGameKept(editedFrom))
          ? editedFrom
          : undefined,
    }),
    [code],
  )
  const isKept = found?.isKept
  const replaces =
    found?.replaces && playedCode(found.replaces) !== playedCode(round) ? found.replaces : undefined
  const isSettled = isKept && !replaces
  const keepButton = useRef<HTMLButtonElement>(null)
  const edit = (): void => {
    const edits = replaces ?? (isKept ? round : undefined)
    fillGameForm({
      guesses: guessesText(round),
      answer: isWon(round) ? '' : round.answer,
      rule: typed.rule,
      edits: edits ? playedCode(edits) : '',
    })
  }
  const remove = (): void => {
    history.removeGame(round)
    forgetSummaries([playedCode(round)])
    keepButton.current?.focus()
  }
  // Remove has a place of its own, so that a double tap on Keep does not undo itself.
  const action = (
    <button
      ref={keepButton}
      type="button"
      class="button"
      disabled={!found}
      aria-disabled={isSettled}
      onClick={() => isSettled || history.keepGame(round, replaces)}
    >
      {isSettled ? 'Kept' : 'Keep game'}
    </button>
  )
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
      <Coach round={round} action={action} after={<GameForm title="Another game?" />}>
        <p class="quiet small" role="status">
          {replaces
            ? `Keeping it replaces your kept game ${guessesText(replaces).toUpperCase()}.`
            : `${isKept ? 'Kept. It counts' : 'A kept game counts'} in your trends and backups, but in no streak.`}
        </p>
        {isSettled && (
          <button type="button" class="button plain" onClick={remove}>
            Remove game
          </button>
        )}
      </Coach>
    </Page>
  )
}

function guessesText({ rows }: PlayedRound): string {
  return rows.map(({ word }) => word).join(' ')
}

/** Someone who taps Edit may paste a whole other game over it, which must replace nothing. */
function isEditOf(round: PlayedRound, original: PlayedRound): boolean {
  const shared = original.rows.filter(({ word }) => round.rows.some((row) => row.word === word))
  return round.answer === original.answer || shared.length >= original.rows.length / 2
}
