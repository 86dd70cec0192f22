import { promisifyRequest } from 'idb-keyval'
import type { Game, Origin } from '../core/origin.ts'
import type { RoundOf } from '../core/round.ts'
import { entriesIn, erasures, store } from './database.ts'
import { raiseFault } from './faults.ts'
import { keyOf, SPARE, withoutSpares } from './keys.ts'
import { changes } from './news.ts'
import { readOrKeepTrying } from './reading.ts'
import { readRecord } from './record.ts'
import { memory, remember } from './saving.ts'

// What a play screen needs of history. It is part of the first load, so ranges of rounds are in ranges.ts.

export { onStorageFault, type StorageFault, storageFault } from './faults.ts'
export { keyOf, newPracticeId, parseKey } from './keys.ts'
export { merge } from './merge.ts'
export { saveRound } from './saving.ts'

/** After a save in any tab, an import or an erasure. Without a key, anything may have changed. */
export const onRoundsChanged = changes.listen

/** After an erasure in any tab, and before `onRoundsChanged` tells of it. */
export const onErased = erasures.listen

/** Never rejects or hangs: when the database does, this answers from memory. */
export async function loadRound<G extends Game>(game: G, origin: Origin): Promise<RoundOf<G> | undefined> {
  const key = keyOf(game, origin)
  await readOrKeepTrying(() => store('readonly', (records) => recall(records, key)))
  return memory.get(key) as RoundOf<G> | undefined
}

/** The newest Practice round, finished or not. */
export async function loadLatestPractice<G extends Game>(game: G): Promise<RoundOf<G> | undefined> {
  const prefix = keyOf(game, { mode: 'practice', id: '' })
  await readOrKeepTrying(() =>
    store('readonly', async (records) => {
      const last = await promisifyRequest(records.openKeyCursor(startingWith(prefix), 'prev'))
      if (last) await recall(records, withoutSpares(String(last.key)))
    }),
  )
  const keys = [...memory.keys()].filter((key) => key.startsWith(prefix)).sort()
  return memory.get(keys.at(-1) ?? '') as RoundOf<G> | undefined
}

export function startingWith(prefix: string): IDBKeyRange {
  return IDBKeyRange.bound(prefix, `${prefix}\uffff`)
}

/** Brings a round into memory, from its own place and any spare ones. */
async function recall(records: IDBObjectStore, key: string): Promise<void> {
  for (const [place, value] of await entriesIn(records, IDBKeyRange.bound(key, `${key + SPARE}\uffff`))) {
    const round = readRecord(value, place)
    if (typeof round === 'string') raiseFault({ kind: 'unread-record', cause: round, key })
    else remember(round)
  }
}
