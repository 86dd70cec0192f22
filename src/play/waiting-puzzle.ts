import type { Day } from '../core/days.ts'
import { keep, kept } from '../platform/kept.ts'

/** The route of a friend's puzzle that was put off because it would spoil the Guess of `day`. */
export function puzzleWaitingOn(day: Day): string {
  return kept(`waiting/${day}`)
}

export function putOffPuzzle(day: Day, href: string): void {
  keep(`waiting/${day}`, href)
}
