import { promisifyRequest } from 'idb-keyval'
import type { Time } from '../core/days.ts'
import { freePlace } from './backup/plan.ts'
import { BASELINE_KEY, baselineFrom, type Figures, readBaseline } from './baseline.ts'
import { ERASED_KEY, noteErasure } from './database.ts'
import { type History, joined } from './history.ts'
import { clearJournal } from './journal.ts'
import { otherTabs, tellEveryTab } from './news.ts'
import { readParts, startingWith } from './ranges.ts'
import { memory } from './saving.ts'
import { type Change, entriesIn, transact, withoutErasure } from './transaction.ts'

// What reads or changes the history as a whole: export, the baseline and erasing.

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

/**
 * Replaces any other baseline, even one that a wrong clock dated later. Without `figures` none is left,
 * so that importing a backup brings the last one back.
 */
export async function saveBaseline(figures: Figures | undefined, now: Time): Promise<Change<void>> {
  const change = await transact('readwrite', async (records) => {
    const unread = new Set<string>()
    for (const [place, value] of await entriesIn(records, startingWith(BASELINE_KEY))) {
      if (readBaseline(value)) records.delete(place)
      else unread.add(place)
    }
    if (figures) records.put(baselineFrom(figures, now), freePlace(BASELINE_KEY, unread))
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
