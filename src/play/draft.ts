import { useState } from 'preact/hooks'
import type { Round } from '../core/round.ts'
import { keyOf } from '../history/rounds.ts'
import { type Observable, observable } from '../platform/observable.ts'
import { readText, writeText } from '../platform/web-storage.ts'

const entryFor = (round: Round): string => `draft/${keyOf(round.game, round.origin)}`

export function draftOf(round: Round): string {
  return readText('sessionStorage', entryFor(round))
}

/**
 * Half-typed letters, in whatever text the game likes, kept for this tab across reloads. Only the parts
 * that observe it are drawn again, and `get` is current even between two key presses before a drawing.
 */
export function useDraft(round: Round): Observable<string> {
  const [draft] = useState(() => {
    const text = observable(draftOf(round))
    text.subscribe(() => writeText('sessionStorage', entryFor(round), text.get()))
    return text
  })
  return draft
}
