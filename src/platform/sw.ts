// The service worker itself; service-worker.ts is what the page does with it.
import { copyResponse } from 'workbox-core'
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from 'workbox-precaching'
import { registerRoute } from 'workbox-routing'
import type { StoredVersion, WorkerOrder } from './service-worker.ts'

type ExtendableEvent = { waitUntil(work: Promise<unknown>): void }

declare const self: {
  addEventListener(type: 'install' | 'activate', listener: (event: ExtendableEvent) => void): void
  addEventListener(
    type: 'message',
    listener: (event: MessageEvent<{ type: WorkerOrder | 'TAKE_SHARED' }> & ExtendableEvent) => void,
  ): void
  addEventListener(type: 'fetch', listener: (event: { request: Request }) => void): void
  readonly __WB_MANIFEST: PrecacheEntry[]
  readonly clients: { claim(): Promise<void> }
  readonly registration: ServiceWorkerRegistration
  skipWaiting(): Promise<void>
}

/** Files fetched at once: on a phone's network, most of the time for one is spent waiting. */
const LANES = 4
/** A download that hangs would hold up every later attempt, and any update. */
const DOWNLOAD_TIME = 120_000
const PAGE = 'index.html'

const files = self.__WB_MANIFEST
const version = files.find(({ url }) => url === PAGE)?.revision ?? ''
// Each version has a cache of its own, so that none can delete a file that another needs.
const cachePrefix = `fivefold ${self.registration.scope} `
const cacheName = cachePrefix + version
/** Set when a page asks for a file that is not stored, until all are stored again. */
let hasMissedFile = false
const precache = new PrecacheController({
  cacheName,
  plugins: [
    {
      async cachedResponseWillBeUsed({ cachedResponse }) {
        hasMissedFile ||= !cachedResponse
        return cachedResponse
      },
    },
  ],
})
// Files are stored under bare addresses, which a host's `Vary: Accept` would keep any real request from matching.
precache.strategy.matchOptions = { ignoreVary: true }
precache.addToCacheList(files)
const keyOf = ({ url }: PrecacheEntry): string => precache.getCacheKeyForURL(url) ?? url

async function missingFiles(): Promise<PrecacheEntry[]> {
  const urls = new Set((await (await caches.open(cacheName)).keys()).map(({ url }) => url))
  return files.filter((file) => !urls.has(keyOf(file)))
}

async function download({ url, integrity = '' }: PrecacheEntry): Promise<Response> {
  // The browser's own cache may hold a wrong answer from a half-finished upload, marked good for a year.
  const response = await fetch(url, {
    integrity,
    cache: 'no-cache',
    signal: AbortSignal.timeout(DOWNLOAD_TIME),
  })
  // The page has no hash to check, since hosts add to pages. Many answer with it for any missing file.
  const isRight =
    url === PAGE
      ? new RegExp(`${version}.*</html>`, 's').test(await response.clone().text())
      : !response.headers.get('Content-Type')?.includes('html')
  if (!response.ok || !isRight) throw new Error(`The host's ${url} is not this version's.`)
  // A browser will not show a page that was redirected on its way into the cache.
  return response.redirected ? copyResponse(response) : response
}

async function storeMissing(): Promise<void> {
  const queue = await missingFiles()
  const cache = await caches.open(cacheName)
  const lane = async (): Promise<void> => {
    for (let file = queue.pop(); file; file = queue.pop())
      await cache.put(keyOf(file), (await caches.match(keyOf(file))) ?? (await download(file)))
  }
  await Promise.allSettled(Array.from({ length: LANES }, lane))
}

let storing: Promise<void> | undefined

/** Stores what is missing, as far as it can. Returns whether all is now there. */
async function mend(): Promise<boolean> {
  storing ??= storeMissing().finally(() => {
    storing = undefined
  })
  await storing
  const isWhole = (await missingFiles()).length === 0
  if (isWhole) hasMissedFile = false
  return isWhole
}

/** Nothing is cleared while a newer version downloads or waits, since its cache is among the others. */
async function clearOtherVersions(): Promise<void> {
  const { registration } = self
  const firstRelease = `workbox-precache-v2-${registration.scope}`
  for (const name of await caches.keys()) {
    const isOther = name !== cacheName && (name.startsWith(cachePrefix) || name === firstRelease)
    if (isOther && !registration.installing && !registration.waiting) await caches.delete(name)
  }
}

// The board waits for the database, which takes a moment to open. This is the earliest that it can start.
self.addEventListener('fetch', ({ request }) => {
  if (request.mode === 'navigate') globalThis.indexedDB?.databases?.().catch(() => {})
})

// Routes live in the hash, so the only page to answer for is the folder itself, with any query.
const stored = new PrecacheRoute(precache, { ignoreURLParametersMatching: [/.*/] })
// The stored page cannot start if its script is gone from the cache and the host, so the host's page comes first.
registerRoute(
  (options) => hasMissedFile && options.request.mode === 'navigate' && stored.match(options),
  async (options) => {
    const response = await fetch(options.request).catch(() => undefined)
    return response?.ok ? response : stored.handler.handle(options)
  },
)
registerRoute(stored)

/** How long a share waits for its page. It is only ever in memory, so the worker is kept awake meanwhile. */
const SHARE_WAIT = 60_000
let shared: { given: string | File; forget(): void } | undefined

// The manifest's share target. No static host takes a POST, so it is answered here, online or not.
registerRoute(
  ({ url }) => url.origin + url.pathname === self.registration.scope,
  async ({ request, event }) => {
    const form = await request.formData().catch(() => new FormData())
    const file = form.getAll('file').find((part) => part instanceof File && part.size > 0)
    const given = file ?? ['title', 'text', 'url'].flatMap((part) => form.get(part) || []).join('\n')
    shared?.forget()
    const waiting = new Promise<void>((resolve) => {
      const forget = (): void => {
        clearTimeout(timer)
        shared = undefined
        resolve()
      }
      const timer = setTimeout(forget, SHARE_WAIT)
      shared = { given, forget }
    })
    event.waitUntil(waiting)
    return Response.redirect(`${self.registration.scope}?posted=1`, 303)
  },
  'POST',
)

// One file that fails stops the update, and the version already stored stays.
self.addEventListener('install', (event) =>
  event.waitUntil(mend().then((isWhole) => isWhole || Promise.reject(new Error('A file is missing.')))),
)

// Claiming makes the first visit work offline, and tells every open tab of an update.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim().then(clearOtherVersions)))

self.addEventListener('message', (event) => {
  const { type } = event.data
  if (type === 'TAKE_SHARED') {
    event.ports[0]?.postMessage(shared?.given)
    return shared?.forget()
  }
  const answer = async (): Promise<void> => {
    const checking = type === 'COUNT' ? missingFiles().then(({ length }) => length === 0) : mend()
    const isWhole = await checking.catch(() => false)
    if (isWhole && type === 'SKIP_WAITING') self.skipWaiting()
    event.ports[0]?.postMessage({ version, isWhole } satisfies StoredVersion)
  }
  event.waitUntil(answer())
})
