import type { VNode } from 'preact'
import type { GuessRound, Help } from '../../core/guess-round.ts'

export function PracticeHelp(_: { round: GuessRound; onHelp: (help: Help) => void }): VNode | null {
  return null
}
