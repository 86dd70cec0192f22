import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { Rule } from '../../core/rules.ts'
import { changeSettings } from '../../platform/settings.ts'
import { skipPractice } from '../../play/practice.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { RuleChoice } from './RuleChoice.tsx'

interface Props {
  readonly rule: Rule
  /** Called once the next Practice round to be opened is a new one, of the chosen level. */
  readonly onChosen: () => void
  readonly onClose: () => void
}

export function LevelDialog({ rule, onChosen, onClose }: Props): VNode {
  const [level, setLevel] = useState(rule)
  const start = async (): Promise<void> => {
    changeSettings({ reverseLevel: level })
    await skipPractice('reverse')
    onClose()
    onChosen()
  }
  return (
    <Dialog title="Practice" onClose={onClose}>
      <RuleChoice legend="Level" rule={level} onChange={setLevel} />
      <button type="button" class="button primary" onClick={start}>
        New puzzle
      </button>
    </Dialog>
  )
}
