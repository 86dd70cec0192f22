import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { downloadBackup, exportedText } from '../pages/backup/export.ts'
import { News } from '../ui/Live.tsx'

/** What a player can still do after a crash. */
export function Rescue(): VNode {
  const [said, setSaid] = useState('')
  return (
    <>
      <button type="button" class="button" onClick={() => location.reload()}>
        Reload
      </button>
      <button
        type="button"
        class="button"
        onClick={async () => setSaid(exportedText(await downloadBackup()))}
      >
        Export backup
      </button>
      <News>{said}</News>
    </>
  )
}
