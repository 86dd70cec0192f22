import type { Time } from '../../core/days.ts'
import { BASELINE } from '../baseline.ts'
import { type Contents, contentsOf, KINDS } from '../contents.ts'
import { ERASED_KEY, type StoredEntry } from '../database.ts'
import { isCount, isText, isTime } from '../guards.ts'
import { keyOfSlot } from '../keys.ts'
import type { Held, Kind } from '../store.ts'
import { type Excess, excessIn } from './limits.ts'

// The backup file; docs/formats.md specifies it.

const FORMAT = 'fivefold-backup'
const LATEST_VERSION = 3

export interface Backup extends Contents {
  readonly exportedAt: Time | undefined
  /** Unchecked: history knows nothing of settings. */
  readonly settings: object
}

export type BackupFault =
  | Excess
  | { kind: 'empty' | 'foreign' | 'zip' | 'rich-text' | 'puzzle-link' }
  | { kind: 'cut-file' | 'damaged-file' | 'damaged-code' | 'newer' }
  | { kind: 'cut-code'; found: number; expected: number | undefined }

export interface OpenedBackup {
  readonly kind: 'backup'
  readonly backup: Backup
  /** How many of the file's records could not be read, and are left out. The baseline is not one of them. */
  readonly damaged: number
  readonly isBaselineDamaged?: boolean
}

/** With more, a file is not worth the time that reading on would take. */
const MAX_DAMAGED = 10_000

/** Each needs a longer slot than the last. A real history has one or two. */
const MAX_UNREAD_TO_A_KEY = 20

/** Every kind but the baseline, of which there is only one, is a list under its own name. */
const LISTS = Object.entries<Kind>(KINDS).filter(([, kind]) => kind !== BASELINE)

/** One record to a line, and ASCII only, so that no change of encoding can harm it. */
export function backupText(backup: Partial<Backup>): string {
  const { exportedAt, settings, baseline, unread = [] } = backup
  // The oldest version that can hold it all, so that an older release takes what it can.
  let version: number = baseline?.version ?? 1
  const list = (name: string, lines: string[]): string =>
    `,\n"${name}":${lines.length > 0 ? `[\n${lines.join(',\n')}\n]` : '[]'}`
  const lists = LISTS.map(([name, kind]) => {
    const records = ((Object(backup)[name] ?? []) as object[]).map(kind.recordOf)
    for (const record of records) version = Math.max(version, record.version)
    // A history that the first release could have made is written as it would have written it.
    if (records.length === 0 && kind !== KINDS.rounds) return ''
    return list(
      name,
      records.map((record) => JSON.stringify(record)),
    )
  })
  const head = JSON.stringify({ format: FORMAT, version, exportedAt, settings, baseline })
  return `${head.slice(0, -1)}${lists.join('')}${list('unread', unread.map(unreadText))}}\n`.replace(
    /[\u007f-\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}

function unreadText([key, value]: StoredEntry): string {
  try {
    const text = JSON.stringify({ key, value: value ?? null })
    // In the file it lies two levels down, and too deep a value would make all of that unreadable.
    return excessIn(`[[${text}]]`)?.kind === 'too-deep' ? JSON.stringify({ key, value: text }) : text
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
  const fields = Object(json) as Record<string, unknown>
  const { format, version, exportedAt, settings, baseline, rounds, unread } = fields
  if (format !== FORMAT) return undefined
  if (isNewer(fields)) return { kind: 'newer' }
  if (!isCount(version) || version < 1 || !Array.isArray(rounds)) return { kind: 'damaged-file' }

  const figures = BASELINE.read(baseline)
  const held: Held[] = typeof figures === 'string' ? [] : [{ kind: BASELINE, item: figures }]
  let damaged = 0
  for (const [name, kind] of LISTS) {
    for (const record of [fields[name] ?? []].flat()) {
      if (isNewer(record)) return { kind: 'newer' }
      const item = kind.read(record)
      if (typeof item !== 'string') held.push({ kind, item })
      else if (++damaged > MAX_DAMAGED) return { kind: 'damaged-file' }
    }
  }
  const contents = contentsOf([], held)
  if (contents.rounds.length === 0 && rounds.length > 0) return { kind: 'damaged-file' }

  const carried: StoredEntry[] = []
  const counts = new Map<string, number>()
  for (const entry of Array.isArray(unread) ? unread : []) {
    const { key: slot, value } = Object(entry) as Record<string, unknown>
    const key = isText(slot) ? keyOfSlot(slot) : ''
    const count = (counts.get(key) ?? 0) + 1
    counts.set(key, count)
    if (key && key !== ERASED_KEY && count <= MAX_UNREAD_TO_A_KEY) carried.push([String(slot), value ?? null])
    else damaged++
  }
  const backup: Backup = {
    ...contents,
    exportedAt: isTime(exportedAt) && exportedAt >= 0 ? exportedAt : undefined,
    settings: settings && typeof settings === 'object' ? settings : {},
    unread: carried,
  }
  return {
    kind: 'backup',
    backup,
    damaged,
    ...(baseline && !contents.baseline ? { isBaselineDamaged: true } : {}),
  }
}

function isNewer(record: unknown): boolean {
  const { version } = Object(record) as Record<string, unknown>
  return isCount(version) && version > LATEST_VERSION
}
