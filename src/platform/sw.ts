// The service worker itself; service-worker.ts is the page's side of the dialogue.
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from 'workbox-precaching'
import { registerRoute } from 'workbox-routing'

type LifeEvent = Parameters<PrecacheController['install']>[0]

declare const self: {
  addEventListener(type: 'install' | 'activate', listener: (event: LifeEvent) => void): void
  addEventListener(type: 'message', listener: (event: MessageEvent) => void): void
  addEventListener(type: 'fetch', listener: (event: { request: Request }) => void): void
  readonly __WB_MANIFEST: PrecacheEntry[]
  readonly clients: { claim(): Promise<void> }
  skipWaiting(): Promise<void>
}

/** Workbox fetches one file at a time, and on a phone's network most of that time is spent waiting. */
const LANES = 4

const files = self.__WB_MANIFEST

/** One file that fails this stops the whole download, and the version already stored stays. */
async function belongsToThisVersion(path: string, response: Response): Promise<boolean> {
  if (!response.ok) return false
  // Many hosts answer for a missing file with 200 and their front page.
  if (!path.endsWith('.html')) return !response.headers.get('Content-Type')?.includes('html')
  // A cache may still hold the last version's page. It has no hash to check, since hosts add to pages.
  const named = (await response.clone().text()).match(/(?<=\.\/)assets\/[\w-]+\.(js|css)/g)
  return named?.every((name) => files.some(({ url }) => url === name)) ?? false
}

function precacheOf(entries: PrecacheEntry[]): PrecacheController {
  const precache = new PrecacheController({
    plugins: [
      {
        // The browser's own cache may hold a wrong answer from a half-finished upload, marked good for a year.
        requestWillFetch: async ({ request, event }) =>
          event.type === 'install' && request.cache === 'default'
            ? new Request(request, { cache: 'no-cache' })
            : request,
        cacheWillUpdate: async ({ request, response }) =>
          (await belongsToThisVersion(new URL(request.url).pathname, response)) ? response : null,
      },
    ],
  })
  precache.addToCacheList(entries)
  return precache
}

const whole = precacheOf(files)

// The board waits for the database, which takes a moment to open. This is the earliest that it can start.
self.addEventListener('fetch', ({ request }) => {
  if (request.mode === 'navigate') globalThis.indexedDB?.databases?.().catch(() => {})
})

// Routes live in the hash, so the only page to answer for is the folder itself, with any query.
registerRoute(new PrecacheRoute(whole, { ignoreURLParametersMatching: [/.*/] }))

self.addEventListener('install', (event) => {
  for (let lane = 0; lane < LANES; lane++)
    precacheOf(files.filter((_, index) => index % LANES === lane)).install(event)
})

self.addEventListener('activate', (event) => {
  whole.activate(event)
  // Claiming makes the first visit work offline, and tells every open tab of an update.
  self.clients.claim()
})

self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') self.skipWaiting()
})
