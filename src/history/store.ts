import { computed, type ReadonlySignal, signal } from '@preact/signals'
import { getMany, type UseStore, update } from 'idb-keyval'
import type { Time } from '../core/days.ts'
import { attempt, failureOf, type StorageFailure, transactions } from './database.ts'
import { type FoundNote, openJournal } from './journal.ts'
import { NEXT_SLOT } from './keys.ts'

// Keeps records of any kind through whatever storage does: docs/formats.md lists the faults.

export interface HistoryNeeds {
  /** Asked for at each use, as is the journal: where storage is blocked, even naming it throws. */
  readonly indexedDB: () => IDBFactory | undefined
  readonly journal: () => Storage
  /** A message is a changed key, the mark of an erasure, or undefined. */
  readonly otherTabs: Pick<BroadcastChannel, 'postMessage' | 'onmessage'> | undefined
  readonly now: () => Time
}

/** Why a stored value is not something that this release can use. */
export type Unread = 'unreadable' | 'newer'

/** What history must know of one kind of record to store it, merge it and back it up. */
export interface Kind<Item extends object = object> {
  /** How its keys start. */
  readonly prefix: string
  keyOf(item: Item): string
  /** What is stored. Version 1 is only for what the first release could read. */
  recordOf(item: Item): { readonly version: number }
  /** A value that was found in a `slot` of the database must belong there. */
  read(value: unknown, slot?: string): Item | Unread
  /** Commutative, associative and idempotent. It is `a` itself if `b` adds nothing. */
  merge(a: Item, b: Item | undefined): Item
  /** Whether the tab that is saving it shows it already, and need not read it back. */
  isInPlay?(item: Item): boolean
}

export interface Held {
  readonly kind: Kind
  readonly item: object
}

export type StorageFault =
  | { readonly kind: 'not-saved'; readonly cause: StorageFailure; readonly rounds: number }
  | { readonly kind: 'not-read'; readonly cause: StorageFailure }
  | { readonly kind: 'unread-record'; readonly cause: Unread; readonly key: string }

export interface Store {
  readonly needs: HistoryNeeds
  readonly transact: UseStore
  /** What this tab has saved or opened, by key, which is all that it knows while the database fails. */
  readonly memory: ReadonlyMap<string, Held>
  /** The last good read of each range of keys, which stands in for one that fails. */
  readonly lastReads: Map<string, readonly Held[]>
  readonly fault: ReadonlySignal<StorageFault | undefined>
  readonly erasures: ReadonlySignal<number>
  watch(listener: (key: string | undefined) => void): () => void
  /** Never rejects or hangs: when the database does, this answers from memory. */
  find<Item extends object>(kind: Kind<Item>, key: string): Promise<Item | undefined>
  /** Keeps trying until the item is merged into what is stored. True once it is; false if the first try fails. */
  keep<Item extends object>(kind: Kind<Item>, item: Item): Promise<boolean>
  /** Undefined if `read` fails or hangs. Then it is tried until it works, and watchers are told when it does. */
  tryReading<Result>(read: () => Promise<Result>, timeLimit?: number): Promise<Result | undefined>
  noted(): FoundNote[]
  /** Saves the item of another tab's note, and then removes the note. */
  adopt(note: FoundNote, held: Held): void
  tellEveryTab(key?: string): void
  /** To be called once the database has been erased. */
  forgetAll(mark: number): void
}

const RETRY_DELAY = 2000
const RETRY_TIME_LIMIT = 10_000
/** For a write that storage has begun: a large group takes seconds on a phone. */
const WRITE_TIME_LIMIT = 20_000

export function openStore(needs: HistoryNeeds): Store {
  const { otherTabs, now } = needs
  const memory = new Map<string, Held>()
  const lastReads = new Map<string, readonly Held[]>()
  /** The changes to each key that are not in the database yet, merged. */
  const unsaved = new Map<string, Held>()
  /** The write in flight for each key, and the one that follows it with every change made meanwhile. */
  const writes = new Map<string, { done: Promise<boolean>; next?: Promise<boolean> }>()
  const journal = openJournal(needs.journal)
  const notSaved = signal<StorageFault>()
  const notRead = signal<StorageFault>()
  const unreadRecord = signal<StorageFault>()
  const erasures = signal(0)
  const news = signal<{ key?: string | undefined }>({})
  const openedAt = now()
  const transact = transactions(needs.indexedDB, noteErasure)
  let knownErasure: number | undefined
  let saveRetry: ReturnType<typeof setTimeout> | undefined
  let readRetry: ReturnType<typeof setTimeout> | undefined

  function tell(key?: string): void {
    news.value = { key }
  }

  function tellEveryTab(key?: string): void {
    otherTabs?.postMessage(key)
    tell(key)
  }

  function noteErasure(mark: number): void {
    // A tab that never reached the database has only the clock to say whether it was open at the time.
    const isNews = knownErasure === undefined ? openedAt < mark && mark <= now() : mark > knownErasure
    knownErasure = Math.max(mark, knownErasure ?? 0)
    if (!isNews) return
    memory.clear()
    lastReads.clear()
    for (const key of unsaved.keys()) settle(key)
    unreadRecord.value = undefined
    erasures.value++
    tell()
  }

  function mergeInto(items: Map<string, Held>, key: string, { kind, item }: Held): object {
    const merged = kind.merge(items.get(key)?.item ?? item, item)
    items.set(key, { kind, item: merged })
    return merged
  }

  const tryReading: Store['tryReading'] = async (read, timeLimit) => {
    try {
      return await attempt(read, timeLimit)
    } catch (error) {
      notRead.value = { kind: 'not-read', cause: failureOf(error) }
      clearTimeout(readRetry)
      readRetry = setTimeout(async () => {
        if (!(await tryReading(() => read().then(() => true), RETRY_TIME_LIMIT))) return
        notRead.value = undefined
        tell()
      }, RETRY_DELAY)
      return undefined
    }
  }

  /** Slots fill in order, and are asked for by name: a range takes Chromium longer the more was written before. */
  async function recall(kind: Kind, key: string, from: string): Promise<void> {
    const slots = [from, from + NEXT_SLOT]
    const values = await getMany<unknown>(slots, transact)
    for (const [index, value] of values.entries()) {
      if (value === undefined) continue
      const item = kind.read(value, slots[index])
      if (typeof item === 'string') unreadRecord.value = { kind: 'unread-record', cause: item, key }
      else mergeInto(memory, key, { kind, item })
    }
    if (values[1] !== undefined) await recall(kind, key, slots[1] + NEXT_SLOT)
  }

  function save(key: string): Promise<boolean> {
    const inFlight = writes.get(key)
    if (inFlight) {
      inFlight.next ??= inFlight.done.then(() => save(key))
      return inFlight.next
    }
    const done = tryWriting(key).finally(() => writes.delete(key))
    writes.set(key, { done })
    return done
  }

  async function tryWriting(key: string): Promise<boolean> {
    try {
      if (unsaved.has(key)) await attempt((waitFor) => write(key, key, () => waitFor(WRITE_TIME_LIMIT)))
      return true
    } catch (error) {
      if (!unsaved.has(key)) return true
      notSaved.value = { kind: 'not-saved', cause: failureOf(error), rounds: unsaved.size }
      if (!saveRetry) tell(key)
      clearTimeout(saveRetry)
      saveRetry = setTimeout(() => [...unsaved.keys()].forEach(save), RETRY_DELAY)
      return false
    }
  }

  async function write(key: string, slot: string, onBegun: () => void): Promise<void> {
    let held: Held | undefined
    let isTaken = false
    let isNews = false
    const merged = (value: unknown): unknown => {
      onBegun()
      // Looked up only now, inside the transaction: an erasure, or more changes, may have come first.
      held = unsaved.get(key)
      const stored = value === undefined ? undefined : held?.kind.read(value, slot)
      isTaken = typeof stored === 'string'
      // Throwing is the only way to make `update` write nothing.
      if (!held || typeof stored === 'string') throw new Error('Left as it is.')
      const { kind, item } = held
      const greater = kind.merge(item, stored)
      isNews = greater !== item || !kind.isInPlay?.(item)
      return kind.recordOf(greater)
    }
    try {
      await update(slot, merged, transact)
    } catch (error) {
      if (!unsaved.has(key)) return
      if (isTaken) return write(key, slot + NEXT_SLOT, onBegun)
      throw error
    }
    // Otherwise a later write is on its way, and that one tells the tabs.
    if (unsaved.get(key) !== held) return
    settle(key)
    // Reading back a move that this tab shows already would only take time from typing.
    if (isNews) tellEveryTab(key)
    else otherTabs?.postMessage(key)
  }

  function settle(key: string): void {
    unsaved.delete(key)
    journal.remove(key)
    if (unsaved.size > 0) return
    saveRetry = undefined
    notSaved.value = undefined
  }

  if (otherTabs) {
    otherTabs.onmessage = ({ data }: MessageEvent<string | number | undefined>) => {
      if (typeof data !== 'number') return tell(data)
      knownErasure ??= 0
      noteErasure(data)
    }
  }

  return {
    needs,
    transact,
    memory,
    lastReads,
    fault: computed(() => notSaved.value ?? notRead.value ?? unreadRecord.value),
    erasures,
    tryReading,
    noted: journal.find,
    tellEveryTab,
    watch(listener) {
      const stale = news.peek()
      return news.subscribe((latest) => latest !== stale && listener(latest.key))
    },
    async find<Item extends object>(kind: Kind<Item>, key: string) {
      await tryReading(() => recall(kind, key, key))
      return memory.get(key)?.item as Item | undefined
    },
    async keep(kind: Kind, item: object) {
      const key = kind.keyOf(item)
      const erasuresBefore = erasures.peek()
      mergeInto(memory, key, { kind, item })
      journal.note(key, kind.recordOf(mergeInto(unsaved, key, { kind, item })))
      return (await save(key)) && erasures.peek() === erasuresBefore
    },
    adopt(note, held) {
      note.adopt()
      for (const items of [memory, unsaved]) mergeInto(items, note.key, held)
      save(note.key)
    },
    forgetAll(mark) {
      journal.removeAll()
      noteErasure(mark)
      otherTabs?.postMessage(mark)
    },
  }
}
