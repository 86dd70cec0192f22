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

/** The history that stored `entries` make up, with one round to a key, in the order of the keys. */
export function historyOf(entries: readonly Entry[], remembered: readonly Round[] = []): History {
  const rounds = [...remembered]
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
  const sorted = [...byKey(rounds)].sort((a, b) => (a[0] < b[0] ? -1 : 1))
  return { rounds: sorted.map(([, round]) => round), baseline, unread }
}

export function byKey(rounds: readonly Round[]): Map<string, Round> {
  const merged = new Map<string, Round>()
  for (const round of rounds) {
    const key = keyOf(round.game, round.origin)
    merged.set(key, merge(merged.get(key), round))
  }
  return merged
}
