import { delMany, entries, set } from 'idb-keyval'
import { attempt, DISPOSABLE_DATABASE, transactions } from './database.ts'
import type { HistoryNeeds } from './store.ts'

/** The coach's reviews. They can all be worked out again, so no fault is reported, and backups leave them out. */
export interface CoachCache {
  /** The values are as some release wrote them, so the reader must check their shape. */
  read<Value>(): Promise<[key: string, value: Value][]>
  write(key: string, value: object): void
  forget(keys: string[]): void
}

export function openCoachCache({ indexedDB }: HistoryNeeds): CoachCache {
  const ignore = (): void => {}
  const transact = transactions(indexedDB, ignore, DISPOSABLE_DATABASE)
  return {
    read: <Value>() => attempt(() => entries<string, Value>(transact)).catch(() => []),
    write: (key, value) => void set(key, value, transact).catch(ignore),
    forget: (keys) => void delMany(keys, transact).catch(ignore),
  }
}
