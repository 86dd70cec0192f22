import { dayAt, type Time } from '../../core/days.ts'
import type { Round } from '../../core/round.ts'
import { variantOf } from '../../core/variant.ts'
import { BASELINE, type Baseline, entryTime, inPlaceOf, supersedes } from '../baseline.ts'
import { type Contents, contentsOf, heldIn } from '../contents.ts'
import type { StoredEntry } from '../database.ts'
import { keyOfRound } from '../keys.ts'
import { type Stats, statsOf, takesBaseline } from '../stats.ts'

/** What Guess's Daily would show after an import, with one set of figures from another game, or with none. */
export interface BaselineOption {
  readonly source: 'here' | 'backup' | 'none'
  /** As it would be stored. */
  readonly baseline: Baseline | undefined
  readonly stats: Stats
}

const countsOf = (baseline: Baseline): string => {
  const { enteredAt, played, won, streak, bestStreak, distribution, includesEntryDay = false } = baseline
  return String([enteredAt, played, won, streak, bestStreak, distribution, includesEntryDay])
}

/**
 * The choice that an import leaves to the player, the default first; empty if there is none. There is one when
 * two sets of figures meet, and when those here may be the totals of the very rounds that are coming.
 */
export function baselineOptionsFor(
  stored: readonly StoredEntry[],
  incoming: Contents,
  now: Time,
): BaselineOption[] {
  const ours = contentsOf(stored.filter(([slot]) => slot.startsWith(BASELINE.prefix))).baseline
  const theirs = incoming.baseline
  if (!ours || (theirs && countsOf(theirs) === countsOf(ours))) return []

  const isCounted = (round: Round): boolean => takesBaseline(variantOf(round), round.origin.mode)
  const dailies = contentsOf(stored, heldIn(incoming)).rounds.filter(isCounted)
  const outcome = (source: BaselineOption['source'], baseline: Baseline | undefined): BaselineOption => ({
    source,
    baseline,
    stats: statsOf('guess', 'daily', dailies, now, baseline),
  })
  if (!theirs) {
    const slots = new Set(stored.map(([slot]) => slot))
    const entryDay = dayAt(entryTime(ours, now))
    const mayOverlap = (round: Round): boolean =>
      isCounted(round) && dayAt(round.startedAt) <= entryDay && !slots.has(keyOfRound(round))
    return incoming.rounds.some(mayOverlap) ? [outcome('here', ours), outcome('none', undefined)] : []
  }

  const here = outcome('here', supersedes(ours, theirs) ? ours : inPlaceOf(theirs, ours, now))
  const backup = outcome('backup', supersedes(theirs, ours) ? theirs : inPlaceOf(ours, theirs, now))
  // Of equal streaks the earlier figures, since the later may be totals that count the same rounds again.
  const lead =
    Number(supersedes(ours, theirs)) - Number(supersedes(theirs, ours)) ||
    here.stats.streak - backup.stats.streak ||
    theirs.enteredAt - ours.enteredAt
  return lead >= 0 ? [here, backup] : [backup, here]
}
