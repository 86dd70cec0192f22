import { promisifyRequest } from 'idb-keyval'
import { BASELINE, type Baseline } from './baseline.ts'
import { sortedOut } from './contents.ts'
import {
  DISPOSABLE_DATABASE,
  ERASED_KEY,
  failureOf,
  type StorageFailure,
  type StoredEntry,
} from './database.ts'
import { freeSlot } from './keys.ts'
import { OPEN_TIME_LIMIT, startingWith } from './lists.ts'
import type { Store } from './store.ts'

// What a player asks for and waits on, and is told the outcome of.

export type Change<Result> = { kind: 'done'; result: Result } | { kind: 'failed'; cause: StorageFailure }

/** Now or never: work that was reported as failed does not run when a hung database wakes. */
export function runNow<Result>(
  { transact }: Store,
  mode: IDBTransactionMode,
  work: (records: IDBObjectStore, erasedAt: number) => Promise<Result>,
): Promise<Change<Result>> {
  return new Promise((resolve) => {
    let isGivenUp = false
    const timer = setTimeout(() => {
      isGivenUp = true
      resolve({ kind: 'failed', cause: 'hung' })
    }, 2 * OPEN_TIME_LIMIT)
    transact(mode, async (records) => {
      const erasedAt = Number(await promisifyRequest(records.get(ERASED_KEY))) || 0
      clearTimeout(timer)
      return isGivenUp ? undefined : ({ kind: 'done', result: await work(records, erasedAt) } as const)
    })
      .then((done) => done && resolve(done))
      .catch((error: unknown) => resolve({ kind: 'failed', cause: failureOf(error) }))
      .finally(() => clearTimeout(timer))
  })
}

export async function entriesIn(records: IDBObjectStore, range?: IDBKeyRange): Promise<StoredEntry[]> {
  // Values first: the browser fetches the keys while this thread unpacks them.
  const [values, slots] = await Promise.all([
    promisifyRequest<unknown[]>(records.getAll(range)),
    promisifyRequest(records.getAllKeys(range)),
  ])
  return slots.map((slot, index) => [String(slot), values[index]])
}

/** False when it cannot be told: unknown is not empty. */
export async function isHistoryEmpty(store: Store): Promise<boolean> {
  const first = await runNow(store, 'readonly', (records) => promisifyRequest(records.getAllKeys(null, 2)))
  return first.kind === 'done' && first.result.every((slot) => slot === ERASED_KEY)
}

/**
 * Replaces any other baseline, even one that a wrong clock dated later. Without a `baseline` none is left,
 * so that importing a backup brings the last one back.
 */
export async function saveBaseline(store: Store, baseline: Baseline | undefined): Promise<Change<void>> {
  const change = await runNow(store, 'readwrite', async (records) => {
    const entries = await entriesIn(records, startingWith(BASELINE.prefix))
    const unread = new Set(sortedOut(entries).unread.map(([slot]) => slot))
    for (const [slot] of entries) if (!unread.has(slot)) records.delete(slot)
    if (baseline) records.put(baseline, freeSlot(BASELINE.prefix, unread))
  })
  if (change.kind === 'done') store.tellEveryTab()
  return change
}

/** Leaves only a mark, by which every tab knows to forget what it remembers or was about to save. */
export async function eraseHistory(store: Store): Promise<Change<number>> {
  const change = await runNow(store, 'readwrite', async (records, erasedAt) => {
    const mark = Math.max(store.needs.now(), erasedAt + 1)
    records.clear()
    records.put(mark, ERASED_KEY)
    return mark
  })
  if (change.kind === 'failed') return change
  store.needs.indexedDB()?.deleteDatabase(DISPOSABLE_DATABASE)
  store.forgetAll(change.result)
  return change
}
