import { promisifyRequest } from 'idb-keyval'
import type { Game, Origin } from '../core/origin.ts'
import type { RoundOf } from '../core/round.ts'
import { erasures, store } from './database.ts'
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

/**
 * Brings a round into memory, from its own place and any spare ones, which fill in order. They are asked
 * for by name: reading a range takes Chromium longer the more was written before.
 */
export async function recall(records: IDBObjectStore, key: string, from = key): Promise<void> {
  const places = [from, from + SPARE]
  const values = await Promise.all(places.map((place) => promisifyRequest<unknown>(records.get(place))))
  for (const [index, value] of values.entries()) {
    if (value === undefined) continue
    const round = readRecord(value, places[index])
    if (typeof round === 'string') raiseFault({ kind: 'unread-record', cause: round, key })
    else remember(round)
  }
  if (values[1] !== undefined) await recall(records, key, from + SPARE + SPARE)
}
