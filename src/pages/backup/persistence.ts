import { today } from '../../platform/clock.ts'
import { readNote, writeNote } from './notes.ts'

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
  writeNote('persistence-asked', String(today()))
  return outcomeOf('persist')
}

export function askForPersistenceIfDue(): void {
  if (Math.abs(today() - Number(readNote('persistence-asked'))) >= DAYS_BETWEEN_ASKING) askForPersistence()
}
