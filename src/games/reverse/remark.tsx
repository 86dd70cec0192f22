import type { VNode } from 'preact'
import { standingWarning } from '../../core/reverse-play.ts'
import { fillingOf, reverseStatus } from '../../core/reverse-round.ts'
import { scoredRow } from '../../core/score.ts'
import { packOf } from '../../core/word-pack.ts'
import type { Remark } from '../../play/Note.tsx'
import { ReportButton } from '../../play/Report.tsx'
import { useJob } from '../../play/use-job.ts'
import { ClueReason, ClueStrip } from '../../ui/ClueText.tsx'
import { refusalText } from '../../ui/wording.ts'
import type { Reversing } from './reversing.ts'
import { clashText, deadEndText, hintText, mismatchText } from './wording.ts'

const clearButton = (reversing: Reversing, rows: readonly number[]): VNode => (
  <button type="button" class="button plain" onClick={() => reversing.clear(rows)}>
    Clear {rows.length > 1 ? 'rows' : 'row'}
  </button>
)

/** A dead end that a hint named, for as long as the words that it spoke of still make it one. */
export function useDeadEnd(reversing: Reversing): { rows: readonly number[]; remark: Remark } | undefined {
  const round = reversing.round.value
  const { answer, rows } = round.puzzle
  const warning = reverseStatus(round) === 'playing' ? standingWarning(round) : undefined
  const job = useJob(
    'reverseStuck',
    warning && { answer, rows, rule: round.rule, filling: warning.filling },
    packOf(round.puzzle),
  )
  const stuck = job.kind === 'done' ? job.result : job.kind === 'running' ? job.previous : undefined
  if (!warning || !stuck) return undefined
  const content = <b>{deadEndText(warning.rows, stuck.stranded, warning.filling)}</b>
  return {
    rows: warning.rows,
    remark: { role: 'status', content, action: clearButton(reversing, warning.rows) },
  }
}

export function remarkOn(reversing: Reversing): Remark | undefined {
  const round = reversing.round.value
  const topic = reversing.topic.value
  const { answer } = round.puzzle
  if (!topic) return undefined
  if (topic.kind === 'trouble') return { role: 'alert', content: topic.text }
  if (topic.kind === 'moved')
    return {
      role: 'status',
      content: `${topic.word.toUpperCase()} earns the clues of row ${topic.row + 1}, so it went there. Tap a row to pick it.`,
    }
  if (topic.kind === 'hint')
    return { role: 'status', content: <b>{hintText(topic.advice, fillingOf(round))}</b> }
  if (topic.kind === 'tile') {
    const word = fillingOf(round)[topic.row]
    return (
      word && {
        role: 'status',
        content: <ClueReason row={scoredRow(word, answer)} position={topic.position} />,
        action: clearButton(reversing, [topic.row]),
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
          fillingOf(round).map((word, row) => (row === topic.row ? topic.entry : (word ?? ''))),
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
