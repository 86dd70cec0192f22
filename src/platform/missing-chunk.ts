import { availableWorkers } from './available-workers.ts'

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
  if (history.state?.reloadedFor === build) return false
  const canComeBack =
    availableWorkers()?.controller ||
    (await fetch('./', { method: 'HEAD', cache: 'no-store' }).then(
      (response) => response.ok,
      () => false,
    ))
  const isLeaving = performance.now() - leftAt < LEAVING_TIME
  if (isLeaving || !canComeBack) return false
  // Not a kept value: it is this tab's alone, and must hold where storage is blocked.
  history.replaceState({ ...history.state, reloadedFor: build }, '')
  location.reload()
  return true
}
