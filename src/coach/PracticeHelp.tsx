import type { VNode } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import { groupsOf } from '../core/groups.ts'
import { type GuessRound, guessStatus, type Help, helpsOf } from '../core/guess-round.ts'
import { playedRound } from '../core/played-round.ts'
import { packOf } from '../core/word-pack.ts'
import { useJob } from '../play/use-job.ts'
import { Dialog } from '../ui/Dialog.tsx'
import { counted } from '../ui/wording.ts'
import { hintText } from './review/advice-wording.ts'
import { GroupStrip } from './review/Groups.tsx'
import { WordList, withHidden } from './review/WordList.tsx'
import './PracticeHelp.css'

interface Props {
  readonly round: GuessRound
  readonly onHelp: (help: Help) => void
}

/** Words left stays on once asked for; a hint lasts for its row. Both are moves, so they survive a reload. */
export function PracticeHelp({ round, onHelp }: Props): VNode {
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

  const leftText = left && `${counted(left.words.length, 'word')} left`
  const tryText = hint && `Try ${hint.word.toUpperCase()}`
  const waitingText = (kind: typeof leftJob.kind, idle: string): string =>
    ({ idle, running: 'Thinking…', done: 'Not available', failed: 'Not available' })[kind]
  const close = (): void => setOpened(undefined)
  return (
    <div class="practice-help">
      <button
        type="button"
        class="button plain"
        data-shown={countsWords}
        onClick={() => (countsWords ? left && setOpened('words-left') : onHelp('words-left'))}
      >
        {leftText ?? waitingText(leftJob.kind, 'Words left')}
      </button>
      <button
        type="button"
        class="button plain"
        data-shown={wantsHint}
        onClick={() => (wantsHint ? hint && setOpened('hint') : onHelp('hint'))}
      >
        {tryText ?? waitingText(hintJob.kind, 'Hint')}
      </button>
      <p class="unseen" role="status">
        {[leftText, tryText].filter(Boolean).join('. ')}
      </p>
      {opened === 'words-left' && left && leftText && (
        <Dialog title={leftText} onClose={close}>
          <p class="quiet">
            The likely answers that fit your clues, commonest first. Rarer words may fit too.
          </p>
          <WordList label="Words left" {...withHidden(left.words, left.hidden)} />
        </Dialog>
      )}
      {opened === 'hint' && hint && (
        <Dialog title={`Why ${hint.word.toUpperCase()}?`} onClose={close}>
          {advice.likely.length > 1 && <GroupStrip groups={groupsOf(hint.word, advice.likely)} />}
          <p>{hintText(hint, advice)}</p>
        </Dialog>
      )}
    </div>
  )
}
