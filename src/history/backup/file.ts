import type { Time } from '../../core/days.ts'
import { readBaseline } from '../baseline.ts'
import type { Entry } from '../database.ts'
import type { History } from '../history.ts'
import { readRecord, recordOf } from '../record.ts'

// The backup file; docs/formats.md specifies it.

const FORMAT = 'fivefold-backup'
const VERSION = 1

export const MAX_BACKUP_MB = 50
export const MAX_BACKUP_BYTES = MAX_BACKUP_MB * 1_000_000

export interface Backup extends History {
  readonly exportedAt: Time | undefined
  /** Unchecked: history knows nothing of settings. */
  readonly settings: object
}

export type BackupFault =
  | { kind: 'empty' | 'too-large' | 'foreign' | 'zip' | 'rich-text' | 'puzzle-link' }
  | { kind: 'cut-file' | 'damaged-file' | 'damaged-code' | 'newer' }
  | { kind: 'cut-code'; found: number; expected: number | undefined }

/** `damaged` counts the rounds of the file that could not be read, and are left out. */
export type OpenedBackup = { kind: 'backup'; backup: Backup; damaged: number }

/** One round to a line, and ASCII only, so that no change of encoding can harm it. */
export function backupText({ exportedAt, settings, baseline, rounds, unread }: Backup): string {
  const list = (lines: string[]): string => (lines.length > 0 ? `[\n${lines.join(',\n')}\n]` : '[]')
  const head = JSON.stringify({ format: FORMAT, version: VERSION, exportedAt, settings, baseline })
  const records = list(rounds.map((round) => JSON.stringify(recordOf(round))))
  return `${head.slice(0, -1)},\n"rounds":${records},\n"unread":${list(unread.map(unreadText))}}\n`.replace(
    /[\u007f-\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}

function unreadText([key, value]: Entry): string {
  try {
    return JSON.stringify({ key, value: value ?? null })
  } catch {
    // The database can hold what JSON cannot, and that must not cost the rest of the backup.
    return JSON.stringify({ key, value: String(value) })
  }
}

/** Whether `text` is, or once was, a backup file. */
export function namesBackup(text: string): boolean {
  return text.includes(FORMAT)
}

/** Undefined if `json` does not claim to be a backup. */
export function backupIn(json: unknown): OpenedBackup | BackupFault | undefined {
  const { format, version, exportedAt, settings, baseline, rounds, unread } = Object(json) as Record<
    string,
    unknown
  >
  if (format !== FORMAT) return undefined
  if (Number(version) > VERSION) return { kind: 'newer' }
  if (version !== VERSION || !Array.isArray(rounds)) return { kind: 'damaged-file' }
  const imported = readBaseline(baseline)
  if (baseline && !imported) return { kind: 'damaged-file' }

  const readings = rounds.map((record) => readRecord(record))
  if (readings.includes('newer')) return { kind: 'newer' }
  const readable = readings.filter((reading) => typeof reading !== 'string')
  if (readable.length === 0 && rounds.length > 0) return { kind: 'damaged-file' }
  const backup: Backup = {
    exportedAt:
      typeof exportedAt === 'number' && new Date(exportedAt).getTime() >= 0 ? exportedAt : undefined,
    settings: settings && typeof settings === 'object' ? settings : {},
    baseline: imported,
    rounds: readable,
    unread: (Array.isArray(unread) ? unread : []).flatMap((entry): Entry[] => {
      const { key, value } = Object(entry) as Record<string, unknown>
      return typeof key === 'string' ? [[key, value ?? null]] : []
    }),
  }
  return { kind: 'backup', backup, damaged: rounds.length - readable.length }
}
