import { signal } from '@preact/signals'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { newReverseRound } from '../../core/reverse-play.ts'
import { reverseStatus } from '../../core/reverse-round.ts'
import { score } from '../../core/score.ts'
import type { Word } from '../../core/word.ts'
import { buzz } from '../../platform/haptics.ts'
import { Note } from '../../play/Note.tsx'
import { PlayScreen } from '../../play/PlayScreen.tsx'
import type { Play } from '../../play/session.ts'
import { Keyboard } from '../../ui/Keyboard.tsx'
import { ReverseBoard } from './ReverseBoard.tsx'
import { remarkOn } from './remark.tsx'
import { useReversing } from './reversing.ts'
import { announcementOf } from './wording.ts'

/** A teaching word, so it is never a Daily's. */
const ANSWER = 'house' as Word

const LESSONS = [
  {
    example: 'train',
    text: 'The answer is HOUSE. These five tiles need a word with none of its letters, such as TRAIN.',
  },
  {
    example: 'funny',
    text: 'The second tile needs a letter of HOUSE from a different place: H, U, S or E. FUNNY is one way.',
  },
  {
    example: 'mouse',
    text: 'Faint letters are in their right place. Type just a first letter that makes a word, then Enter.',
  },
]

const FINISHED =
  'That is Reverse: any words that earn the clues are right, and you can fill the rows in any order.'

const WARM_UP = newReverseRound(
  { mode: 'practice', id: 'warm-up' },
  { answer: ANSWER, rows: LESSONS.map(({ example }) => score(example as Word, ANSWER)), guesses: [] },
  'free',
)

/** Three guided rows, played like any round but never saved. `before` is the real round, which waits. */
export function WarmUp({ before, onEnd }: { before: Play<'reverse'>; onEnd: () => void }): VNode {
  const [played] = useState(() => signal(WARM_UP))
  const reversing = useReversing({
    round: played,
    words: before.words,
    commit(next) {
      played.value = next
    },
  })
  const round = played.value
  const topic = reversing.topic.value
  const isDone = reverseStatus(round) === 'won'
  const lesson = isDone ? FINISHED : LESSONS[reversing.cursor.value.row]?.text
  return (
    <PlayScreen
      round={before.round}
      refusal={topic?.kind === 'refusal' ? topic : undefined}
      name={{ title: 'Warm-up', detail: 'Not saved' }}
      announcement={announcementOf(round, reversing.cursor.value.row)}
      board={<ReverseBoard reversing={reversing} isWarmUp />}
      result={null}
    >
      <Note round={round} remark={remarkOn(reversing) ?? { role: 'status', content: <b>{lesson}</b> }}>
        {null}
      </Note>
      <div class="play-tools warm-up-tools">
        <button type="button" class={isDone ? 'button primary' : 'button plain'} onClick={onEnd}>
          {isDone ? 'Play the puzzle' : 'Skip the warm-up'}
        </button>
      </div>
      <Keyboard dimmed={reversing.barred} onKey={reversing.press} onTouch={() => buzz('key')} />
    </PlayScreen>
  )
}
