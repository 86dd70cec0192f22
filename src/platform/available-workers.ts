/** Missing on plain http, and where storage is blocked even naming it can throw. */
export function availableWorkers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker
  } catch {
    return undefined
  }
}
