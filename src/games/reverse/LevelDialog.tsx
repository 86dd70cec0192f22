import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { Rule } from '../../core/rules.ts'
import { changeSettings } from '../../platform/settings.ts'
import { skipPractice } from '../../play/find-round.ts'
import { history } from '../../play/history.ts'
import { practiceHref } from '../../play/routes.ts'
import { goTo } from '../../play/visit.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { RuleChoice } from './RuleChoice.tsx'

export function LevelDialog({ rule, onClose }: { rule: Rule; onClose: () => void }): VNode {
  const [level, setLevel] = useState(rule)
  const start = async (): Promise<void> => {
    changeSettings({ reverseLevel: level })
    await skipPractice(history, 'reverse')
    goTo(practiceHref('reverse'))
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
