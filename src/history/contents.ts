import type { Group } from '../core/league/group.ts'
import type { Round } from '../core/round.ts'
import { BASELINE, type Baseline } from './baseline.ts'
import { ERASED_KEY, type StoredEntry } from './database.ts'
import { ELSEWHERE, type KeptGame } from './elsewhere.ts'
import { GROUPS } from './groups.ts'
import { ROUNDS } from './record.ts'
import type { Held, Kind } from './store.ts'

/** What a history or a backup holds. Lists are in the order of their keys: by date, and for Practice by time. */
export interface Contents {
  readonly rounds: readonly Round[]
  readonly baseline: Baseline | undefined
  readonly elsewhere: readonly KeptGame[]
  readonly groups: readonly Group[]
  /** What this release cannot read, carried along for one that can. */
  readonly unread: readonly StoredEntry[]
}

/** Every kind of record, by its name in `Contents` and in backups. A key is of the first whose prefix it has. */
export const KINDS = {
  baseline: BASELINE,
  elsewhere: ELSEWHERE,
  groups: GROUPS,
  rounds: ROUNDS,
} satisfies Record<Exclude<keyof Contents, 'unread'>, Kind>

const ALL_KINDS = Object.values<Kind>(KINDS)

/** Reads stored `entries`. A key may have several items, until `byKey` merges them. */
export function sortedOut(entries: readonly StoredEntry[]): { held: Held[]; unread: StoredEntry[] } {
  const held: Held[] = []
  const unread: StoredEntry[] = []
  for (const [slot, value] of entries) {
    const kind = ALL_KINDS.find(({ prefix }) => slot.startsWith(prefix)) ?? ROUNDS
    const item = kind.read(value, slot)
    if (typeof item !== 'string') held.push({ kind, item })
    else if (slot !== ERASED_KEY) unread.push([slot, value])
  }
  return { held, unread }
}

/** One item to a key, in the order of the keys. */
export function byKey(held: readonly Held[]): Map<string, Held> {
  const merged = new Map<string, Held>()
  for (const { kind, item } of held) {
    const key = kind.keyOf(item)
    merged.set(key, { kind, item: kind.merge(item, merged.get(key)?.item) })
  }
  return new Map([...merged].sort(([a], [b]) => (a < b ? -1 : 1)))
}

/** What stored `entries` hold, merged with `others`. */
export function contentsOf(entries: readonly StoredEntry[], others: readonly Held[] = []): Contents {
  const { held, unread } = sortedOut(entries)
  const merged = [...byKey(held.concat(others)).values()]
  const itemsOf = <Item extends object>(wanted: Kind<Item>): Item[] =>
    merged.filter(({ kind }) => kind === wanted).map(({ item }) => item as Item)
  return {
    rounds: itemsOf(ROUNDS),
    elsewhere: itemsOf(ELSEWHERE),
    groups: itemsOf(GROUPS),
    baseline: itemsOf(BASELINE)[0],
    unread,
  }
}

export function heldIn(contents: Partial<Contents>): Held[] {
  return Object.entries<Kind>(KINDS).flatMap(([name, kind]) =>
    [Object(contents)[name] ?? []].flat().map((item: object) => ({ kind, item })),
  )
}
