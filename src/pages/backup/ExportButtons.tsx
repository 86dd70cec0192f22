import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { canShareBackup, downloadBackup, shareBackup } from './export.ts'
import { Feedback, type Said, saidOfExport } from './Feedback.tsx'

/** Each place names its button its own way, so that a page never has two of one name. */
export function ExportButtons({ name, isPrimary }: { name: string; isPrimary?: boolean }): VNode {
  const [said, say] = useState<Said>()
  return (
    <>
      <div class="actions">
        <button
          type="button"
          class={isPrimary ? 'button primary' : 'button'}
          onClick={async () => say(saidOfExport(await downloadBackup()))}
        >
          {name}
        </button>
        {canShareBackup() && (
          <button type="button" class="button" onClick={async () => say(saidOfExport(await shareBackup()))}>
            Share the file
          </button>
        )}
      </div>
      <Feedback said={said} />
    </>
  )
}
