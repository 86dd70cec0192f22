import { update } from 'idb-keyval'
import { type Round, statusOf } from '../core/round.ts'
import { attempt, erasures, store } from './database.ts'
import { clearFault, failureOf, raiseFault } from './faults.ts'
import { notedRounds, noteUnsaved } from './journal.ts'
import { keyOf, SPARE } from './keys.ts'
import { merge } from './merge.ts'
import { changes, otherTabs, tellEveryTab } from './news.ts'
import { readRecord, recordOf } from './record.ts'

export const RETRY_DELAY = 2000

/** The rounds that this tab has played or opened, which is all it knows while the database fails. */
export const memory = new Map<string, Round>()

const unsaved = new Set<string>()
let retry: ReturnType<typeof setTimeout> | undefined

export function remember(round: Round): string {
  const key = keyOf(round.game, round.origin)
  memory.set(key, merge(memory.get(key), round))
  return key
}

/** Returns at once, and keeps trying until the round is saved. A round without a move is not kept. */
export function saveRound(round: Round): void {
  if (round.moves.length === 0) return
  const key = remember(round)
  unsaved.add(key)
  noteUnsaved(key, memory.get(key))
  save(key)
}

function save(key: string): void {
  attempt(() => write(key, key)).catch((error: unknown) => {
    if (!unsaved.has(key)) return
    raiseFault({ kind: 'not-saved', cause: failureOf(error), rounds: unsaved.size })
    if (!retry) changes.tell(key)
    clearTimeout(retry)
    retry = setTimeout(() => unsaved.forEach(save), RETRY_DELAY)
  })
}

async function write(key: string, place: string): Promise<void> {
  let round: Round | undefined
  let isTaken = false
  let isNews = false
  const merged = (value: unknown): unknown => {
    // Looked up only now, inside the transaction: an erasure may have come first.
    round = memory.get(key)
    const stored = value === undefined ? undefined : readRecord(value, place)
    isTaken = typeof stored === 'string'
    // Throwing is the only way to make `update` write nothing.
    if (!round || typeof stored === 'string') throw new Error('Left as it is.')
    const greater = merge(round, stored)
    isNews = greater !== round || statusOf(round) !== 'playing'
    return recordOf(greater)
  }
  try {
    await update(place, merged, store)
  } catch (error) {
    if (!unsaved.has(key)) return
    if (isTaken) return write(key, place + SPARE)
    throw error
  }
  if (memory.get(key) === round) settle(key)
  else if (unsaved.has(key)) return write(key, place)
  // This tab already shows its own move, and reading it back would only take time from typing.
  if (isNews) tellEveryTab(key)
  else otherTabs.postMessage(key)
}

function settle(key: string): void {
  unsaved.delete(key)
  noteUnsaved(key)
  if (unsaved.size > 0) return
  retry = undefined
  clearFault('not-saved')
}

erasures.listen(() => {
  memory.clear()
  unsaved.forEach(settle)
  clearFault('unread-record')
})

notedRounds().forEach(saveRound)
