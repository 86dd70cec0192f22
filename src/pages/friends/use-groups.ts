import { useEffect, useState } from 'preact/hooks'
import type { Sheet } from '../../core/league/entry.ts'
import { changeFor, type Decision, type Group } from '../../core/league/group.ts'
import { ownSheets } from '../../core/league/own-sheets.ts'
import type { GroupList } from '../../history/history.ts'
import { history, useHistory } from '../../play/history.ts'

/** `change` holds what is new of its group. It shows at once, and is saved as rounds are. */
export function save(change: Group): void {
  history.saveGroup(change)
}

/** Sorting thousands of results takes a while, so it gets a task of its own. */
export function saveMany(change: Group, thenShow: () => void): void {
  setTimeout(() => history.saveGroup(change).then(thenShow))
}

export function decide(group: Group, decision: Decision): void {
  save(changeFor(group, decision, Date.now()))
}

export function newGroupId(): string {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join('')
}

export function useGroups(): GroupList | undefined {
  const [groups, setGroups] = useState<GroupList>()
  useEffect(() => history.followGroups(setGroups), [])
  return groups
}

/** The player's own Dailies, of every variant. */
export function useOwnSheets(): readonly Sheet[] | undefined {
  return useHistory(
    async () => ownSheets(await history.dailies()),
    [],
    (key) => key.includes('/daily/'),
  )
}
