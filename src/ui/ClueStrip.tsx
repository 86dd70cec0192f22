import type { VNode } from 'preact'
import { CLUE_NAMES } from '../core/clue-names.ts'
import type { Clues } from '../core/score.ts'
import { ClueChip } from './Icon.tsx'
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

export function cluesText(clues: Clues): string {
  return clues.map((clue) => CLUE_NAMES[clue].toLowerCase()).join(', ')
}
