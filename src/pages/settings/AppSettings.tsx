import type { VNode } from 'preact'
import { availableWorkers } from '../../platform/available-workers.ts'
import { isInstalled } from '../../platform/device.ts'
import { applyUpdate, offlineState } from '../../platform/service-worker.ts'
import { pageHref } from '../../play/routes.ts'
import { useInstall } from '../install/use-install.tsx'

export function AppSettings(): VNode {
  const isReady = offlineState.value !== 'not-ready'
  const update = applyUpdate.value
  const { install, dialog } = useInstall()
  const notReady = availableWorkers()
    ? 'Not stored for offline play yet. That takes one visit with a connection.'
    : 'This browser cannot store the app for offline play here. It needs an https address.'
  return (
    <section class="card stack">
      <h2>This app</h2>
      <p class="quiet small">
        {isReady ? 'Stored on this device: every puzzle works with no connection.' : notReady}
        {!install &&
          !isInstalled() &&
          " To install it, look for Install or Add to Home Screen in the browser's menu."}
      </p>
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
