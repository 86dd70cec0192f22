import type { Day } from '../core/days.ts'
import type { Game, Mode } from '../core/origin.ts'
import type { Round, RoundOf } from '../core/round.ts'
import { BASELINE_KEY, type Baseline } from './baseline.ts'
import { type Entry, entriesIn, store } from './database.ts'
import { historyOf } from './history.ts'
import { readOrKeepTrying } from './reading.ts'
import { readRecord } from './record.ts'
import { memory } from './saving.ts'

/** Both ends are included. */
export interface Days {
  readonly from: Day
  readonly to: Day
}

export interface Shelf<R extends Round = Round> {
  /** In the order of their keys: by date, and for Practice by time. */
  readonly rounds: R[]
  /** The database could not be read, so `rounds` holds only what this tab remembers. */
  readonly failed: boolean
  readonly unreadable: number
  readonly newer: number
}

export const OPEN_PATIENCE = 3000
const BULK_PATIENCE = 60_000

/** Never rejects or hangs, and includes what is still waiting to be saved. */
export async function loadRounds<G extends Game>(
  game: G,
  mode: Mode,
  days?: Days,
): Promise<Shelf<RoundOf<G>>> {
  const prefix = `${game}/${mode}/`
  const entries = await readEntries(() => rangeOf(prefix, days))
  const remembered = [...memory.values()].filter((round) => round.game === game && round.origin.mode === mode)
  const { rounds, unread } = historyOf(entries ?? [], remembered)
  const isWanted = ({ origin }: Round): boolean =>
    !days || !('day' in origin) || (days.from <= origin.day && origin.day <= days.to)
  const newer = unread.filter(([, value]) => readRecord(value) === 'newer').length
  return {
    rounds: rounds.filter(isWanted) as RoundOf<G>[],
    failed: !entries,
    unreadable: unread.length - newer,
    newer,
  }
}

export async function loadBaseline(): Promise<{ baseline: Baseline | undefined; failed: boolean }> {
  const entries = await readEntries(() => startingWith(BASELINE_KEY))
  return { baseline: historyOf(entries ?? []).baseline, failed: !entries }
}

/** Undefined when the database fails. A long history takes its time, but a hung open is noticed early. */
export async function readEntries(range: () => IDBKeyRange | undefined): Promise<Entry[] | undefined> {
  const isOpen = await readOrKeepTrying(() => store('readonly', () => true), OPEN_PATIENCE)
  if (!isOpen) return undefined
  return readOrKeepTrying(() => store('readonly', (records) => entriesIn(records, range())), BULK_PATIENCE)
}

export function startingWith(prefix: string): IDBKeyRange {
  return IDBKeyRange.bound(prefix, `${prefix}\uffff`)
}

function rangeOf(prefix: string, days: Days | undefined): IDBKeyRange {
  // Days sort as text, which agrees with their numbers while both ends have the same length.
  const sortsAsText =
    days && 0 <= days.from && days.from <= days.to && `${days.from}`.length === `${days.to}`.length
  return sortsAsText
    ? IDBKeyRange.bound(prefix + days.from, `${prefix + days.to}\uffff`)
    : startingWith(prefix)
}
