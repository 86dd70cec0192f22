import { promisifyRequest } from 'idb-keyval'
import type { Day } from '../core/days.ts'
import type { Game, Mode } from '../core/origin.ts'
import type { Round, RoundOf } from '../core/round.ts'
import { BASELINE_KEY, type Baseline } from './baseline.ts'
import { store } from './database.ts'
import { type History, joined, sortedOut } from './history.ts'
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
const BATCH = 500

/** Never rejects or hangs, and includes what is still waiting to be saved. */
export async function loadRounds<G extends Game>(
  game: G,
  mode: Mode,
  days?: Days,
): Promise<Shelf<RoundOf<G>>> {
  const prefix = `${game}/${mode}/`
  const parts = await readParts(() => rangeOf(prefix, days))
  const remembered = [...memory.values()].filter((round) => round.game === game && round.origin.mode === mode)
  const { rounds, unread } = joined(parts ?? [], remembered)
  const isWanted = ({ origin }: Round): boolean =>
    !days || !('day' in origin) || (days.from <= origin.day && origin.day <= days.to)
  const newer = unread.filter(([, value]) => readRecord(value) === 'newer').length
  return {
    rounds: rounds.filter(isWanted) as RoundOf<G>[],
    failed: !parts,
    unreadable: unread.length - newer,
    newer,
  }
}

export async function loadBaseline(): Promise<{ baseline: Baseline | undefined; failed: boolean }> {
  const parts = await readParts(() => startingWith(BASELINE_KEY))
  return { baseline: joined(parts ?? []).baseline, failed: !parts }
}

/** Undefined when the database fails. A long history takes its time, but a hung open is noticed early. */
export async function readParts(range: () => IDBKeyRange): Promise<History[] | undefined> {
  const isOpen = await readOrKeepTrying(() => store('readonly', () => true), OPEN_PATIENCE)
  if (!isOpen) return undefined
  return readOrKeepTrying(() => store('readonly', (records) => partsIn(records, range())), BULK_PATIENCE)
}

/** In batches: the browser fetches the next while this thread checks the last, and typing gets its turns. */
async function partsIn(records: IDBObjectStore, range: IDBKeyRange): Promise<History[]> {
  const places = await promisifyRequest(records.getAllKeys(range, BATCH))
  const rest =
    places.length === BATCH ? partsIn(records, IDBKeyRange.bound(places.at(-1), range.upper, true)) : []
  const part = promisifyRequest<unknown[]>(records.getAll(range, BATCH)).then((values) =>
    sortedOut(values.map((value, index) => [String(places[index]), value])),
  )
  return (await Promise.all([part, rest])).flat()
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
