import type { VNode } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import { groupsOf } from '../core/groups.ts'
import { type GuessRound, guessStatus, type Help, helpsOf } from '../core/guess-round.ts'
import { playedRound } from '../core/played-round.ts'
import { packOf } from '../core/word-pack.ts'
import { useJob } from '../play/use-job.ts'
import { text } from '../text/text.ts'
import { Dialog } from '../ui/Dialog.tsx'
import { News } from '../ui/Live.tsx'
import { fellThroughDialog } from '../ui/second-tap.ts'
import { GroupStrip } from './review/Groups.tsx'
import { WordList } from './review/WordList.tsx'
import './PracticeHelp.css'

interface Props {
  readonly round: GuessRound
  readonly onHelp: (help: Help) => void
}

/** Words left stays on once asked for; a hint lasts for its row. Both are moves, so they survive a reload. */
export function PracticeHelp({ round, onHelp }: Props): VNode {
  const t = text.coach.practice
  const [opened, setOpened] = useState<Help>()
  const played = useMemo(() => playedRound(round), [round])
  const isPlaying = guessStatus(round) === 'playing'
  const countsWords = isPlaying && helpsOf(round).includes('words-left')
  const lastMove = round.moves.findLast((move) => move.kind === 'guess' || move.help === 'hint')
  const wantsHint = isPlaying && lastMove?.kind === 'help'

  const pack = packOf(played)
  const leftJob = useJob('wordsLeft', countsWords ? played : undefined, pack)
  const hintJob = useJob('hintGuess', wantsHint ? { rows: played.rows, rule: played.rule } : undefined, pack)
  const left = leftJob.kind === 'done' ? leftJob.result : undefined
  const advice = hintJob.kind === 'done' && hintJob.result.kind === 'words' ? hintJob.result : undefined
  const hint = advice?.suggestions[0]

  const leftText = left && t.left(left.words.length)
  const tryText = hint && t.try(hint.word)
  const waitingText = (kind: typeof leftJob.kind, idle: string): string =>
    kind === 'idle' ? idle : kind === 'running' ? t.thinking : t.unavailable
  const close = (): void => setOpened(undefined)
  const take = (help: Help, tap: MouseEvent): void => {
    if (!fellThroughDialog(tap)) onHelp(help)
  }
  return (
    <div class="practice-help">
      <button
        type="button"
        class="button plain"
        data-shown={countsWords}
        onClick={(tap) => (countsWords ? left && setOpened('words-left') : take('words-left', tap))}
      >
        {leftText ?? waitingText(leftJob.kind, t.wordsLeft)}
      </button>
      <button
        type="button"
        class="button plain"
        data-shown={wantsHint}
        onClick={(tap) => (wantsHint ? hint && setOpened('hint') : take('hint', tap))}
      >
        {tryText ?? waitingText(hintJob.kind, t.hint)}
      </button>
      <News class="unseen">{[leftText, tryText].filter(Boolean).join('. ')}</News>
      {opened === 'words-left' && left && leftText && (
        <Dialog title={leftText} onClose={close}>
          <p class="quiet">{t.aboutWordsLeft}</p>
          <WordList label={t.wordsLeft} words={left.words} neverSuggested={left.hidden} />
        </Dialog>
      )}
      {opened === 'hint' && hint && (
        <Dialog title={t.why(hint.word)} onClose={close}>
          {advice.likely.length > 1 && <GroupStrip groups={groupsOf(hint.word, advice.likely)} />}
          <p>{text.solver.whyHint(hint, advice.playedFor)}</p>
        </Dialog>
      )}
    </div>
  )
}
