import type { Group } from '../core/league/group.ts'
import { contentsOf, heldIn } from './contents.ts'
import { GROUPS } from './groups.ts'
import { loadContents } from './lists.ts'
import type { Store } from './store.ts'

export interface LoadedGroups {
  /** Those that were removed too, but none that was deleted. */
  readonly all: readonly Group[]
  /** The database could not be read, so there may be more. */
  readonly failed: boolean
  readonly unread: number
}

export async function loadGroups(store: Store): Promise<LoadedGroups> {
  const { groups, failed, unread } = await loadContents(store, GROUPS.prefix)
  return { all: groups.filter(({ deleted }) => !deleted), failed, unread: unread.length }
}

const groupFollowers = new Set<() => void>()

/** Reading or noting thousands of results takes a while, and so does drawing them: each gets a task of its own. */
const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve))

const holdTheSame = (a: Group, b: Group): boolean =>
  a.id === b.id && GROUPS.merge(a, b) === a && GROUPS.merge(b, a) === b

export function followGroups(store: Store, show: (groups: LoadedGroups) => void): () => void {
  let stored: LoadedGroups | undefined
  let shown: readonly Group[] = []
  let isReading = false
  let isStale = false
  const showWithChanges = (): void => {
    if (!stored || !groupFollowers.has(showWithChanges)) return
    const saved = [...store.memory.values()].filter(({ kind }) => kind === GROUPS)
    const { groups } = contentsOf([], [...saved, ...heldIn({ groups: stored.all })])
    // A group that nothing has changed stays the same object, so its tables are not worked out again.
    shown = groups
      .filter(({ deleted }) => !deleted)
      .map((group) => shown.find((before) => holdTheSame(before, group)) ?? group)
    show({ ...stored, all: shown })
  }
  // One read at a time: a large group takes longer to read than a name takes to type.
  const read = async (): Promise<void> => {
    isStale = true
    while (isStale && !isReading) {
      isStale = false
      isReading = true
      stored = await loadGroups(store)
      await nextTask()
      isReading = false
      showWithChanges()
    }
  }
  read()
  const stop = store.watch((key) => (key === undefined || key.startsWith(GROUPS.prefix)) && read())
  groupFollowers.add(showWithChanges)
  return () => {
    groupFollowers.delete(showWithChanges)
    stop()
  }
}

export async function saveGroup(store: Store, change: Group): Promise<boolean> {
  const saving = store.keep(GROUPS, change)
  if (change.adds) await nextTask()
  for (const show of groupFollowers) show()
  return saving
}
