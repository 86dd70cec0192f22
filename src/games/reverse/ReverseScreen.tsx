import type { ComponentChildren, VNode } from 'preact'
import { useLayoutEffect, useMemo, useState } from 'preact/hooks'
import { rowToUndo } from '../../core/reverse-play.ts'
import { fillingOf, reverseStatus } from '../../core/reverse-round.ts'
import { LazyReportDialog } from '../../pages/report/LazyReportDialog.ts'
import type { Report } from '../../pages/report/report.ts'
import { lazy } from '../../play/lazy.tsx'
import { Note } from '../../play/Note.tsx'
import { PlayScreen } from '../../play/PlayScreen.tsx'
import type { Play } from '../../play/use-round.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { Icon } from '../../ui/Icon.tsx'
import { RULE_NAMES } from '../../ui/wording.ts'
import { LevelDialog } from './LevelDialog.tsx'
import { ReverseBoard } from './ReverseBoard.tsx'
import { ReverseKeyboard } from './ReverseKeyboard.tsx'
import { remarkOn } from './remark.tsx'
import { useHelp } from './use-help.ts'
import { useReverse } from './use-reverse.ts'
import { announcementOf, RULE_LINES } from './wording.ts'
import './ReverseScreen.css'

const ReverseResult = lazy(async () => (await import('./ReverseResult.tsx')).ReverseResult)

const PRACTICE = '#/reverse/practice'

/** The one screen on which Reverse is played, in all four modes. `children` is an offer above the note. */
export function ReverseScreen({
  children,
  ...play
}: Play<'reverse'> & { children?: ComponentChildren }): VNode {
  const reversing = useReverse(play)
  const help = useHelp(play, reversing)
  const { round, topic, cursor } = reversing
  const [dialog, setDialog] = useState<'give-up' | 'level'>()
  const [report, setReport] = useState<Report>()
  const isPlaying = reverseStatus(round) === 'playing'
  const isNearlyDone = fillingOf(round).filter((word) => !word).length === 1
  useLayoutEffect(() => void (isNearlyDone && ReverseResult.preload()), [isNearlyDone])

  const note = useMemo(
    () => (
      <Note round={round} remark={isPlaying ? remarkOn(reversing, setReport) : undefined}>
        Find words that earn these clues.{' '}
        <span class="rule-line">
          <b>{RULE_NAMES[round.rule]}:</b> {RULE_LINES[round.rule]}
        </span>
      </Note>
    ),
    [round, topic],
  )
  const close = (): void => setDialog(undefined)
  // A round reopened from history has a route of its own, which would only find it again.
  const openPractice = (): void => (location.hash === PRACTICE ? play.reopen() : location.assign(PRACTICE))

  return (
    <>
      <PlayScreen
        round={round}
        announcement={announcementOf(round, cursor.row)}
        board={<ReverseBoard reversing={reversing} />}
        result={<ReverseResult round={round} onChangeLevel={() => setDialog('level')} />}
      >
        {children && <div class="reverse-offer">{children}</div>}
        {note}
        <div class="play-tools reverse-tools">
          <button
            type="button"
            class="button"
            disabled={rowToUndo(round) === undefined}
            onClick={reversing.undo}
          >
            Undo
          </button>
          <button type="button" class="button" onClick={help.hint}>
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
        <ReverseKeyboard reversing={reversing} />
      </PlayScreen>
      {dialog === 'level' && <LevelDialog rule={round.rule} onChosen={openPractice} onClose={close} />}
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
                help.giveUp()
              }}
            >
              Give up and see a solution
            </button>
          </div>
        </Dialog>
      )}
      {report && <LazyReportDialog report={report} onClose={() => setReport(undefined)} />}
    </>
  )
}
