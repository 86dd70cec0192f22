import { signal } from '@preact/signals'
import { messageSW } from 'workbox-window/messageSW.js'
import { onWake } from './clock.ts'
import { buildVersion } from './version.ts'

/** What a worker is asked: to count its files, to fetch the missing ones, or to do that and take over. */
export type WorkerOrder = 'COUNT' | 'MEND' | 'SKIP_WAITING'

/** A worker's answer to each order. */
export interface StoredVersion {
  readonly version: string
  readonly isWhole: boolean
}

const ANSWER_TIME = 2000
const CHECK_INTERVAL = 60 * 60 * 1000

/** Whether every file is stored, as last counted. `just-ready` is `ready` on the visit that made it so. */
export const offlineState = signal<'unknown' | 'not-ready' | 'just-ready' | 'ready'>('unknown')

/** Set while another version is stored whole: call it to switch to that version. */
export const applyUpdate = signal<(() => void) | undefined>(undefined)

/** Chromium replaces a worker only once it is idle, so the one that is being replaced gets no more messages. */
let outgoing: ServiceWorker | undefined

const askWorker = (worker: ServiceWorker, type: WorkerOrder): Promise<StoredVersion> =>
  worker === outgoing ? new Promise(() => {}) : messageSW(worker, { type })

/** Undefined on plain http, where storage is blocked, and when another app's worker takes in this folder. */
async function findRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  try {
    const found = await navigator.serviceWorker.getRegistration()
    return found?.scope === new URL('./', location.href).href ? found : undefined
  } catch {
    return undefined
  }
}

/** Counts the files again: eviction, or another app on the origin, can delete them at any time. */
export async function countStored(): Promise<boolean> {
  const active = (await findRegistration())?.active
  const isWhole = !!active && (await askWorker(active, 'COUNT')).isWhole
  const known = offlineState.value
  if (!isWhole) offlineState.value = 'not-ready'
  else if (known !== 'just-ready') offlineState.value = known === 'not-ready' ? 'just-ready' : 'ready'
  return isWhole
}

/**
 * The first release's worker answers nothing, so a rollback to it is known by its silence and its cache. It waits
 * only once it is stored whole. For any other worker this never settles.
 */
function ifFirstRelease({ waiting, scope }: ServiceWorkerRegistration): Promise<StoredVersion> {
  return new Promise((resolve) =>
    setTimeout(async () => {
      if (waiting && (await caches.has(`workbox-precache-v2-${scope}`)))
        resolve({ version: 'first', isWhole: true })
    }, ANSWER_TIME),
  )
}

/** Has the missing files fetched, and offers any other version that is ready. */
async function mendAndOffer(): Promise<void> {
  countStored()
  const registration = await findRegistration()
  if (!registration) return
  const { installing, waiting, active } = registration
  registration.addEventListener('updatefound', mendAndOffer)
  for (const worker of [installing, waiting]) worker?.addEventListener('statechange', mendAndOffer)
  if (!active) return
  navigator.serviceWorker.addEventListener('controllerchange', mendAndOffer)
  const mended = askWorker(active, 'MEND').then(countStored)
  // With none waiting, another tab may have accepted an update. This tab may be mid-word, so it gets its own offer.
  const newest = waiting ?? active
  const { version, isWhole } = await Promise.race([askWorker(newest, 'MEND'), ifFirstRelease(registration)])
  if (newest !== (registration.waiting ?? registration.active)) return
  const isNew = version !== buildVersion
  const accept = (): void => {
    newest.addEventListener('statechange', () => location.reload(), { once: true })
    if (newest.state === 'installed') replace(active, newest)
    else location.reload()
  }
  const canSwitch = isWhole && isNew && (waiting || active === navigator.serviceWorker.controller)
  applyUpdate.value = canSwitch ? accept : undefined
  // Switch without asking if the page is that version already, or if the old version's files cannot be had.
  if (waiting && isWhole && !(isNew && (await mended))) replace(active, waiting)
}

async function replace(active: ServiceWorker, waiting: ServiceWorker): Promise<void> {
  outgoing = active
  if ((await askWorker(waiting, 'SKIP_WAITING')).isWhole) return
  outgoing = undefined
  mendAndOffer()
}

async function check(): Promise<void> {
  mendAndOffer()
  const registration = await findRegistration()
  try {
    // A first download that fails takes its registration with it.
    const { installing } = await (registration?.update() ?? navigator.serviceWorker.register('sw.js'))
    installing?.addEventListener('statechange', mendAndOffer)
  } catch {
    // Offline, or storage is blocked. Neither stops play.
  }
}

/** In the first load, so that it works when no other file can be had. */
export function keepAppStored(): void {
  if (import.meta.env.DEV) return
  check()
  onWake(check)
  addEventListener('online', check)
  setInterval(check, CHECK_INTERVAL)
}
