import type { VNode } from 'preact'
import type { GuessRound } from '../../core/guess-round.ts'

export function Coach(_: { round: GuessRound }): VNode | null {
  return null
}
