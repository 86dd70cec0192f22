import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { eraseHistory } from '../../history/changes.ts'
import { forgetKept } from '../../platform/kept.ts'
import { history } from '../../play/history.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { ExportButtons } from './ExportButtons.tsx'
import { Feedback, type Said } from './Feedback.tsx'
import { unchangedText } from './fault-wording.ts'
import './backup.css'

export function EraseDialog({ onDone, onClose }: { onDone: () => void; onClose: () => void }): VNode {
  const [said, say] = useState<Said>()
  const erase = async (): Promise<void> => {
    const change = await eraseHistory(history)
    if (change.kind === 'failed') return say({ text: unchangedText(change.cause), isError: true })
    forgetKept()
    onDone()
  }
  return (
    <Dialog title="Erase everything?" onClose={onClose}>
      <p>Every round, streak and setting on this device will be gone. Only a backup can bring them back.</p>
      <ExportButtons name="Save a backup first" isPrimary />
      <Feedback said={said} />
      <div class="actions">
        <button type="button" class="button" onClick={onClose}>
          Cancel
        </button>
        <button type="button" class="button backup-danger" onClick={erase}>
          Yes, erase
        </button>
      </div>
    </Dialog>
  )
}
