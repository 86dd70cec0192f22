import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { isInstalled, isSafari } from '../../platform/device.ts'
import { applyUpdate, countStored, offlineState } from '../../platform/service-worker.ts'
import { pageHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { useInstall } from '../install/InstallOffer.tsx'

function storedText(): string {
  const says = text.settings.app
  if (offlineState.value !== 'not-ready') return says.stored
  return isSecureContext ? says.notStored : says.needsHttps
}

export function AppSettings(): VNode {
  // What was counted earlier may since have been evicted.
  const [isCounted, setIsCounted] = useState(false)
  useEffect(() => void countStored().then(() => setIsCounted(true)), [offlineState.value])
  const update = applyUpdate.value
  const { install, dialog } = useInstall()
  return (
    <section class="card stack">
      <h2>{text.settings.app.title}</h2>
      <p class="quiet small">
        {isCounted ? storedText() : text.settings.app.checking}
        {!install && !isInstalled() && ` ${text.install.byMenu}`}
      </p>
      {isSafari() && !isInstalled() && (
        <p class="small">
          {text.install.safariDeletes} {text.install.safariRemedy}
        </p>
      )}
      <div class="actions">
        {update && (
          <button type="button" class="button primary" onClick={update}>
            {text.settings.app.update}
          </button>
        )}
        {install && (
          <button type="button" class="button" onClick={install}>
            {text.install.action}
          </button>
        )}
        <a class="button" href={pageHref('about')}>
          {text.settings.app.about}
        </a>
      </div>
      {dialog}
    </section>
  )
}
