import { availableWorkers } from './available-workers.ts'
import { readText, writeText } from './web-storage.ts'

/** A mail link, or a navigation that is stopped, also announces a leaving. So it counts for only this long. */
const LEAVING_TIME = 10_000

let leftAt = Number.NEGATIVE_INFINITY

/** Firefox fails a page's downloads as soon as it starts to leave, and a reload would pull the player back. */
export function noticeLeaving(): void {
  addEventListener('beforeunload', () => {
    leftAt = performance.now()
  })
}

/**
 * A tab that outlives an update asks for files that are gone, and a reload mends it. This reloads once
 * for each build, and only if the app can come back. Returns whether it did.
 */
export async function reloadForMissingChunk(): Promise<boolean> {
  // This module's address holds the build's hash.
  const build = import.meta.url
  if (readText('sessionStorage', 'reloaded') === build) return false
  const canComeBack =
    availableWorkers()?.controller ||
    (await fetch('./', { method: 'HEAD', cache: 'no-store' }).then(
      (response) => response.ok,
      () => false,
    ))
  const isLeaving = performance.now() - leftAt < LEAVING_TIME
  if (isLeaving || !canComeBack || !writeText('sessionStorage', 'reloaded', build)) return false
  location.reload()
  return true
}
