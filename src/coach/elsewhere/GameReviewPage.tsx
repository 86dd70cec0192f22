import type { VNode } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import {
  couldBeWordle,
  isWon,
  type PlayedRound,
  playedCode,
  readPlayedCode,
} from '../../core/played-round.ts'
import { history, useHistory } from '../../play/history.ts'
import { Problem } from '../../play/Problem.tsx'
import { pageHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { Alert, News } from '../../ui/Live.tsx'
import { Page } from '../../ui/Page.tsx'
import { UndoLine } from '../../ui/UndoLine.tsx'
import { Coach } from '../review/Coach.tsx'
import { forgetSummaries } from '../trends/summaries.ts'
import { GameForm } from './GameForm.tsx'
import { fillGameForm, guessesText } from './game-form.ts'
import { lastKeeping, useKeeping } from './keeping.tsx'
import { firstBreak, underObeyedRule } from './typed-round.ts'
import { WordleDay } from './WordleDay.tsx'

/** The review of a game that was played elsewhere. Its address holds the whole game. */
export function GameReviewPage({ code }: { code: string }): VNode {
  const typed = readPlayedCode(code)
  if (!typed) return <Problem {...text.coach.elsewhere.badLink} />
  return <GameReview key={code} typed={typed} />
}

function GameReview({ typed }: { typed: PlayedRound }): VNode {
  const t = text.coach.elsewhere
  const round = underObeyedRule(typed)
  const code = playedCode(round)
  const broken = firstBreak(typed)

  const found = useHistory(async () => {
    const [isKept, wordles] = await Promise.all([history.isGameKept(round), history.keptWordles()])
    return { isKept, wordle: wordles.find((other) => playedCode(other.round) === code)?.number }
  }, [code])
  const isKept = found?.isKept
  const keeping = useKeeping()
  const undo = lastKeeping.value?.code === code ? lastKeeping.value.undo : undefined
  const forgetUndo = (): void => {
    if (lastKeeping.value?.code === code) lastKeeping.value = undefined
  }
  useEffect(() => forgetUndo, [])
  const keepButton = useRef<HTMLButtonElement>(null)
  const edit = (): void =>
    fillGameForm({
      guesses: guessesText(round.rows),
      answer: isWon(round) ? '' : round.answer,
      rule: typed.rule,
      edits: isKept ? code : '',
    })
  const takeBack = (): void => {
    if (undo) undo()
    else history.removeGame(round)
    forgetUndo()
    forgetSummaries([code])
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
      onClick={() => isKept || keeping.keep(round, {})}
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
        <UndoLine label={isKept && (undo ? t.undo : t.remove)} onUndo={takeBack}>
          <News class="quiet small">{isKept ? t.isKept : t.ifKept}</News>
        </UndoLine>
        {isKept && couldBeWordle(round) && (
          <WordleDay
            value={found.wordle}
            onChange={(wordle) => keeping.keep(round, { wordle: wordle ?? 'none' })}
          />
        )}
      </Coach>
      {keeping.question}
    </Page>
  )
}
