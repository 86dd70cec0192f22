import type { VNode } from 'preact'
import { CLUE_NAMES } from '../core/clue-names.ts'
import { reasonFor } from '../core/reason.ts'
import type { Rule } from '../core/rules.ts'
import { CLUES, type Row } from '../core/score.ts'
import { ClueChip } from './Icon.tsx'
import { Symbols } from './Symbols.tsx'
import { RULE_NAMES, reasonText } from './wording.ts'
import './ClueText.css'
import type { Clues } from '../core/score.ts'

/** The lines that stand in for a tutorial. */
export function Legend({
  isNew,
  namesClues,
  rule,
}: {
  isNew: boolean
  namesClues: boolean
  rule: Rule
}): VNode {
  return (
    <>
      {namesClues && (
        <span class="legend">
          {[...CLUES].reverse().map((clue) => (
            <span key={clue}>
              <ClueChip clue={clue} /> {CLUE_NAMES[clue]}{' '}
            </span>
          ))}
          <Symbols>× means not in the word, or no copy left. </Symbols>
        </span>
      )}
      <span key={isNew}>
        {rule !== 'free' && `${RULE_NAMES[rule]} rule. `}
        {isNew ? 'Find the word in six guesses.' : 'Tap a tile to ask why.'}
      </span>
    </>
  )
}

/** A tile's clue by name, and the reason for it. */
export function ClueReason({ row, position }: { row: Row; position: number }): VNode {
  const clue = row.clues[position] ?? 'absent'
  return (
    <>
      <ClueChip clue={clue} /> <b>{CLUE_NAMES[clue]}.</b> {reasonText(reasonFor(row, position))}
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
      <span class="unseen">{cluesText(clues)}.</span>
    </>
  )
}

export function cluesText(clues: Clues): string {
  return clues.map((clue) => CLUE_NAMES[clue].toLowerCase()).join(', ')
}
