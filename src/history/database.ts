import { promisifyRequest, type UseStore } from 'idb-keyval'

const DATABASE = 'fivefold'
const STORE = 'history'

/** For what can be worked out again, such as the coach's reviews. Erase deletes it, and backups leave it out. */
export const DISPOSABLE_DATABASE = 'fivefold-disposable'

/** Holds the time of the last erasure. Every transaction reads it first, so no tab can write past one. */
export const ERASED_KEY = 'erased'

export type StoredEntry = readonly [slot: string, value: unknown]

/**
 * The one way to run a transaction, in the shape that idb-keyval's calls take. Writes are all or nothing.
 * Each opens its own connection: iOS closes an idle one without a word, and every later write fails.
 */
export function transactions(
  indexedDB: () => IDBFactory | undefined,
  onErasureMark: (mark: number) => void,
  name = DATABASE,
): UseStore {
  return async (mode, work) => {
    const request = indexedDB()?.open(name)
    if (!request) throw new DOMException('There is no IndexedDB.', 'NotAllowedError')
    request.onupgradeneeded = () => request.result.createObjectStore(STORE)
    const database = await promisifyRequest(request)
    let transaction: IDBTransaction | undefined
    let cause: unknown
    // A failed request knows the cause, such as a full disk, before its transaction does.
    database.onerror = ({ target }) => {
      cause ??= (target as IDBRequest).error
    }
    try {
      transaction = database.transaction(STORE, mode, { durability: 'strict' })
      const records = transaction.objectStore(STORE)
      // Requests are answered in order, so this is heard before `work` has read anything.
      const mark = records.get(ERASED_KEY)
      mark.onsuccess = () => onErasureMark(Number(mark.result) || 0)
      const [result] = await Promise.all([work(records), mode === 'readwrite' && committed(transaction)])
      return result
    } catch (error) {
      try {
        transaction?.abort()
      } catch {
        // It has ended by itself.
      }
      throw transaction?.error ?? cause ?? error
    } finally {
      database.close()
    }
  }
}

/** By listeners, since idb-keyval's calls take the transaction's own handlers. */
function committed(transaction: IDBTransaction): Promise<unknown> {
  return new Promise((resolve, reject) => {
    transaction.addEventListener('complete', resolve)
    transaction.addEventListener('abort', reject)
  })
}

/**
 * Tries `work` twice, and stops waiting after `timeLimit` milliseconds. Work that is merely slow goes on.
 * Once storage has answered, `work` may give itself longer with `waitFor`.
 */
export function attempt<Result>(
  work: (waitFor: (timeLimit: number) => void) => Promise<Result>,
  timeLimit = 1500,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    let timer: ReturnType<typeof setTimeout> | undefined
    const waitFor = (limit: number): void => {
      clearTimeout(timer)
      timer = setTimeout(reject, limit, new DOMException('Storage did not answer.', 'TimeoutError'))
    }
    waitFor(timeLimit)
    work(waitFor)
      .catch(() => work(waitFor))
      .then(resolve, reject)
      .finally(() => clearTimeout(timer))
  })
}

/** Why the database did not do as asked. `closed` covers the browser's other refusals, and `other` the rest. */
export type StorageFailure = 'full' | 'blocked' | 'hung' | 'closed' | 'other'

export function failureOf(error: unknown): StorageFailure {
  if (!(error instanceof DOMException)) return 'other'
  if (error.name === 'QuotaExceededError') return 'full'
  if (error.name === 'TimeoutError') return 'hung'
  // When site data is blocked, Chromium may say so only in the message.
  return /^(Security|NotAllowed)|denied/.test(`${error.name} ${error.message}`) ? 'blocked' : 'closed'
}
