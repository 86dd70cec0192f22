import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { today } from '../../platform/clock.ts'
import { installPrompt, isInstalled, isIos } from '../../platform/device.ts'
import { keep, kept } from '../../platform/kept.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { Icon } from '../../ui/Icon.tsx'
import { SlimOffer } from '../../ui/SlimOffer.tsx'
import { copyHistoryCode } from '../backup/export.ts'
import './install.css'

const DAYS_OF_PEACE = 30

export const SAFARI_WARNING = 'Safari deletes a site’s data after seven days without a visit.'

/** Offered when a round is over, and not again for a month once declined. */
export function InstallOffer(): VNode | null {
  const { install, dialog } = useInstall()
  if (!install || today() < Number(kept('install-declined')) + DAYS_OF_PEACE) return null
  return (
    <>
      <SlimOffer
        text="Keep it on your home screen."
        action="Install"
        onAccept={install}
        onDecline={() => keep('install-declined', String(today()))}
      />
      {dialog}
    </>
  )
}

interface Install {
  /** Undefined where the app is installed already, or the browser offers no way. */
  readonly install: (() => void) | undefined
  readonly dialog: VNode | false
}

export function useInstall(): Install {
  const prompt = installPrompt.value
  const [showsSteps, setShowsSteps] = useState(false)
  const dialog = showsSteps && <IosInstallDialog onClose={() => setShowsSteps(false)} />
  if (isInstalled()) return { install: undefined, dialog }
  if (isIos()) return { install: () => setShowsSteps(true), dialog }
  const install = (): void => {
    // A prompt can be used once; the browser sends another if the player declines.
    installPrompt.value = undefined
    prompt?.prompt().catch(() => undefined)
  }
  return { install: prompt && install, dialog }
}

/** iOS has no install prompt, and the installed app shares no storage with the browser. */
function IosInstallDialog({ onClose }: { onClose: () => void }): VNode {
  const [isCopied, setIsCopied] = useState<boolean>()
  return (
    <Dialog title="Add to Home Screen" onClose={onClose}>
      <p>{SAFARI_WARNING} On the home screen, your history is safe from that.</p>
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
