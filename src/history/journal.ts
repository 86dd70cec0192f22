import type { Round } from '../core/round.ts'
import { readRecord, recordOf } from './record.ts'

// A round that is on its way to the database is noted in localStorage, which writes at once. So it survives
// a reload or a closed tab, whether the database is failing or has merely not finished.

const PREFIX = 'fivefold.unsaved/'

/** Without a round, strikes the note out. */
export function noteUnsaved(key: string, round?: Round): void {
  try {
    if (round) localStorage.setItem(PREFIX + key, JSON.stringify(recordOf(round)))
    else localStorage.removeItem(PREFIX + key)
  } catch {
    // The journal is a second line of defence; the database's own failure is what the player is told.
  }
}

export function notedRounds(): Round[] {
  return noteNames().flatMap((name) => {
    try {
      const round = readRecord(JSON.parse(localStorage[name]))
      return typeof round === 'string' ? [] : round
    } catch {
      return []
    }
  })
}

/** Strikes out the notes of every tab, including tabs that have since been closed. */
export function clearJournal(): void {
  for (const name of noteNames()) noteUnsaved(name.slice(PREFIX.length))
}

function noteNames(): string[] {
  try {
    return Object.keys(localStorage).filter((name) => name.startsWith(PREFIX))
  } catch {
    return []
  }
}
