import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { eraseHistory } from '../../history/whole.ts'
import { parseSettings, settings } from '../../platform/settings.ts'
import { STORAGE_PREFIX } from '../../platform/web-storage.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { ExportButtons } from './ExportButtons.tsx'
import { Feedback, type Said } from './Feedback.tsx'
import { unchangedText } from './fault-wording.ts'
import { lastBackup } from './notes.ts'
import './backup.css'

/** Settings, notes and half-typed letters. Other apps on the same origin keep theirs. */
function eraseWebStorage(): void {
  try {
    for (const area of [localStorage, sessionStorage]) {
      for (const name of Object.keys(area)) if (name.startsWith(STORAGE_PREFIX)) area.removeItem(name)
    }
  } catch {
    // Blocked storage holds nothing to erase.
  }
  settings.set(parseSettings({}))
  lastBackup.set(undefined)
}

export function EraseDialog({ onDone, onClose }: { onDone: () => void; onClose: () => void }): VNode {
  const [said, say] = useState<Said>()
  const erase = async (): Promise<void> => {
    const change = await eraseHistory(Date.now())
    if (change.kind === 'failed') return say({ text: unchangedText(change.cause), isError: true })
    eraseWebStorage()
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
