import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { isInstalled, isSafari } from '../../platform/device.ts'
import { applyUpdate, countStored, offlineState } from '../../platform/service-worker.ts'
import { pageHref } from '../../routing/routes.ts'
import { SAFARI_WARNING, useInstall } from '../install/InstallOffer.tsx'

function storedText(): string {
  if (offlineState.value !== 'not-ready')
    return 'Stored on this device: every puzzle works with no connection.'
  return isSecureContext
    ? 'Not stored for offline play yet. That takes one visit with a connection, and a browser that lets sites keep data.'
    : 'This browser cannot store the app for offline play here. It needs an https address.'
}

export function AppSettings(): VNode {
  // What was counted earlier may since have been evicted.
  const [isCounted, setIsCounted] = useState(false)
  useEffect(() => void countStored().then(() => setIsCounted(true)), [offlineState.value])
  const update = applyUpdate.value
  const { install, dialog } = useInstall()
  return (
    <section class="card stack">
      <h2>This app</h2>
      <p class="quiet small">
        {isCounted ? storedText() : 'Checking what is stored on this device…'}
        {!install &&
          !isInstalled() &&
          " To install it, look for Install or Add to Home Screen in the browser's menu."}
      </p>
      {isSafari() && !isInstalled() && (
        <p class="small">
          {SAFARI_WARNING} To keep your history, add Fivefold to the home screen or Dock, or export a backup.
        </p>
      )}
      <div class="actions">
        {update && (
          <button type="button" class="button primary" onClick={update}>
            Reload into the new version
          </button>
        )}
        {install && (
          <button type="button" class="button" onClick={install}>
            Install
          </button>
        )}
        <a class="button" href={pageHref('about')}>
          About
        </a>
      </div>
      {dialog}
    </section>
  )
}
