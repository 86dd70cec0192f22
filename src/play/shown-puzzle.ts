import { signal } from '@preact/signals'
import { puzzleNumber } from '../core/days.ts'
import type { Round } from '../core/round.ts'
import { shortDate } from '../ui/dates.ts'
import { MODE_NAMES, RULE_NAMES } from '../ui/wording.ts'

export interface PuzzleName {
  /** "Daily 359" */
  readonly title: string
  /** "25 Dec UTC", or the rule. */
  readonly detail: string
}

export function puzzleName({ origin, rule }: Round): PuzzleName {
  const mode = MODE_NAMES[origin.mode]
  return 'day' in origin
    ? { title: `${mode} ${puzzleNumber(origin.day)}`, detail: `${shortDate(origin.day)} UTC` }
    : { title: mode, detail: `${RULE_NAMES[rule]} rule` }
}

/** The puzzle on the screen, for the header's button. */
export const shownPuzzle = signal<PuzzleName | undefined>(undefined)
