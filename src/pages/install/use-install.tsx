import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { isInstalled, isIos } from '../../platform/device.ts'
import { installPrompt } from '../../platform/install.ts'
import { IosInstallDialog } from './IosInstallDialog.tsx'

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
