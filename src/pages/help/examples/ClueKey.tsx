import type { VNode } from 'preact'
import { CLUES, type Clue } from '../../../core/score.ts'
import { settings } from '../../../platform/settings.ts'
import { text } from '../../../text/text.ts'
import { ClueChip } from '../../../ui/Icon.tsx'
import './ClueKey.css'

/** The three clues by symbol, name, and the colour that this player sees. */
export function ClueKey({ details }: { details?: Partial<Record<Clue, string>> }): VNode {
  const { colours, contrastColours } = text.help.examples
  const seen = settings.value.highContrast ? contrastColours : colours
  return (
    <div class="clue-key">
      {CLUES.toReversed().map((clue) => (
        <p key={clue}>
          <ClueChip clue={clue} />
          <span>
            <b>{text.names.clue[clue]}</b> <span class="clue-colour quiet">{seen[clue]}</span>
            {details?.[clue] && <span class="clue-detail"> {details[clue]}</span>}
          </span>
        </p>
      ))}
    </div>
  )
}
