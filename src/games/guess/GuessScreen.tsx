import type { VNode } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import { type GuessRound, guessStatus, MAX_GUESSES, rowsOf } from '../../core/guess-round.ts'
import { bestClues, type Row } from '../../core/score.ts'
import { LazyReportDialog } from '../../pages/report/LazyReportDialog.ts'
import type { Report } from '../../pages/report/report.ts'
import { buzz } from '../../platform/haptics.ts'
import { lazy } from '../../play/lazy.tsx'
import { Note } from '../../play/Note.tsx'
import { PlayScreen } from '../../play/PlayScreen.tsx'
import type { Play } from '../../play/use-round.ts'
import { Legend } from '../../ui/ClueText.tsx'
import { Keyboard } from '../../ui/Keyboard.tsx'
import { counted, rowText } from '../../ui/wording.ts'
import { isAccepted } from '../../words/accepted.ts'
import { GuessBoard } from './GuessBoard.tsx'
import { remarkOn } from './remark.tsx'
import { useGuess } from './use-guess.ts'

export const GuessResult = lazy(async () => (await import('./GuessResult.tsx')).GuessResult)
const PracticeHelp = lazy(async () => (await import('./coach/PracticeHelp.tsx')).PracticeHelp)

/** The one screen on which Guess is played, in all four modes. */
export function GuessScreen(play: Play<'guess'>): VNode {
  const guessing = useGuess(play)
  const { round, topic } = guessing
  const [report, setReport] = useState<Report>()
  const { rows, status, clues, announcement } = useMemo(() => {
    const rows = rowsOf(round)
    return { rows, status: guessStatus(round), clues: bestClues(rows), announcement: newsOf(round, rows) }
  }, [round])
  const remark = useMemo(() => topic && remarkOn(topic, round, rows, setReport), [topic, round])

  const note = useMemo(() => {
    const isUnlisted = round.origin.mode === 'custom' && rows.length === 0 && !isAccepted(round.puzzle.answer)
    return (
      <Note round={round} remark={status === 'playing' ? remark : undefined}>
        {isUnlisted ? (
          <b>This secret word is not in the word list. It may be a name, or slang.</b>
        ) : (
          <Legend isNew={rows.length === 0} rule={round.rule} />
        )}
      </Note>
    )
  }, [round, remark])

  return (
    <>
      <PlayScreen
        round={round}
        announcement={announcement}
        board={<GuessBoard guessing={guessing} rows={rows} status={status} />}
        result={<GuessResult round={round} remark={remark} />}
      >
        {note}
        {round.origin.mode === 'practice' && (
          <div class="play-tools">
            <PracticeHelp round={round} onHelp={guessing.help} />
          </div>
        )}
        <Keyboard clues={clues} onKey={guessing.press} onTouch={() => buzz('key')} />
      </PlayScreen>
      {report && <LazyReportDialog report={report} onClose={() => setReport(undefined)} />}
    </>
  )
}

function newsOf(round: GuessRound, rows: readonly Row[]): string {
  const last = rows.at(-1)
  if (!last) return ''
  const outcome = {
    playing: `${counted(MAX_GUESSES - rows.length, 'guess', 'guesses')} left.`,
    won: `Solved in ${rows.length}.`,
    lost: `No guesses left. The word was ${round.puzzle.answer.toUpperCase()}.`,
  }
  return `${rowText(last, rows.length - 1)} ${outcome[guessStatus(round)]}`
}
