import { useEffect, useState } from 'preact/hooks'
import type { Sheet } from '../../core/league/entry.ts'
import { changeFor, type Decision, type Group } from '../../core/league/group.ts'
import { ownSheets } from '../../core/league/own-sheets.ts'
import type { LoadedGroups } from '../../history/history.ts'
import { history, useHistory } from '../../play/history.ts'

/** Resolves to whether the change is in the database. Noting thousands of results gets a task apart from the tap. */
export async function saveMany(change: Group): Promise<boolean> {
  await new Promise((resolve) => setTimeout(resolve))
  return history.saveGroup(change)
}

export function decide(group: Group, decision: Decision): void {
  history.saveGroup(changeFor(group, decision, Date.now()))
}

/** Makes a decision that the page then tells of, with Undo. */
export type OnChange = (decision: Decision, message: string) => void

/** For a group or an add. */
export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join('')
}

export function useGroups(): LoadedGroups | undefined {
  const [groups, setGroups] = useState<LoadedGroups>()
  useEffect(() => history.followGroups(setGroups), [])
  return groups
}

/** The player's own Dailies, of every variant, and kept Wordles. */
export function useOwnSheets(): readonly Sheet[] | undefined {
  return useHistory(
    async () => ownSheets(await history.dailies(), await history.keptWordles()),
    [],
    (key) => key.includes('/daily/') || key.includes('/elsewhere/'),
  )
}
