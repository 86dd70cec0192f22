import type { Round } from '../../core/round.ts'
import { erasures } from '../database.ts'
import type { Failure } from '../faults.ts'
import { type History, joined } from '../history.ts'
import { keyOf, SPARE } from '../keys.ts'
import { tellEveryTab } from '../news.ts'
import { type Change, entriesIn, transact } from '../transaction.ts'
import { type ImportPlan, planImport } from './plan.ts'

/**
 * Rounds to a transaction. A far larger one locks the other tabs out for seconds, and leaves Chromium
 * slow to open the database from then on: 80 ms after 50,000 rounds, against 8 in batches.
 */
export const IMPORT_BATCH = 1000

export type Imported = Change<ImportPlan> | { kind: 'stopped'; cause: Failure | 'erased' }

export function previewImport(incoming: History): Promise<Change<ImportPlan>> {
  return transact('readonly', async (records) => planImport(await entriesIn(records), incoming))
}

/** `failed` has changed nothing. `stopped` has added whole batches, and a second import adds the rest. */
export async function importHistory(incoming: History): Promise<Imported> {
  const { rounds } = joined([incoming])
  const first = await transact('readwrite', (records) =>
    mergeInto(records, { ...incoming, rounds: rounds.slice(0, IMPORT_BATCH) }),
  )
  if (first.kind === 'failed') return first
  const outcome = await importRest(rounds, first.result)
  tellEveryTab()
  return outcome
}

async function importRest(rounds: readonly Round[], first: ImportPlan): Promise<Imported> {
  const plans = [first]
  let isErased = false
  const stopListening = erasures.listen(() => {
    isErased = true
  })
  try {
    for (let start = IMPORT_BATCH; start < rounds.length; start += IMPORT_BATCH) {
      const batch = rounds.slice(start, start + IMPORT_BATCH)
      const part: History = { rounds: batch, baseline: undefined, unread: [] }
      const change = await transact('readwrite', async (records) =>
        isErased ? undefined : mergeInto(records, part, placesOf(batch)),
      )
      if (change.kind === 'failed') return { kind: 'stopped', cause: change.cause }
      if (!change.result) return { kind: 'stopped', cause: 'erased' }
      plans.push(change.result)
    }
  } finally {
    stopListening()
  }
  const result: ImportPlan = {
    added: plans.flatMap((plan) => plan.added),
    improved: plans.flatMap((plan) => plan.improved),
    unchanged: plans.reduce((sum, plan) => sum + plan.unchanged, 0),
    baseline: first.baseline,
    writes: plans.flatMap((plan) => plan.writes),
  }
  return { kind: 'done', result }
}

/** Plans again inside the transaction, since another tab may have played since the preview. */
async function mergeInto(records: IDBObjectStore, part: History, range?: IDBKeyRange): Promise<ImportPlan> {
  const plan = planImport(await entriesIn(records, range), part)
  for (const [place, value] of plan.writes) records.put(value, place)
  return plan
}

/** Every place that `rounds`, in the order of their keys, could hold. */
function placesOf(rounds: readonly Round[]): IDBKeyRange {
  const keys = rounds.map(({ game, origin }) => keyOf(game, origin))
  return IDBKeyRange.bound(keys[0], `${keys.at(-1)}${SPARE}\uffff`)
}
