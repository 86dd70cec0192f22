import { computed } from '@preact/signals'
import type { Time } from '../../core/days.ts'
import { keep, kept } from '../../platform/kept.ts'

// What this device remembers about its backups and offers. None of it is history, so none of it travels.

type Note = 'last-backup' | 'stats-offered' | 'paste-offered' | 'persistence-asked'

export const readNote = (note: Note): string => kept(note)

export const writeNote = (note: Note, text: string): boolean => keep(note, text)

export const lastBackup = computed((): Time | undefined => Number(readNote('last-backup')) || undefined)

export function noteBackup(): void {
  writeNote('last-backup', String(Date.now()))
}
