import type { VNode } from 'preact'
import type { Clues } from '../../core/score.ts'
import { ClueChip } from '../../ui/Icon.tsx'
import { cluesText } from './wording.ts'
import './ClueStrip.css'

/** A row's clues, at the size of the text around them. */
export function ClueStrip({ clues }: { clues: Clues }): VNode {
  return (
    <span class="clue-strip">
      {clues.map((clue, position) => (
        <ClueChip key={position} clue={clue} />
      ))}
      <span class="unseen">{cluesText(clues)}.</span>
    </span>
  )
}
