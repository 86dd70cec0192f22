import { signal } from '@preact/signals'
import { useMemo } from 'preact/hooks'
import type { Sheet } from '../../core/league/entry.ts'
import { changeFor, type Decision, type Group } from '../../core/league/group.ts'
import { ownSheets } from '../../core/league/own-sheets.ts'
import { VARIANTS } from '../../core/variant.ts'
import { contentsOf, heldIn } from '../../history/contents.ts'
import { GROUPS } from '../../history/groups.ts'
import { loadContents } from '../../history/lists.ts'
import { history, useHistory } from '../../play/history.ts'

const saves = signal(0)

/** `change` holds what is new of its group. It shows at once, and is saved as rounds are. */
export function save(change: Group): void {
  history.keep(GROUPS, change)
  saves.value++
}

/** Sorting thousands of results, noting them and drawing their table each take a while, so they get a task apiece. */
export function saveMany(change: Group, thenShow: () => void): void {
  setTimeout(() => {
    history.keep(GROUPS, change)
    setTimeout(() => {
      saves.value++
      thenShow()
    })
  })
}

export function decide(group: Group, decision: Decision): void {
  save(changeFor(group, decision, Date.now()))
}

export function newGroupId(): string {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join('')
}

export interface Groups {
  /** Those that were removed too. */
  readonly all: readonly Group[]
  /** The database could not be read, so there may be more. */
  readonly failed: boolean
  readonly unread: number
}

export function useGroups(): Groups | undefined {
  const stored = useHistory(
    () => loadContents(history, GROUPS.prefix),
    [],
    (key) => key.startsWith(GROUPS.prefix),
  )
  return useMemo(() => {
    if (!stored) return undefined
    const saved = [...history.memory.values()].filter(({ kind }) => kind === GROUPS)
    // A later copy is merged first, so a group that nothing has changed stays the same object.
    const { groups } = contentsOf([], [...saved, ...heldIn({ groups: stored.groups })])
    return {
      all: groups.filter(({ deleted }) => !deleted),
      failed: stored.failed,
      unread: stored.unread.length,
    }
  }, [stored, saves.value])
}

/** The player's own Dailies, of every variant. */
export function useOwnSheets(): readonly Sheet[] | undefined {
  return useHistory(
    async () => {
      const parts = await Promise.all(VARIANTS.map((variant) => loadContents(history, `${variant}/daily/`)))
      return ownSheets(parts.flatMap(({ rounds }) => rounds))
    },
    [],
    (key) => key.includes('/daily/'),
  )
}
