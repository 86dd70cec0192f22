// The service worker itself; service-worker.ts is the page's side of the dialogue.
import { addPlugins, type PrecacheEntry, precacheAndRoute } from 'workbox-precaching'

declare const self: EventTarget & {
  readonly __WB_MANIFEST: PrecacheEntry[]
  readonly clients: { claim(): Promise<void> }
  skipWaiting(): Promise<void>
}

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

addPlugins([
  {
    // The browser's own cache may hold a wrong answer from a half-finished upload, marked good for a year.
    requestWillFetch: async ({ request, event }) =>
      event.type === 'install' && request.cache === 'default'
        ? new Request(request, { cache: 'no-cache' })
        : request,
    cacheWillUpdate: async ({ request, response }) =>
      (await belongsToThisVersion(new URL(request.url).pathname, response)) ? response : null,
  },
])

// Routes live in the hash, so the only page to answer for is the folder itself, with any query.
precacheAndRoute(files, { ignoreURLParametersMatching: [/.*/] })

// Claiming makes the first visit work offline, and tells every open tab of an update.
self.addEventListener('activate', () => self.clients.claim())

self.addEventListener('message', (event) => {
  if ((event as MessageEvent).data?.type === 'SKIP_WAITING') self.skipWaiting()
})
