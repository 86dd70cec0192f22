import { type Change, entriesIn, runNow, saveBaseline } from '../changes.ts'
import { byKey, type Contents, contentsOf, heldIn, sortedOut } from '../contents.ts'
import { ERASED_KEY, type StorageFailure, type StoredEntry } from '../database.ts'
import { freeSlot, keyOfSlot, NEXT_SLOT } from '../keys.ts'
import { canonicalText } from '../merge.ts'
import type { Held, Store } from '../store.ts'
import { type BaselineOption, baselineOptionsFor } from './baseline-options.ts'

/** What an import will do. It is both the preview and the list of writes, so the two cannot differ. */
export interface ImportPlan {
  readonly added: Contents
  /** What is here already, but further on or better in the backup. */
  readonly improved: Contents
  readonly unchanged: Contents
  readonly writes: readonly StoredEntry[]
}

type Verdict = 'added' | 'improved' | 'unchanged'

/** A plan before it is sorted by kind, so that those of several batches can be joined. */
type Steps = Record<Verdict, Held[]> & { unread: StoredEntry[]; writes: StoredEntry[] }

/**
 * Records to a transaction. A far larger one locks the other tabs out for seconds, and leaves Chromium
 * slow to open the database from then on: 80 ms after 50,000 rounds, against 8 in batches.
 */
export const IMPORT_BATCH = 1000

export type Imported = Change<ImportPlan> | { kind: 'stopped'; cause: StorageFailure | 'erased' }

export function planImport(stored: readonly StoredEntry[], incoming: Partial<Contents>): ImportPlan {
  const { items, unread } = unpacked(incoming)
  return planOf([stepsFor(stored, items, unread)])
}

/** If there are `baselineOptions`, the plan leaves the baseline to the player's choice among them. */
export type Preview = ImportPlan & { readonly baselineOptions: readonly BaselineOption[] }

export function previewImport(store: Store, incoming: Partial<Contents>): Promise<Change<Preview>> {
  return runNow(store, 'readonly', async (records) => {
    const stored = await entriesIn(records)
    const baselineOptions = baselineOptionsFor(stored, readAgain(incoming), store.needs.now())
    return {
      ...planImport(stored, baselineOptions.length > 0 ? withoutBaseline(incoming) : incoming),
      baselineOptions,
    }
  })
}

/** `failed` has changed nothing. `stopped` has added whole batches, and a second import adds the rest. */
export async function importHistory(
  store: Store,
  incoming: Partial<Contents>,
  chosen?: BaselineOption,
): Promise<Imported> {
  const { items, unread } = unpacked(chosen ? withoutBaseline(incoming) : incoming)
  const done: Steps[] = []
  let erasedAtFirst: number | undefined
  let cause: StorageFailure | 'erased' | undefined
  for (let start = 0; !cause && (start === 0 || start < items.length); start += IMPORT_BATCH) {
    const batch = items.slice(start, start + IMPORT_BATCH)
    const carried = start === 0 ? unread : []
    const change = await runNow(store, 'readwrite', async (records, erasedAt) => {
      erasedAtFirst ??= erasedAt
      if (erasedAt !== erasedAtFirst) return undefined
      // Planned again inside the transaction, since another tab may have played since the preview.
      const stored = await entriesIn(records, carried.length > 0 ? undefined : slotsOf(batch))
      const steps = stepsFor(stored, batch, carried)
      for (const [slot, value] of steps.writes) records.put(value, slot)
      return steps
    })
    if (change.kind === 'failed' && start === 0) return change
    if (change.kind === 'failed') cause = change.cause
    else if (change.result) done.push(change.result)
    else cause = 'erased'
  }
  const choice = !cause && chosen && (await saveBaseline(store, chosen.baseline))
  if (choice && choice.kind === 'failed') cause = choice.cause
  store.tellEveryTab()
  return cause ? { kind: 'stopped', cause } : { kind: 'done', result: planOf(done) }
}

type Keyed = readonly [key: string, held: Held]

/** What an older release carried along unread may be readable by now. */
const readAgain = (incoming: Partial<Contents>): Contents =>
  contentsOf(incoming.unread ?? [], heldIn(incoming))

const withoutBaseline = (incoming: Partial<Contents>): Contents => ({
  ...readAgain(incoming),
  baseline: undefined,
})

function unpacked(incoming: Partial<Contents>): { items: Keyed[]; unread: StoredEntry[] } {
  const { held, unread } = sortedOut(incoming.unread ?? [])
  return { items: [...byKey(held.concat(heldIn(incoming)))], unread }
}

/** Every slot that `items`, in the order of their keys, could hold. */
function slotsOf(items: readonly Keyed[]): IDBKeyRange {
  return IDBKeyRange.bound(items[0]?.[0] ?? '', `${items.at(-1)?.[0] ?? ''}${NEXT_SLOT}\uffff`)
}

function stepsFor(
  stored: readonly StoredEntry[],
  items: readonly Keyed[],
  unread: readonly StoredEntry[],
): Steps {
  const here = sortedOut(stored)
  const known = byKey(here.held)
  const steps: Steps = { added: [], improved: [], unchanged: [], unread: [], writes: [] }
  const unreadSlots = new Set(here.unread.map(([slot]) => slot))
  for (const [key, { kind, item: theirs }] of items) {
    const ours = known.get(key)?.item
    const item = ours ? kind.merge(ours, theirs) : theirs
    steps[ours ? (item === ours ? 'unchanged' : 'improved') : 'added'].push({ kind, item })
    if (item !== ours) steps.writes.push([freeSlot(key, unreadSlots), kind.recordOf(item)])
  }

  // What cannot be read is stored once, where it covers nothing.
  const textOf = ([slot, value]: StoredEntry): string => keyOfSlot(slot) + canonicalText(value ?? null)
  const seen = new Set(unread.length > 0 ? here.unread.map(textOf) : [])
  const taken = new Set([...stored, ...steps.writes].map(([slot]) => slot))
  for (const entry of unread) {
    const key = keyOfSlot(entry[0])
    if (seen.has(textOf(entry)) || key === ERASED_KEY) continue
    const slot = freeSlot(key, taken)
    taken.add(slot)
    seen.add(textOf(entry))
    steps.unread.push(entry)
    steps.writes.push([slot, entry[1]])
  }
  return steps
}

function planOf(batches: readonly Steps[]): ImportPlan {
  const heldAs = (verdict: Verdict): Held[] => batches.flatMap((steps) => steps[verdict])
  return {
    added: { ...contentsOf([], heldAs('added')), unread: batches.flatMap((steps) => steps.unread) },
    improved: contentsOf([], heldAs('improved')),
    unchanged: contentsOf([], heldAs('unchanged')),
    writes: batches.flatMap((steps) => steps.writes),
  }
}
