import type { VNode } from 'preact'
import { CLUE_NAMES } from '../../../core/clue-names.ts'
import { CLUES, type Clue } from '../../../core/score.ts'
import { settings } from '../../../platform/settings.ts'
import { ClueChip } from '../../../ui/Icon.tsx'
import './ClueKey.css'

const COLOURS: Record<Clue, string> = { correct: 'green', present: 'yellow', absent: 'grey' }
const CONTRAST_COLOURS: Record<Clue, string> = { correct: 'orange', present: 'blue', absent: 'grey' }

/** The three clues by symbol, name, and the colour that this player sees. */
export function ClueKey({ details }: { details?: Partial<Record<Clue, string>> }): VNode {
  const colours = settings.value.highContrast ? CONTRAST_COLOURS : COLOURS
  return (
    <div class="clue-key">
      {CLUES.toReversed().map((clue) => (
        <p key={clue}>
          <ClueChip clue={clue} />
          <span>
            <b>{CLUE_NAMES[clue]}</b> <span class="clue-colour quiet">({colours[clue]})</span>
            {details?.[clue] && <span class="clue-detail"> {details[clue]}</span>}
          </span>
        </p>
      ))}
    </div>
  )
}
