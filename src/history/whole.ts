import { promisifyRequest } from 'idb-keyval'
import type { Time } from '../core/days.ts'
import { freePlace, type ImportPlan, planImport } from './backup/plan.ts'
import { BASELINE_KEY, BASELINE_VERSION, type Figures, readBaseline } from './baseline.ts'
import { type Entry, ERASED_KEY, entriesIn, noteErasure, store } from './database.ts'
import { type Failure, failureOf } from './faults.ts'
import { type History, joined } from './history.ts'
import { clearJournal } from './journal.ts'
import { otherTabs, tellEveryTab } from './news.ts'
import { OPEN_PATIENCE, readParts, startingWith } from './ranges.ts'
import { memory } from './saving.ts'

// What reads or changes the history as a whole: export, import, the baseline and erasing.

export type Change<Result> = { kind: 'done'; result: Result } | { kind: 'failed'; cause: Failure }

const withoutErasure = (entries: readonly Entry[]): Entry[] =>
  entries.filter(([place]) => place !== ERASED_KEY)

/** With `failed`, the database could not be read and this is only what the tab remembers. */
export async function loadHistory(): Promise<History & { failed: boolean }> {
  const parts = await readParts(() => startingWith(''))
  const history = joined(parts ?? [], [...memory.values()])
  return { ...history, unread: withoutErasure(history.unread), failed: !parts }
}

/** False when it cannot be told: unknown is not empty. */
export async function isHistoryEmpty(): Promise<boolean> {
  const first = await transact('readonly', (records) => promisifyRequest(records.getAllKeys(undefined, 2)))
  return first.kind === 'done' && first.result.every((place) => place === ERASED_KEY)
}

export function previewImport(incoming: History): Promise<Change<ImportPlan>> {
  return transact('readonly', async (records) =>
    planImport(withoutErasure(await entriesIn(records)), incoming),
  )
}

/** Plans again inside the transaction, since another tab may have played since the preview. */
export async function importHistory(incoming: History): Promise<Change<ImportPlan>> {
  const change = await transact('readwrite', async (records) => {
    const plan = planImport(withoutErasure(await entriesIn(records)), incoming)
    for (const [place, value] of plan.writes) records.put(value, place)
    return plan
  })
  if (change.kind === 'done') tellEveryTab()
  return change
}

/** Replaces any other baseline, even one that a wrong clock dated later. */
export async function saveBaseline(figures: Figures, now: Time): Promise<Change<void>> {
  const change = await transact('readwrite', async (records) => {
    const unread = new Set<string>()
    for (const [place, value] of await entriesIn(records, startingWith(BASELINE_KEY))) {
      if (readBaseline(value)) records.delete(place)
      else unread.add(place)
    }
    records.put({ version: BASELINE_VERSION, enteredAt: now, ...figures }, freePlace(BASELINE_KEY, unread))
  })
  if (change.kind === 'done') tellEveryTab()
  return change
}

/** Leaves only a mark, by which every tab knows to forget what it remembers or was about to save. */
export async function eraseHistory(now: Time): Promise<Change<number>> {
  const change = await transact('readwrite', async (records) => {
    const mark = Math.max(now, (Number(await promisifyRequest(records.get(ERASED_KEY))) || 0) + 1)
    records.clear()
    records.put(mark, ERASED_KEY)
    return mark
  })
  if (change.kind === 'done') {
    clearJournal()
    noteErasure(change.result)
    otherTabs.postMessage(change.result)
  }
  return change
}

/** All or nothing, and never later: work that was reported as failed does not run when a hung open wakes. */
function transact<Result>(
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
