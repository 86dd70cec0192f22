import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { Dialog } from '../../ui/Dialog.tsx'
import { Icon } from '../../ui/Icon.tsx'
import { copyHistoryCode } from '../backup/export.ts'
import './install.css'

/** iOS has no install prompt, and the installed app shares no storage with the browser. */
export function IosInstallDialog({ onClose }: { onClose: () => void }): VNode {
  const [isCopied, setIsCopied] = useState<boolean>()
  return (
    <Dialog title="Add to Home Screen" onClose={onClose}>
      <ol class="install-steps">
        <li>
          <p>The app starts with no history, so take yours along.</p>
          <button
            type="button"
            class="button primary"
            onClick={async () => setIsCopied((await copyHistoryCode()) === 'copied')}
          >
            Copy my history
          </button>
          <p role="status">{isCopied && 'Copied.'}</p>
          <p class="error" role="alert">
            {isCopied === false &&
              'It could not be copied. Use “Export backup” in Settings, and import the file in the app.'}
          </p>
        </li>
        <li>
          Tap the browser's <Icon path="M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2" /> <b>Share</b> button (it
          may be in the ··· menu), then <b>Add to Home Screen</b>.
        </li>
        <li>
          Open Fivefold from your home screen, and tap <b>Paste my history</b>.
        </li>
      </ol>
    </Dialog>
  )
}
