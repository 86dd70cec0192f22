import type { Contents } from '../contents.ts'
import { loadContents } from '../lists.ts'
import type { Store } from '../store.ts'
import { backupText } from './file.ts'
import { excessIn, OWN_BACKUP, sizeExcess } from './limits.ts'
import { type Opening, openFile, openText } from './open.ts'

// What Settings does to a whole history.

export { eraseHistory, isHistoryEmpty, saveBaseline } from '../changes.ts'
export { backupCode } from './code.ts'
export { importHistory, previewImport } from './importing.ts'
export type { Opening }

export interface ExportedBackup extends Contents {
  readonly text: string
  /** The database could not be read, so the backup holds only what this tab remembers. */
  readonly failed: boolean
  /** No release could import `text`, so it must not be handed over. */
  readonly isTooLarge: boolean
}

export async function exportBackup(store: Store, settings: object): Promise<ExportedBackup> {
  const contents = await loadContents(store)
  const text = backupText({ ...contents, exportedAt: store.needs.now(), settings })
  // In bytes, as the file will be measured: a name outside ASCII takes more than its length.
  const excess = sizeExcess(new Blob([text]).size, OWN_BACKUP) ?? excessIn(text)
  return { ...contents, text, isTooLarge: excess !== undefined }
}

export function openBackup(given: Blob | string): Promise<Opening> {
  return typeof given === 'string' ? openText(given) : openFile(given)
}
