import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { rowToUndo } from '../../core/reverse-play.ts'
import { reverseStatus } from '../../core/reverse-round.ts'
import type { Rule } from '../../core/rules.ts'
import { Note } from '../../play/Note.tsx'
import { PlayScreen } from '../../play/PlayScreen.tsx'
import type { Play } from '../../play/session.ts'
import { text } from '../../text/text.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { Icon } from '../../ui/Icon.tsx'
import { isSecondTap } from '../../ui/second-tap.ts'
import { Clock } from './Clock.tsx'
import { friendsRoundName } from './friends-grid.ts'
import { LevelDialog } from './LevelDialog.tsx'
import { ReverseBoard } from './ReverseBoard.tsx'
import { ReverseKeyboard } from './ReverseKeyboard.tsx'
import { ReverseResult } from './ReverseResult.tsx'
import { announcementOf, remarkOn, useDeadEnd } from './remark.tsx'
import { useReversing } from './reversing.ts'
import { useLessonsDue } from './taught.ts'
import { Worksheet } from './Worksheet.tsx'
import './ReverseScreen.css'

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

  const canUndo = rowToUndo(round) !== undefined
  const close = (): void => setDialog(undefined)
  const isAboutDeadEnd = topic?.kind === 'hint' && topic.advice.hint.step === 'check'
  const remark = (isAboutDeadEnd && deadEnd?.remark) || remarkOn(reversing) || deadEnd?.remark
  const { tools } = text.reverse
  const lessons = useLessonsDue(round)
  const offer = (
    <button type="button" class="button plain" onClick={() => onWarmUp(lessons)}>
      {text.reverseWarmUp.offer}
    </button>
  )
  // The warm-up is offered again when the rule has just refused a word.
  const isTaughtNow = lessons.length > 0 && topic?.kind === 'refusal' && topic.refusal.kind === 'clash'

  return (
    <>
      <PlayScreen
        round={play.round}
        name={friendsRoundName(round)}
        announcement={announcementOf(round, reversing.spoken.value)}
        onNewWord={reversing.startWord}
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
            aria-label={tools.level(round.rule)}
            onClick={() => setDialog('level')}
          >
            {text.names.rule[round.rule]}
            <Icon path="m7 10 5 5 5-5" />
          </button>
          <button type="button" class="button" disabled={!canUndo} onClick={reversing.undo}>
            {tools.undo}
          </button>
          <button type="button" class="button" onClick={(tap) => isSecondTap(tap) || reversing.hint()}>
            {tools.hint}
          </button>
          <button type="button" class="button" onClick={() => setDialog('give-up')}>
            {tools.giveUp}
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
  const { task, namedRule, ruleLine } = text.reverse
  const { newToReverse, newToRule, gist } = text.reverseWarmUp
  if (!lesson) {
    return (
      <>
        {task} <span class="rule-line">{namedRule(rule)}</span>
      </>
    )
  }
  return (
    <span class="warm-up-offer">
      <span>
        <b>{lesson === 'free' ? newToReverse : newToRule(rule)}</b> {lesson === 'free' && task}{' '}
        {rule !== 'free' && (lesson === 'free' ? gist : ruleLine)[rule]}
      </span>
      {offer}
    </span>
  )
}

function GiveUpDialog({ onGiveUp, onClose }: Record<'onGiveUp' | 'onClose', () => void>): VNode {
  const words = text.reverse.givingUp
  const confirm = (): void => {
    onClose()
    onGiveUp()
  }
  return (
    <Dialog title={words.title} onClose={onClose}>
      <p>{words.warning}</p>
      <div class="actions">
        <button type="button" class="button" onClick={onClose}>
          {words.cancel}
        </button>
        <button type="button" class="button primary" data-final onClick={confirm}>
          {words.confirm}
        </button>
      </div>
    </Dialog>
  )
}
