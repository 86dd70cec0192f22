import type { VNode } from 'preact'
import { useRef, useState } from 'preact/hooks'
import { newReverseRound } from '../../core/reverse-play.ts'
import { type ReverseRound, reverseStatus } from '../../core/reverse-round.ts'
import { score } from '../../core/score.ts'
import type { Word } from '../../core/word.ts'
import { Note } from '../../play/Note.tsx'
import { PlayScreen } from '../../play/PlayScreen.tsx'
import { ReverseBoard } from './ReverseBoard.tsx'
import { ReverseKeyboard } from './ReverseKeyboard.tsx'
import { remarkOn } from './remark.tsx'
import { useReverse } from './use-reverse.ts'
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
export function WarmUp({ before, onEnd }: { before: ReverseRound; onEnd: () => void }): VNode {
  const [round, draw] = useState(WARM_UP)
  const latest = useRef(round)
  const commit = (next: ReverseRound): void => {
    latest.current = next
    draw(next)
  }
  const reversing = useReverse({ round, current: () => latest.current, commit })
  const isDone = reverseStatus(round) === 'won'
  const lesson = isDone ? FINISHED : LESSONS[reversing.cursor.row]?.text
  return (
    <PlayScreen
      round={before}
      name={{ title: 'Warm-up', detail: 'Not saved' }}
      announcement={announcementOf(round, reversing.cursor.row)}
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
      <ReverseKeyboard reversing={reversing} />
    </PlayScreen>
  )
}
