import type { VNode } from 'preact'
import { fillingOf } from '../../core/reverse-round.ts'
import { scoredRow } from '../../core/score.ts'
import type { Report } from '../../pages/report/report.ts'
import type { Remark } from '../../play/Note.tsx'
import { ClueReason, ClueStrip } from '../../ui/ClueText.tsx'
import { FlagIcon } from '../../ui/Icon.tsx'
import { refusalText } from '../../ui/wording.ts'
import type { Reversing } from './use-reverse.ts'
import { clashText, hintText, mismatchText } from './wording.ts'

const sideButton = (label: string, onClick: () => void): VNode => (
  <button type="button" class="button plain" onClick={onClick}>
    {label}
  </button>
)

export function remarkOn(reversing: Reversing, onReport?: (report: Report) => void): Remark | undefined {
  const { round, rows, topic } = reversing
  const { answer } = round.puzzle
  if (!topic) return undefined
  if (topic.kind === 'trouble') return { role: 'alert', content: topic.text }
  if (topic.kind === 'hint')
    return { role: 'status', content: <b>{hintText(topic.advice, fillingOf(round))}</b> }
  if (topic.kind === 'tile') {
    const word = fillingOf(round)[topic.row]
    return (
      word && {
        role: 'status',
        content: <ClueReason row={scoredRow(word, answer)} position={topic.position} />,
        action: sideButton('Clear row', reversing.clear),
      }
    )
  }

  const { refusal } = topic
  switch (refusal.kind) {
    case 'incomplete':
      return { role: 'alert', content: refusalText(refusal) }
    case 'not-accepted':
      return {
        role: 'alert',
        content: refusalText(refusal),
        action:
          onReport && sideButton('Report it', () => onReport({ kind: 'missing-word', word: refusal.word })),
      }
    case 'clash':
      return {
        role: 'alert',
        content: clashText(
          refusal,
          rows.map((letters) => letters.join('')),
        ),
      }
    case 'wrong-clues':
      return {
        role: 'alert',
        content: (
          <>
            No fit: {refusal.word.toUpperCase()} earns <ClueStrip clues={refusal.earned} />{' '}
            <span class="mismatch">
              {mismatchText(refusal.word, answer, refusal.earned, round.puzzle.rows[topic.row] ?? [])}
            </span>
          </>
        ),
        action: onReport && (
          <button
            type="button"
            class="button plain"
            aria-label="Report a scoring error"
            onClick={() => onReport({ kind: 'scoring', round, row: topic.row, entry: refusal.word })}
          >
            <FlagIcon />
          </button>
        ),
      }
  }
}
