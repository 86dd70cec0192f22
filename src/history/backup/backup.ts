import type { Contents } from '../contents.ts'
import { loadContents } from '../lists.ts'
import type { Store } from '../store.ts'
import { backupText } from './file.ts'
import { type Opening, openFile, openText } from './open.ts'

// What Settings does to a whole history.

export { eraseHistory, isHistoryEmpty, saveBaseline } from '../changes.ts'
export { backupCode } from './code.ts'
export { importHistory, previewImport } from './importing.ts'
export type { Opening }

export interface Exported extends Contents {
  readonly text: string
  /** The database could not be read, so the backup holds only what this tab remembers. */
  readonly failed: boolean
}

export async function exportBackup(store: Store, settings: object): Promise<Exported> {
  const contents = await loadContents(store)
  return { ...contents, text: backupText({ ...contents, exportedAt: store.needs.now(), settings }) }
}

export function openBackup(given: Blob | string): Promise<Opening> {
  return typeof given === 'string' ? openText(given) : openFile(given)
}
