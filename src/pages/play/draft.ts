import { useState } from 'preact/hooks'
import type { Round } from '../../core/round.ts'
import { keyOf } from '../../history/rounds.ts'
import { readText, writeText } from '../../platform/web-storage.ts'

const entryFor = (round: Round): string => `draft/${keyOf(round.game, round.origin)}`

export function draftOf(round: Round): string {
  return readText('sessionStorage', entryFor(round))
}

/**
 * Half-typed letters, in whatever text the game likes, kept for this tab across reloads. `read` is current
 * even between two key presses that come before the next drawing.
 */
export function useDraft(round: Round): { read(): string; write(text: string): void } {
  const [, redraw] = useState<string>()
  const [draft] = useState(() => {
    let current = draftOf(round)
    return {
      read: () => current,
      write(text: string): void {
        current = text
        writeText('sessionStorage', entryFor(round), text)
        redraw(text)
      },
    }
  })
  return draft
}
