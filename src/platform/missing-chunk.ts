import { availableWorkers } from './available-workers.ts'
import { readText, writeText } from './web-storage.ts'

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
  if (!canComeBack || !writeText('sessionStorage', 'reloaded', build)) return false
  location.reload()
  return true
}
