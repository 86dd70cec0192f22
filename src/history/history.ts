import type { Round } from '../core/round.ts'
import { BASELINE_KEY, type Baseline, laterBaseline, readBaseline } from './baseline.ts'
import type { Entry } from './database.ts'
import { keyOf } from './keys.ts'
import { merge } from './merge.ts'
import { readRecord } from './record.ts'

export interface History {
  readonly rounds: readonly Round[]
  readonly baseline: Baseline | undefined
  /** What this release cannot read, carried along for one that can. */
  readonly unread: readonly Entry[]
}

/** Reads stored `entries`. A round may be there more than once, until `joined` merges its copies. */
export function sortedOut(entries: readonly Entry[]): History {
  const rounds: Round[] = []
  const unread: Entry[] = []
  let baseline: Baseline | undefined
  for (const entry of entries) {
    const [place, value] = entry
    const figures = place.startsWith(BASELINE_KEY) ? readBaseline(value) : undefined
    const round = readRecord(value, place)
    if (figures) baseline = laterBaseline(baseline, figures)
    else if (typeof round === 'string') unread.push(entry)
    else rounds.push(round)
  }
  return { rounds, baseline, unread }
}

/** One history of `parts` and `remembered` rounds, with one round to a key, in the order of the keys. */
export function joined(parts: readonly History[], remembered: readonly Round[] = []): History {
  const merged = byKey(remembered.concat(...parts.map((part) => part.rounds)))
  return {
    rounds: [...merged].sort((a, b) => (a[0] < b[0] ? -1 : 1)).map(([, round]) => round),
    baseline: parts.map((part) => part.baseline).reduce(laterBaseline, undefined),
    unread: parts.flatMap((part) => part.unread),
  }
}

export function historyOf(entries: readonly Entry[], remembered: readonly Round[] = []): History {
  return joined([sortedOut(entries)], remembered)
}

export function byKey(rounds: readonly Round[]): Map<string, Round> {
  const merged = new Map<string, Round>()
  for (const round of rounds) {
    const key = keyOf(round.game, round.origin)
    merged.set(key, merge(merged.get(key), round))
  }
  return merged
}
