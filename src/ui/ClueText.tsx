import type { VNode } from 'preact'
import { reasonFor } from '../core/reason.ts'
import type { Clues, Row } from '../core/score.ts'
import { text } from '../text/text.ts'
import { ClueChip } from './Icon.tsx'
import './ClueText.css'

/** A tile's clue by name, and the reason for it. */
export function ClueReason({ row, position }: { row: Row; position: number }): VNode {
  const clue = row.clues[position] ?? 'absent'
  return (
    <>
      <ClueChip clue={clue} /> <b>{text.play.note.clue(clue)}</b>{' '}
      {text.rules.reason(reasonFor(row, position))}
    </>
  )
}

/** A row's clues, at the size of the text around them. */
export function ClueStrip({ clues }: { clues: Clues }): VNode {
  return (
    <>
      <span class="clue-strip">
        {clues.map((clue, position) => (
          <ClueChip key={position} clue={clue} />
        ))}
      </span>
      <span class="unseen">{text.play.board.clues(clues)}</span>
    </>
  )
}
