import { promisifyRequest } from 'idb-keyval'
import { type Entry, ERASED_KEY, store } from './database.ts'
import { type Failure, failureOf } from './faults.ts'
import { OPEN_PATIENCE } from './ranges.ts'

export type Change<Result> = { kind: 'done'; result: Result } | { kind: 'failed'; cause: Failure }

/** All or nothing, and never later: work that was reported as failed does not run when a hung open wakes. */
export function transact<Result>(
  mode: IDBTransactionMode,
  work: (records: IDBObjectStore) => Promise<Result>,
): Promise<Change<Result>> {
  return new Promise((resolve) => {
    let isGivenUp = false
    const timer = setTimeout(() => {
      isGivenUp = true
      resolve({ kind: 'failed', cause: 'hung' })
    }, 2 * OPEN_PATIENCE)
    store(mode, async (records) => {
      clearTimeout(timer)
      if (isGivenUp) return
      const { transaction } = records
      const committed = promisifyRequest(transaction)
      try {
        const [result] = await Promise.all([work(records), committed])
        resolve({ kind: 'done', result })
      } catch (error) {
        resolve({ kind: 'failed', cause: failureOf(transaction.error ?? error) })
        transaction.abort()
      }
    }).catch((error: unknown) => {
      clearTimeout(timer)
      resolve({ kind: 'failed', cause: failureOf(error) })
    })
  })
}

export function withoutErasure(entries: readonly Entry[]): Entry[] {
  return entries.filter(([place]) => place !== ERASED_KEY)
}

/** Everything in `range` but the mark of the last erasure. */
export async function entriesIn(records: IDBObjectStore, range?: IDBKeyRange): Promise<Entry[]> {
  // Values first: the browser fetches the keys while this thread unpacks them.
  const [values, places] = await Promise.all([
    promisifyRequest<unknown[]>(records.getAll(range)),
    promisifyRequest(records.getAllKeys(range)),
  ])
  return withoutErasure(places.map((place, index) => [String(place), values[index]]))
}
