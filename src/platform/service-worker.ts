import { signal } from '@preact/signals'
import { Workbox } from 'workbox-window'
import { availableWorkers } from './available-workers.ts'
import { onWake } from './clock.ts'

const CHECK_INTERVAL = 60 * 60 * 1000

/** `just-ready` is `ready` on the visit that made it so. */
export const offlineState = signal<'not-ready' | 'just-ready' | 'ready'>('not-ready')

/** Set while a new version waits: call it to switch to that version. */
export const applyUpdate = signal<(() => void) | undefined>(undefined)

let isAccepted = false

export function startServiceWorker(): void {
  const workers = availableWorkers()
  if (!workers || import.meta.env.DEV) return
  const script = new URL('sw.js', location.href).href
  // Another app on the same host may have a worker whose scope takes in this folder.
  const isOurs = (worker?: ServiceWorker | null): boolean => worker?.scriptURL === script
  if (isOurs(workers.controller)) offlineState.value = 'ready'

  // Workbox's own `controlling` event misjudges updates on a first visit.
  workers.addEventListener('controllerchange', () => {
    if (!isOurs(workers.controller)) return
    if (isAccepted) location.reload()
    else if (offlineState.value === 'not-ready') offlineState.value = 'just-ready'
    // Another tab accepted the update. This one may be mid-word, so it is asked in its turn.
    else applyUpdate.value = () => location.reload()
  })

  let registering: Promise<ServiceWorkerRegistration | undefined> | undefined
  const check = async (): Promise<void> => {
    const registration = await registering
    // A first download that fails takes its registration with it.
    if (registration?.active || registration?.waiting || registration?.installing)
      await registration.update().catch(() => undefined)
    else registering = register(script)
  }
  registering = register(script)
  onWake(check)
  addEventListener('online', check)
  setInterval(check, CHECK_INTERVAL)
}

/** Undefined offline, and where storage is blocked. Neither stops play. */
async function register(script: string): Promise<ServiceWorkerRegistration | undefined> {
  const workbox = new Workbox(script)
  const registration = await workbox.register({ immediate: true }).catch(() => undefined)
  if (!registration) return undefined
  // A forced reload bypasses the worker, though the app is stored.
  if (registration.active?.state === 'activated' && offlineState.value === 'not-ready')
    offlineState.value = 'ready'

  const offer = (): void => {
    if (!registration.waiting || !registration.active) return
    applyUpdate.value = () => {
      isAccepted = true
      if (registration.waiting) workbox.messageSkipWaiting()
      else location.reload()
    }
  }
  // Workbox's `waiting` event falls silent after one update, even one whose download failed.
  const watchDownload = (): void => registration.installing?.addEventListener('statechange', offer)
  registration.addEventListener('updatefound', watchDownload)
  watchDownload()
  offer()
  return registration
}
