import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { Group } from '../../core/groups.ts'
import type { Word } from '../../core/word.ts'
import { text } from '../../text/text.ts'
import { ClueStrip } from '../../ui/ClueText.tsx'
import { WordList } from './WordList.tsx'
import './Groups.css'

const GROUPS_AT_A_TIME = 8

/** The words left as one strip, cut where the guess tells them apart: the finer, the better. */
export function GroupStrip({ groups, answer }: { groups: readonly Group[]; answer?: Word }): VNode {
  let start = 0
  const total = groups.reduce((sum, { answers }) => sum + answers.length, 0)
  const pieces = groups.map(({ answers }) => {
    const width = (100 * answers.length) / total
    start += width
    return (
      <rect
        key={answers[0]}
        class={answer && answers.includes(answer) ? 'holds-answer' : undefined}
        x={start - width}
        width={width - Math.min(0.7, width / 2.5)}
        height="1"
      />
    )
  })
  return (
    <svg class="group-strip" viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true">
      {pieces}
    </svg>
  )
}

export function ClueGroups({ groups, hidden }: { groups: readonly Group[]; hidden: readonly Word[] }): VNode {
  const t = text.coach.review.detail
  const [limit, setLimit] = useState(GROUPS_AT_A_TIME)
  return (
    <>
      {groups.slice(0, limit).map(({ clues, answers }) => (
        <div key={clues.join()} class="clue-group">
          <p>
            <ClueStrip clues={clues} />
            <span class="quiet">{t.groupSize(answers.length)}</span>
          </p>
          <WordList label={t.groupList} words={answers} neverSuggested={hidden} />
        </div>
      ))}
      {groups.length > limit && (
        <button type="button" class="button" onClick={() => setLimit(limit + 2 * GROUPS_AT_A_TIME)}>
          {t.smallerGroups(groups.length - limit)}
        </button>
      )}
    </>
  )
}
