import type { VNode } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import { groupsOf } from '../../../core/groups.ts'
import { type GuessRound, guessStatus, type Help, helpsOf } from '../../../core/guess-round.ts'
import type { Word } from '../../../core/word.ts'
import { useJob } from '../../../play/use-job.ts'
import { Dialog } from '../../../ui/Dialog.tsx'
import { counted } from '../../../ui/wording.ts'
import type { Suggestion } from '../../../worker/guess-jobs.ts'
import { GroupStrip, groupsText } from './Groups.tsx'
import { playedRound } from './played-round.ts'
import { WordList } from './WordList.tsx'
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

  const leftJob = useJob('answersLeft', countsWords ? played : undefined)
  const hintJob = useJob('hintGuess', wantsHint ? { rows: played.rows, rule: played.rule } : undefined)
  const left = leftJob.kind === 'done' ? leftJob.result.at(-1) : undefined
  const advice = hintJob.kind === 'done' && hintJob.result.kind === 'words' ? hintJob.result : undefined
  const hint = advice?.suggestions[0]

  const leftText = left && `${counted(left.length, 'word')} left`
  const hintText = hint && `Try ${hint.word.toUpperCase()}`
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
        data-once={wantsHint ? undefined : ''}
        onClick={() => (wantsHint ? hint && setOpened('hint') : onHelp('hint'))}
      >
        {hintText ?? waitingText(hintJob.kind, 'Hint')}
      </button>
      <p class="unseen" role="status">
        {[leftText, hintText].filter(Boolean).join('. ')}
      </p>
      {opened === 'words-left' && left && leftText && (
        <Dialog title={leftText} onClose={close}>
          <p class="quiet">The answers that fit your clues, commonest first.</p>
          <WordList label="Words left" words={left} />
        </Dialog>
      )}
      {opened === 'hint' && hint && (
        <Dialog title={`Why ${hint.word.toUpperCase()}?`} onClose={close}>
          <HintReason hint={hint} answers={advice.likely} />
        </Dialog>
      )}
    </div>
  )
}

function HintReason({ hint, answers }: { hint: Suggestion; answers: readonly Word[] }): VNode {
  if (answers.length === 1) return <p>It is the only answer that fits your clues.</p>
  const groups = groupsOf(hint.word, answers)
  return (
    <>
      <GroupStrip groups={groups} />
      <p>
        Its clues will split the words left into {groupsText(groups)}.{' '}
        {answers.includes(hint.word)
          ? 'It could also be the answer.'
          : 'It is not the answer, but it finds out the most.'}
      </p>
    </>
  )
}
