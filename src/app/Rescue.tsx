import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { downloadBackup, exportedText } from '../pages/backup/export.ts'
import { text } from '../text/text.ts'
import { News } from '../ui/Live.tsx'

/** What a player can still do after a crash. */
export function Rescue(): VNode {
  const [said, setSaid] = useState('')
  return (
    <>
      <button type="button" class="button" onClick={() => location.reload()}>
        {text.faults.reload}
      </button>
      <button
        type="button"
        class="button"
        onClick={async () => setSaid(exportedText(await downloadBackup()))}
      >
        {text.faults.exportBackup}
      </button>
      <News>{said}</News>
    </>
  )
}
