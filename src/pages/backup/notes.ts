import type { Time } from '../../core/days.ts'
import { observable } from '../../platform/observable.ts'
import { readText, writeText } from '../../platform/web-storage.ts'

// What this device remembers about its backups and offers. None of it is history, so none of it travels.

type Note = 'last-backup' | 'stats-offered' | 'paste-offered' | 'persistence-asked'

export const readNote = (note: Note): string => readText('localStorage', note)

export const writeNote = (note: Note, text: string): boolean => writeText('localStorage', note, text)

const notedBackup = (): Time | undefined => Number(readNote('last-backup')) || undefined

export const lastBackup = observable(notedBackup())

addEventListener('storage', () => lastBackup.set(notedBackup()))

export function noteBackup(): void {
  lastBackup.set(Date.now())
  writeNote('last-backup', String(Date.now()))
}
