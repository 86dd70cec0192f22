import type { VNode } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { rowToUndo } from '../../core/reverse-play.ts'
import { fillingOf, reverseStatus } from '../../core/reverse-round.ts'
import type { Rule } from '../../core/rules.ts'
import { lazy } from '../../play/lazy.tsx'
import { Note } from '../../play/Note.tsx'
import { PlayScreen } from '../../play/PlayScreen.tsx'
import type { Play } from '../../play/session.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { Icon } from '../../ui/Icon.tsx'
import { isSecondTap } from '../../ui/second-tap.ts'
import { RULE_NAMES } from '../../ui/wording.ts'
import { Clock } from './Clock.tsx'
import { LevelDialog } from './LevelDialog.tsx'
import { ReverseBoard } from './ReverseBoard.tsx'
import { ReverseKeyboard } from './ReverseKeyboard.tsx'
import { remarkOn, useDeadEnd } from './remark.tsx'
import { useReversing } from './reversing.ts'
import { useLessonsDue } from './taught.ts'
import { Worksheet } from './Worksheet.tsx'
import { announcementOf, RULE_CATCHES, RULE_LINES } from './wording.ts'
import './ReverseScreen.css'

const ReverseResult = lazy(async () => (await import('./ReverseResult.tsx')).ReverseResult)

const TASK = 'Find words that earn these clues.'

interface Props {
  readonly play: Play<'reverse'>
  readonly onWarmUp: (lessons: readonly Rule[]) => void
}

/** The one screen on which Reverse is played, in all four modes. */
export function ReverseScreen({ play, onWarmUp }: Props): VNode {
  const reversing = useReversing(play)
  const round = play.round.value
  const topic = reversing.topic.value
  const deadEnd = useDeadEnd(reversing)
  const [dialog, setDialog] = useState<'give-up' | 'level'>()
  const isPlaying = reverseStatus(round) === 'playing'
  const isNearlyDone = fillingOf(round).filter((word) => !word).length === 1
  useLayoutEffect(() => void (isNearlyDone && ReverseResult.preload()), [isNearlyDone])

  const close = (): void => setDialog(undefined)
  const isAboutDeadEnd = topic?.kind === 'hint' && topic.advice.hint.step === 'check'
  const remark = (isAboutDeadEnd && deadEnd?.remark) || remarkOn(reversing) || deadEnd?.remark
  const level = RULE_NAMES[round.rule]
  const lessons = useLessonsDue(round.rule)
  const offer = (
    <button type="button" class="button plain" onClick={() => onWarmUp(lessons)}>
      Try a warm-up
    </button>
  )
  // A rule that has just refused a word is the one that the player most wants taught.
  const isTaughtNow = lessons.length > 0 && topic?.kind === 'refusal' && topic.refusal.kind === 'clash'

  return (
    <>
      <PlayScreen
        round={play.round}
        announcement={announcementOf(round, reversing.news.value)}
        refusal={topic?.kind === 'refusal' ? topic : undefined}
        board={
          <>
            <Worksheet round={round} />
            <ReverseBoard reversing={reversing} deadEnds={deadEnd?.rows} />
          </>
        }
        result={<ReverseResult round={round} words={play.words} onChangeLevel={() => setDialog('level')} />}
      >
        <div class="reverse-note">
          <Note
            round={round}
            remark={isPlaying && remark ? { ...remark, ...(isTaughtNow && { action: offer }) } : undefined}
          >
            <Briefing
              rule={round.rule}
              lesson={round.moves.length === 0 ? lessons[0] : undefined}
              offer={offer}
            />
          </Note>
        </div>
        <div class="play-tools reverse-tools">
          <button
            type="button"
            class="button level"
            aria-haspopup="dialog"
            onClick={() => setDialog('level')}
          >
            {level}
            <span class="unseen"> level</span>
            <Icon path="m7 10 5 5 5-5" />
          </button>
          <button
            type="button"
            class="button"
            disabled={rowToUndo(round) === undefined}
            onClick={reversing.undo}
          >
            Undo
          </button>
          <button type="button" class="button" onClick={(tap) => isSecondTap(tap) || reversing.hint()}>
            Hint
          </button>
          <button type="button" class="button" onClick={() => setDialog('give-up')}>
            Give up
          </button>
          <Clock reversing={reversing} isRunning={isPlaying} />
        </div>
        <ReverseKeyboard reversing={reversing} />
      </PlayScreen>
      {dialog === 'level' && (
        <LevelDialog
          round={round}
          onWarmUp={isPlaying ? () => onWarmUp([round.rule]) : undefined}
          onClose={close}
        />
      )}
      {dialog === 'give-up' && isPlaying && <GiveUpDialog onGiveUp={reversing.giveUp} onClose={close} />}
    </>
  )
}

/** What stands under the board when there is nothing to remark on: the task and its rule, or a newcomer's offer. */
function Briefing({ rule, lesson, offer }: { rule: Rule; lesson: Rule | undefined; offer: VNode }): VNode {
  if (!lesson) {
    return (
      <>
        {TASK}{' '}
        <span class="rule-line">
          <b>{RULE_NAMES[rule]}:</b> {RULE_LINES[rule]}
        </span>
      </>
    )
  }
  return (
    <span class="warm-up-offer">
      <span>
        <b>New to {lesson === 'free' ? 'Reverse' : RULE_NAMES[rule]}?</b> {lesson === 'free' && TASK}{' '}
        {rule !== 'free' && (lesson === 'free' ? RULE_CATCHES : RULE_LINES)[rule]}
      </span>
      {offer}
    </span>
  )
}

function GiveUpDialog({ onGiveUp, onClose }: Record<'onGiveUp' | 'onClose', () => void>): VNode {
  return (
    <Dialog title="Give up?" onClose={onClose}>
      <p>
        You will see a solution, and the round counts as a loss. A solve with hints still counts as a win.
      </p>
      <div class="actions">
        <button type="button" class="button" onClick={onClose}>
          Keep playing
        </button>
        <button
          type="button"
          class="button primary"
          data-final
          onClick={() => {
            onClose()
            onGiveUp()
          }}
        >
          Give up and see a solution
        </button>
      </div>
    </Dialog>
  )
}
