import type { Round } from '../core/round.ts'
import { keyOfRound } from '../history/keys.ts'
import { keep, kept } from '../platform/kept.ts'

const entryFor = (round: Round): string => `draft/${keyOfRound(round)}`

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
