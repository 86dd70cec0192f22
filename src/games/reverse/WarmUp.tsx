import { signal } from '@preact/signals'
import type { VNode } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { languageTraits } from '../../core/language/language.ts'
import { findClash } from '../../core/reverse-play.ts'
import { fillingOf, type ReverseRound, reverseStatus } from '../../core/reverse-round.ts'
import type { Rule } from '../../core/rules.ts'
import type { Word } from '../../core/word.ts'
import { keep } from '../../platform/kept.ts'
import { Note, type Remark } from '../../play/Note.tsx'
import { PlayScreen } from '../../play/PlayScreen.tsx'
import { draftName, type Play } from '../../play/session.ts'
import { text } from '../../text/text.ts'
import { lessonRound, lessonTasks } from './lessons.ts'
import { ReverseBoard } from './ReverseBoard.tsx'
import { ReverseKeyboard } from './ReverseKeyboard.tsx'
import { announcementOf, remarkOn } from './remark.tsx'
import { type Reversing, startReversing } from './reversing.ts'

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
    const round = signal(lessonRound(before.words.language, rule))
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
  const words = text.reverseWarmUp
  const onward = next ? words.next(next) : words.playPuzzle
  return (
    <PlayScreen
      round={before.round}
      onNewWord={reversing.startWord}
      refusal={topic?.kind === 'refusal' ? topic : undefined}
      name={{ title: words.title, detail: words.notSaved }}
      announcement={announcementOf(round, reversing.spoken.value)}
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
          {isDone ? onward : words.skip}
        </button>
      </div>
      <ReverseKeyboard reversing={reversing} />
    </PlayScreen>
  )
}

function teaching(reversing: Reversing): Remark {
  const round = reversing.round.value
  const row = reversing.pickedRow.value
  const { rule, puzzle } = round
  const { language } = reversing.words
  const words = text.reverseWarmUp
  if (reverseStatus(round) === 'won') return { role: 'status', content: <b>{words[rule].moral}</b> }
  const remark = remarkOn(reversing)
  if (!remark) return { role: 'status', content: <b>{lessonTasks(language, rule)[row] ?? words.anyRow}</b> }
  const example = languageTraits(language).warmUps[rule].rows[row] as Word
  // The player's other words may have ruled the example out.
  const fits = !findClash(rule, puzzle.answer, fillingOf(round), row, example)
  const content = [remark.content, fits && ` ${words.tryWord(example)}`]
  return remark.role === 'alert' ? { role: 'alert', content } : remark
}
