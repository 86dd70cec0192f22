import type { VNode } from 'preact'
import { useRef } from 'preact/hooks'
import { isWon, type PlayedRound, playedCode, readPlayedCode } from '../../core/played-round.ts'
import { kept } from '../../platform/kept.ts'
import { history, useHistory } from '../../play/history.ts'
import { Problem } from '../../play/Problem.tsx'
import { pageHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { Alert, News } from '../../ui/Live.tsx'
import { Page } from '../../ui/Page.tsx'
import { Coach } from '../review/Coach.tsx'
import { forgetSummaries } from '../trends/summaries.ts'
import { GameForm } from './GameForm.tsx'
import { fillGameForm, LAST_EDIT } from './game-form.ts'
import { firstBreak, underObeyedRule } from './typed-round.ts'

/** The review of a game that was played elsewhere. Its address holds the whole game. */
export function GameReviewPage({ code }: { code: string }): VNode {
  const typed = readPlayedCode(code)
  if (!typed) return <Problem {...text.coach.elsewhere.badLink} />
  return <GameReview key={code} typed={typed} />
}

function GameReview({ typed }: { typed: PlayedRound }): VNode {
  const t = text.coach.elsewhere
  const code = playedCode(typed)
  const round = underObeyedRule(typed)
  const broken = firstBreak(typed)

  const found = useHistory(
    async () => ({ isKept: await history.isGameKept(round), replaces: await keptOriginalOf(round, code) }),
    [code],
  )
  const replaces = found?.replaces
  const isKept = found?.isKept && !replaces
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
      aria-disabled={isKept}
      onClick={() => isKept || history.keepGame(round, replaces)}
    >
      {isKept ? t.kept : t.keep}
    </button>
  )
  return (
    <Page
      width="wide"
      title={text.coach.review.title}
      action={
        <a class="button plain" href={pageHref('coach')} onClick={edit}>
          {t.edit}
        </a>
      }
      lead={isWon(round) ? t.won(round.answer, round.rows.length) : t.lost(round.answer)}
    >
      {broken && (
        <Alert class="card small">
          <b>{t.breaksRule(broken.row + 1, typed.rule)}</b>{' '}
          {text.rules.refusal(broken.breach, round.answer.length)} {t.judgedInstead(round.rule)}
        </Alert>
      )}
      <Coach round={round} action={action} after={<GameForm title={text.coach.form.another} />}>
        <News class="quiet small">
          {replaces ? t.replaces(guessesText(replaces)) : isKept ? t.isKept : t.ifKept}
        </News>
        {isKept && (
          <button type="button" class="button plain" onClick={remove}>
            {t.remove}
          </button>
        )}
      </Coach>
    </Page>
  )
}

function guessesText({ rows }: PlayedRound): string {
  return rows.map(({ word }) => word).join(' ')
}

/** The kept game that `round`, just sent from the form as `code`, was edited from. */
async function keptOriginalOf(round: PlayedRound, code: string): Promise<PlayedRound | undefined> {
  const [edited, originalCode = ''] = kept(LAST_EDIT).split(' ')
  const original = readPlayedCode(originalCode)
  if (!original || edited !== code || originalCode === playedCode(round)) return undefined
  // Someone who taps Edit may paste a whole other game over it, which must replace nothing.
  const shared = original.rows.filter(({ word }) => round.rows.some((row) => row.word === word))
  const isAlike = round.answer === original.answer || shared.length >= original.rows.length / 2
  return isAlike && (await history.isGameKept(original)) ? original : undefined
}
