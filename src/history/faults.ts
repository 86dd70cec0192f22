import { topic } from './news.ts'
import type { Unread } from './record.ts'

/** Why the database did not do as asked. `closed` covers every failure that has no better name. */
export type Failure = 'full' | 'blocked' | 'hung' | 'closed'

export type StorageFault =
  | { readonly kind: 'not-saved'; readonly cause: Failure; readonly rounds: number }
  | { readonly kind: 'not-read'; readonly cause: Failure }
  | { readonly kind: 'unread-record'; readonly cause: Unread; readonly key: string }

export function failureOf(error: unknown): Failure {
  const { name, message } = Object(error) as Partial<Error>
  if (name === 'QuotaExceededError') return 'full'
  if (name === 'TimeoutError') return 'hung'
  // Without IndexedDB, as in Safari's Lockdown Mode, using it is a ReferenceError or a TypeError.
  // When site data is blocked, Chromium may say so only in the message.
  return /^(Security|NotAllowed|Reference|Type)|denied/.test(`${name} ${message}`) ? 'blocked' : 'closed'
}

const faults: Partial<Record<StorageFault['kind'], StorageFault>> = {}
const faultNews = topic<StorageFault | undefined>()

/** The gravest fault that stands. */
export function storageFault(): StorageFault | undefined {
  return faults['not-saved'] ?? faults['not-read'] ?? faults['unread-record']
}

export const onStorageFault = faultNews.listen

export function raiseFault(fault: StorageFault): void {
  faults[fault.kind] = fault
  faultNews.tell(storageFault())
}

export function clearFault(kind: StorageFault['kind']): void {
  if (!faults[kind]) return
  faults[kind] = undefined
  faultNews.tell(storageFault())
}
