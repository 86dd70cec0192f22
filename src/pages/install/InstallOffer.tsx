import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { today } from '../../platform/clock.ts'
import { installPrompt, isInstalled, isIos } from '../../platform/device.ts'
import { keep, kept } from '../../platform/kept.ts'
import { text } from '../../text/text.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { Icon } from '../../ui/Icon.tsx'
import { Alert, News } from '../../ui/Live.tsx'
import { SlimOffer } from '../../ui/SlimOffer.tsx'
import { copyHistoryCode } from '../backup/export.ts'
import './install.css'

const DAYS_BETWEEN_OFFERS = 30

/** Offered when a round is over, and not again for a month once declined. */
export function InstallOffer(): VNode | null {
  const { install, dialog } = useInstall()
  if (!install || today() < Number(kept('install-declined')) + DAYS_BETWEEN_OFFERS) return null
  return (
    <>
      <SlimOffer
        text={text.install.offer}
        action={text.install.action}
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
  const says = text.install.ios
  const [isCopied, setIsCopied] = useState<boolean>()
  return (
    <Dialog title={says.title} onClose={onClose}>
      <p>
        {text.install.safariDeletes} {says.safeThere}
      </p>
      <ol class="install-steps">
        <li>
          <p>{says.copyStep}</p>
          <button
            type="button"
            class="button primary"
            onClick={async () => setIsCopied((await copyHistoryCode()) === 'copied')}
          >
            {says.copy}
          </button>
          <News>{isCopied && says.copied}</News>
          <Alert class="error">{isCopied === false && says.notCopied}</Alert>
        </li>
        <li>{says.addStep(<Icon path="M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2" />)}</li>
        <li>{says.pasteStep()}</li>
      </ol>
    </Dialog>
  )
}
