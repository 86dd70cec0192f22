import { useEffect } from 'preact/hooks'
import { languageOf } from '../../core/language/language.ts'
import { fillingOf, type ReverseRound } from '../../core/reverse-round.ts'
import { isRoundOf } from '../../core/round.ts'
import type { Rule } from '../../core/rules.ts'
import { variantIn } from '../../core/variant.ts'
import { keep, kept } from '../../platform/kept.ts'
import { history } from '../../play/history.ts'

// Which warm-ups the player no longer needs. Free's teaches the game itself.

const nameOf = (rule: Rule): string => `knows-${rule === 'free' ? 'reverse' : rule}`

export function markTaught(rule: Rule): void {
  if (!kept(nameOf(rule))) keep(nameOf(rule), 'yes')
}

/** The warm-ups that should come before a round, in order. */
export function useLessonsDue({ rule, puzzle }: ReverseRound): Rule[] {
  const due = [...new Set<Rule>(['free', rule])].filter((lesson) => !kept(nameOf(lesson)))
  // History may have come from a backup, or from a release that had no such warm-ups.
  useEffect(() => {
    if (due.length === 0) return
    history.list(variantIn(languageOf(puzzle), `reverse-${rule}`), 'daily').then(({ rounds }) => {
      for (const round of rounds) if (isRoundOf('reverse', round)) learnFrom(round)
    })
  }, [rule])
  return due
}

/** One row shows that the player knows the game, and a whole board that they know its rule. */
export function learnFrom(round: ReverseRound): void {
  const filling = fillingOf(round)
  if (filling.some(Boolean)) markTaught('free')
  if (filling.every(Boolean)) markTaught(round.rule)
}
