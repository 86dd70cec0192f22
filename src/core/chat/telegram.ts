import type { Export } from './forms/export.ts'
import { readJsonExport } from './forms/json.ts'

export type TelegramExport = Export

/** Nothing, if the text is no export in JSON that is read. `readChat` says why not. */
export function readTelegram(text: string): TelegramExport | undefined {
  const read = readJsonExport(text)
  return read?.kind === 'unread-export' || read?.kind === 'too-nested' ? undefined : read
}
