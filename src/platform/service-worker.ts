import { Workbox } from 'workbox-window'
import { onWake } from './clock.ts'
import { observable } from './observable.ts'

/** `just-ready` is `ready` on the visit that made it so. */
export const offlineState = observable<'not-ready' | 'just-ready' | 'ready'>('not-ready')

/** Set while a new version waits: call it to switch to that version. */
export const applyUpdate = observable<(() => void) | undefined>(undefined)

export async function startServiceWorker(): Promise<void> {
  const workers = navigator.serviceWorker
  if (!workers || import.meta.env.DEV) return
  const workbox = new Workbox('./sw.js')
  let hadController = workers.controller !== null
  let isAccepted = false
  if (hadController) offlineState.set('ready')

  workbox.addEventListener('waiting', () =>
    applyUpdate.set(() => {
      isAccepted = true
      workbox.messageSkipWaiting()
    }),
  )

  // Workbox's own `controlling` event misjudges updates on a first visit.
  workers.addEventListener('controllerchange', () => {
    if (isAccepted) location.reload()
    // Another tab accepted the update. This one may be mid-word, so it is asked in its turn.
    else if (hadController) applyUpdate.set(() => location.reload())
    else offlineState.set('just-ready')
    hadController = true
  })

  // Registering fails where storage is blocked, and checking fails offline. Neither stops play.
  const registration = await workbox.register({ immediate: true }).catch(() => undefined)
  // A forced reload bypasses the worker, though the app is cached.
  if (registration?.active?.state === 'activated' && !hadController) {
    hadController = true
    offlineState.set('ready')
  }
  onWake(() => registration?.update().catch(() => undefined))
}
