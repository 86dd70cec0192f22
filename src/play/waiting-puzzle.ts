import type { Day } from '../core/days.ts'
import { readText, writeText } from '../platform/web-storage.ts'

/** The route of a friend's puzzle that was put off because it would spoil the Guess of `day`. */
export function puzzleWaitingOn(day: Day): string {
  return readText('sessionStorage', `waiting/${day}`)
}

export function putOffPuzzle(day: Day, href: string): void {
  writeText('sessionStorage', `waiting/${day}`, href)
}
