import type { Game, Origin } from '../core/origin.ts'
import type { RoundOf } from '../core/round.ts'
import { entriesIn, erasures, store } from './database.ts'
import { raiseFault } from './faults.ts'
import { keyOf, SPARE } from './keys.ts'
import { changes } from './news.ts'
import { readOrKeepTrying } from './reading.ts'
import { readRecord } from './record.ts'
import { memory, remember } from './saving.ts'

// What a play screen needs of history. It is part of the first load, so ranges.ts and practice.ts stand apart.

export { onStorageFault, type StorageFault, storageFault } from './faults.ts'
export { keyOf, parseKey } from './keys.ts'
export { merge } from './merge.ts'
export { saveRound } from './saving.ts'

/** After another tab's save, a round's end, an import or an erasure. Without a key, anything may have changed. */
export const onRoundsChanged = changes.listen

/** After an erasure in any tab, and before `onRoundsChanged` tells of it. */
export const onErased = erasures.listen

/** Never rejects or hangs: when the database does, this answers from memory. */
export async function loadRound<G extends Game>(game: G, origin: Origin): Promise<RoundOf<G> | undefined> {
  const key = keyOf(game, origin)
  await readOrKeepTrying(() => store('readonly', (records) => recall(records, key)))
  return memory.get(key) as RoundOf<G> | undefined
}

/** Brings a round into memory, from its own place and any spare ones. */
export async function recall(records: IDBObjectStore, key: string): Promise<void> {
  for (const [place, value] of await entriesIn(records, IDBKeyRange.bound(key, `${key + SPARE}\uffff`))) {
    const round = readRecord(value, place)
    if (typeof round === 'string') raiseFault({ kind: 'unread-record', cause: round, key })
    else remember(round)
  }
}
