import { countStored, offlineState } from './service-worker.ts'
import { buildVersion } from './version.ts'

/** `beforeunload` also fires for a mail link or a stopped navigation, so it is believed for only this long. */
const LEAVING_TIME = 10_000

const reloadedFor: unknown = history.state?.reloadedFor

let leftAt = Number.NEGATIVE_INFINITY

/** Firefox fails a page's downloads as soon as it starts to leave, and a reload would pull the player back. */
export function noticeLeaving(): void {
  addEventListener('beforeunload', () => {
    leftAt = performance.now()
  })
}

/** An import that could not be downloaded has no type of its own: these are the browsers' messages, and Vite's. */
export function isMissingFile(error: unknown): boolean {
  return /dynamically imported module|Importing a module script|JavaScript MIME type|Unable to preload CSS/.test(
    String(error),
  )
}

/**
 * A tab that outlives an update asks for files that are gone, and a reload mends it. This reloads once
 * for each build, and only if the app can come back. Returns whether it did.
 */
export async function reloadForMissingChunk(): Promise<boolean> {
  if (reloadedFor === buildVersion) return false
  // A first visit to an address without its last slash is not yet served by the worker, though a reload is.
  const canComeBack = await fetch('./', { cache: 'no-cache' }).then(
    (response) => response.ok,
    () => offlineState.value === 'just-ready' && countStored(),
  )
  const isLeaving = performance.now() - leftAt < LEAVING_TIME
  if (isLeaving || !canComeBack) return false
  // In the history entry, since it is for this tab alone and must work where storage is blocked.
  history.replaceState({ ...history.state, reloadedFor: buildVersion }, '')
  location.reload()
  return true
}
