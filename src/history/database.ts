import { promisifyRequest, type UseStore } from 'idb-keyval'
import { changes, otherTabs, topic } from './news.ts'

const DATABASE = 'fivefold'
const STORE = 'history'

/** Holds the time of the last erasure. Every transaction reads it first, so no tab can write past one. */
export const ERASED_KEY = 'erased'

export const erasures = topic()

const tabOpenedAt = Date.now()
let knownErasure: number | undefined

export function noteErasure(mark: number): void {
  // A tab that never reached the database has only the clock to say whether it was open at the time.
  const isNews = knownErasure === undefined ? tabOpenedAt < mark && mark <= Date.now() : mark > knownErasure
  knownErasure = Math.max(mark, knownErasure ?? 0)
  if (!isNews) return
  erasures.tell()
  changes.tell(undefined)
}

otherTabs.onmessage = ({ data }: MessageEvent<string | number | undefined>) => {
  if (typeof data !== 'number') return changes.tell(data)
  knownErasure ??= 0
  noteErasure(data)
}

/** Opens a connection for each operation: iOS closes an idle one without a word, and every later write fails. */
export const store: UseStore = async (mode, callback) => {
  const request = indexedDB.open(DATABASE)
  request.onupgradeneeded = () => request.result.createObjectStore(STORE)
  const database = await promisifyRequest(request)
  let cause: unknown
  // A failed request knows the cause, such as a full disk, before its transaction does.
  database.onerror = ({ target }) => {
    cause ??= (target as IDBRequest).error
  }
  try {
    const records = database.transaction(STORE, mode, { durability: 'strict' }).objectStore(STORE)
    noteErasure(Number(await promisifyRequest(records.get(ERASED_KEY))) || 0)
    return await callback(records)
  } catch (error) {
    throw error ?? cause
  } finally {
    database.close()
  }
}

export type Entry = readonly [place: string, value: unknown]

/** Tries `work` twice, and stops waiting after `patience` milliseconds. Work that is merely slow goes on. */
export function attempt<Result>(work: () => Promise<Result>, patience = 1500): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, patience, new DOMException('Storage did not answer.', 'TimeoutError'))
    work()
      .catch(work)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer))
  })
}
