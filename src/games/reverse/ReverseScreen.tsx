import { useComputed } from '@preact/signals'
import type { ComponentChildren, VNode } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { rowToUndo } from '../../core/reverse-play.ts'
import { fillingOf, reverseStatus } from '../../core/reverse-round.ts'
import { buzz } from '../../platform/haptics.ts'
import { lazy } from '../../play/lazy.tsx'
import { Note } from '../../play/Note.tsx'
import { PlayScreen } from '../../play/PlayScreen.tsx'
import type { Play } from '../../play/session.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { Icon } from '../../ui/Icon.tsx'
import { Keyboard } from '../../ui/Keyboard.tsx'
import { RULE_NAMES } from '../../ui/wording.ts'
import { LevelDialog } from './LevelDialog.tsx'
import { ReverseBoard } from './ReverseBoard.tsx'
import { remarkOn } from './remark.tsx'
import { useReversing } from './reversing.ts'
import { announcementOf, RULE_LINES } from './wording.ts'
import './ReverseScreen.css'

const ReverseResult = lazy(async () => (await import('./ReverseResult.tsx')).ReverseResult)

/** The one screen on which Reverse is played, in all four modes. `children` is an offer above the note. */
export function ReverseScreen({
  play,
  children,
}: {
  play: Play<'reverse'>
  children?: ComponentChildren
}): VNode {
  const reversing = useReversing(play)
  const round = play.round.value
  const topic = reversing.topic.value
  const pickedRow = useComputed(() => reversing.cursor.value.row).value
  const [dialog, setDialog] = useState<'give-up' | 'level'>()
  const isPlaying = reverseStatus(round) === 'playing'
  const isNearlyDone = fillingOf(round).filter((word) => !word).length === 1
  useLayoutEffect(() => void (isNearlyDone && ReverseResult.preload()), [isNearlyDone])

  const close = (): void => setDialog(undefined)

  return (
    <>
      <PlayScreen
        round={play.round}
        announcement={announcementOf(round, pickedRow)}
        refusal={topic?.kind === 'refusal' ? topic : undefined}
        board={<ReverseBoard reversing={reversing} />}
        result={<ReverseResult round={round} words={play.words} onChangeLevel={() => setDialog('level')} />}
      >
        {children && <div class="reverse-offer">{children}</div>}
        <Note round={round} remark={isPlaying ? remarkOn(reversing) : undefined}>
          Find words that earn these clues.{' '}
          <span class="rule-line">
            <b>{RULE_NAMES[round.rule]}:</b> {RULE_LINES[round.rule]}
          </span>
        </Note>
        <div class="play-tools reverse-tools">
          <button
            type="button"
            class="button"
            disabled={rowToUndo(round) === undefined}
            onClick={reversing.undo}
          >
            Undo
          </button>
          <button type="button" class="button" data-once onClick={reversing.hint}>
            Hint
          </button>
          <button type="button" class="button" onClick={() => setDialog('give-up')}>
            Give up
          </button>
          {round.origin.mode === 'practice' && (
            <button type="button" class="button" onClick={() => setDialog('level')}>
              Level <Icon path="m7 10 5 5 5-5" />
            </button>
          )}
        </div>
        <Keyboard dimmed={reversing.barred} onKey={reversing.press} onTouch={() => buzz('key')} />
      </PlayScreen>
      {dialog === 'level' && <LevelDialog rule={round.rule} onClose={close} />}
      {dialog === 'give-up' && isPlaying && (
        <Dialog title="Give up?" onClose={close}>
          <p>
            You will see a solution, and the round counts as a loss. A solve with hints still counts as a win.
          </p>
          <div class="actions">
            <button type="button" class="button" onClick={close}>
              Keep playing
            </button>
            <button
              type="button"
              class="button primary"
              onClick={() => {
                close()
                reversing.giveUp()
              }}
            >
              Give up and see a solution
            </button>
          </div>
        </Dialog>
      )}
    </>
  )
}
