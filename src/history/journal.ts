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
  const rounds: Round[] = []
  try {
    for (const name of Object.keys(localStorage)) {
      try {
        const round = name.startsWith(PREFIX) && readRecord(JSON.parse(localStorage[name]))
        if (typeof round === 'object') rounds.push(round)
      } catch {
        // One damaged note must not hide the others.
      }
    }
  } catch {
    // localStorage is blocked, so nothing was noted.
  }
  return rounds
}
