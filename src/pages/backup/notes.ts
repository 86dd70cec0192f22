import type { Time } from '../../core/days.ts'
import { isWrongTime } from '../../history/history.ts'
import { today } from '../../platform/clock.ts'
import { keep, kept } from '../../platform/kept.ts'

// What this device remembers about its backups and offers. None of it is history, so none of it travels.

/** A page is never told whether a download was saved, or refused. */
type BackupWay = 'download' | 'share' | 'copy'

/** `at` is undefined if a wrong clock dated it. */
export function lastBackup(): { how: BackupWay; at: Time | undefined } | undefined {
  const [time, how] = kept('last-backup').split(' ')
  const at = isWrongTime(Number(time), Date.now()) ? undefined : Number(time)
  return time ? { how: how === 'share' || how === 'copy' ? how : 'download', at } : undefined
}

export function noteBackup(how: BackupWay): void {
  keep('last-backup', `${Date.now()} ${how}`)
}

/** Whether the browser has promised not to clear the history when it needs room. */
export type Persistence = 'granted' | 'not-granted' | 'unsupported'

/** Some browsers put the question to the player, so it is not asked after every round. */
const DAYS_BETWEEN_ASKING = 30

async function outcomeOf(call: 'persist' | 'persisted'): Promise<Persistence> {
  try {
    return (await navigator.storage[call]()) ? 'granted' : 'not-granted'
  } catch {
    return 'unsupported'
  }
}

export const persistence = (): Promise<Persistence> => outcomeOf('persisted')

export function askForPersistence(): Promise<Persistence> {
  keep('persistence-asked', String(today()))
  return outcomeOf('persist')
}

export function askForPersistenceIfDue(): void {
  if (Math.abs(today() - Number(kept('persistence-asked'))) >= DAYS_BETWEEN_ASKING) askForPersistence()
}
