import type { Round } from '../core/round.ts'
import { keyOf } from '../history/rounds.ts'
import { keep, kept } from '../platform/kept.ts'

const entryFor = (round: Round): string => `draft/${keyOf(round.game, round.origin)}`

export function draftOf(round: Round): string {
  return kept(entryFor(round))
}

export function useDraft(round: Round): { value: string } {
  return {
    get value() {
      return draftOf(round)
    },
    set value(text) {
      keep(entryFor(round), text)
    },
  }
}
