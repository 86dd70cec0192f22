import { fillingOf } from '../../core/reverse-round.ts'
import { scoredRow } from '../../core/score.ts'
import type { Remark } from '../../play/Note.tsx'
import { ReportButton } from '../../play/Report.tsx'
import { ClueReason, ClueStrip } from '../../ui/ClueText.tsx'
import { refusalText } from '../../ui/wording.ts'
import type { Reversing } from './reversing.ts'
import { clashText, hintText, mismatchText } from './wording.ts'

export function remarkOn(reversing: Reversing): Remark | undefined {
  const round = reversing.round.value
  const topic = reversing.topic.value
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
        action: (
          <button type="button" class="button plain" onClick={reversing.clear}>
            Clear row
          </button>
        ),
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
        action: (
          <ReportButton report={{ kind: 'missing-word', word: refusal.word }} isPlain>
            Report it
          </ReportButton>
        ),
      }
    case 'clash':
      return {
        role: 'alert',
        content: clashText(
          refusal,
          reversing.rows.value.map((letters) => letters.join('')),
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
        action: (
          <ReportButton
            report={{ kind: 'scoring', round, row: topic.row, entry: refusal.word }}
            label="Report a scoring error"
          />
        ),
      }
  }
}
