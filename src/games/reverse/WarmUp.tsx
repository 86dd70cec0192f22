import { signal } from '@preact/signals'
import type { VNode } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { findClash } from '../../core/reverse-play.ts'
import { fillingOf, type ReverseRound, reverseStatus } from '../../core/reverse-round.ts'
import type { Rule } from '../../core/rules.ts'
import type { Word } from '../../core/word.ts'
import { keep } from '../../platform/kept.ts'
import { Note, type Remark } from '../../play/Note.tsx'
import { PlayScreen } from '../../play/PlayScreen.tsx'
import { draftName, type Play } from '../../play/session.ts'
import { RULE_NAMES } from '../../ui/wording.ts'
import { LESSONS, lessonRound } from './lessons.ts'
import { ReverseBoard } from './ReverseBoard.tsx'
import { ReverseKeyboard } from './ReverseKeyboard.tsx'
import { remarkOn } from './remark.tsx'
import { type Reversing, startReversing } from './reversing.ts'
import { announcementOf } from './wording.ts'

interface Props {
  readonly rule: Rule
  /** The warm-up that follows this one, if any does. */
  readonly next: Rule | undefined
  /** The real round, which waits. */
  readonly before: Play<'reverse'>
  readonly onEnd: (goesOn: boolean) => void
}

/** A few guided rows, played like any round but never saved. */
export function WarmUp({ rule, next, before, onEnd }: Props): VNode {
  const [reversing] = useState(() => {
    const round = signal(lessonRound(rule))
    const commit = (played: ReverseRound): void => {
      round.value = played
    }
    keep(draftName(round.peek()), '')
    return startReversing({ round, words: before.words, commit }, () => ({ at: 0, elapsed: 0 }))
  })
  const round = reversing.round.value
  const topic = reversing.topic.value
  useLayoutEffect(() => () => void keep(draftName(round), ''), [])
  const isDone = reverseStatus(round) === 'won'
  const onward = next ? `Next: the ${RULE_NAMES[next]} rule` : 'Play the puzzle'
  return (
    <PlayScreen
      round={before.round}
      refusal={topic?.kind === 'refusal' ? topic : undefined}
      name={{ title: 'Warm-up', detail: 'Not saved' }}
      announcement={announcementOf(round, reversing.news.value)}
      board={<ReverseBoard reversing={reversing} isWarmUp />}
      result={null}
    >
      <div class="reverse-note warm-up-note">
        <Note round={round} remark={teaching(reversing)}>
          {null}
        </Note>
      </div>
      <div class="play-tools warm-up-tools">
        <button
          type="button"
          class={isDone ? 'button primary' : 'button plain'}
          onClick={() => onEnd(isDone)}
        >
          {isDone ? onward : 'Skip the warm-up'}
        </button>
      </div>
      <ReverseKeyboard reversing={reversing} />
    </PlayScreen>
  )
}

function teaching(reversing: Reversing): Remark {
  const round = reversing.round.value
  const row = reversing.pickedRow.value
  const { steps, moral } = LESSONS[round.rule]
  if (reverseStatus(round) === 'won') return { role: 'status', content: <b>{moral}</b> }
  const remark = remarkOn(reversing)
  const example = steps[row]?.example.toUpperCase()
  // The player's other words may have ruled the example out.
  const fits =
    steps[row] &&
    !findClash(
      round.rule,
      round.puzzle.answer,
      fillingOf(round).with(row, undefined),
      row,
      steps[row].example as Word,
    )
  if (remark?.role === 'alert')
    return {
      role: 'alert',
      content: (
        <>
          {remark.content} {fits && `Try ${example}.`}
        </>
      ),
    }
  return (
    remark ?? { role: 'status', content: <b>{steps[row]?.task ?? 'Find a word that earns these clues.'}</b> }
  )
}
