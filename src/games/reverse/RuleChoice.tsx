import type { VNode } from 'preact'
import type { Rule } from '../../core/rules.ts'
import { Choice } from '../../ui/Choice.tsx'
import { RULE_NAMES } from '../../ui/wording.ts'
import { RULE_LINES } from './wording.ts'

interface Props {
  readonly legend: string
  readonly rule: Rule
  readonly onChange: (rule: Rule) => void
}

export function RuleChoice({ legend, rule, onChange }: Props): VNode {
  return (
    <div class="field">
      <Choice legend={legend} options={RULE_NAMES} value={rule} onChange={onChange} />
      <p class="quiet small">{RULE_LINES[rule]}</p>
    </div>
  )
}
