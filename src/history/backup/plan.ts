import type { Round } from '../../core/round.ts'
import { BASELINE_KEY, type Baseline, laterBaseline } from '../baseline.ts'
import type { Entry } from '../database.ts'
import { byKey, type History, historyOf } from '../history.ts'
import { keyOf, parseKey, SPARE, withoutSpares } from '../keys.ts'
import { canonicalText, merge } from '../merge.ts'
import { recordOf } from '../record.ts'

/** What an import will do. It is both the preview and the list of writes, so the two cannot differ. */
export interface ImportPlan {
  readonly added: readonly Round[]
  /** Rounds that are here already, but further on or better in the backup. */
  readonly improved: readonly Round[]
  readonly unchanged: number
  /** The backup's baseline, if it takes over. */
  readonly baseline: Baseline | undefined
  readonly writes: readonly Entry[]
}

export function planImport(stored: readonly Entry[], incoming: History): ImportPlan {
  const here = historyOf(stored)
  // What an older release carried along unread may be readable by now.
  const { rounds, baseline: carried, unread } = historyOf(incoming.unread, incoming.rounds)
  const known = byKey(here.rounds)
  const added: Round[] = []
  const improved: Round[] = []
  for (const round of rounds) {
    const ours = known.get(keyOf(round.game, round.origin))
    if (!ours) added.push(round)
    else if (merge(ours, round) !== ours) improved.push(round)
  }
  const latest = laterBaseline(here.baseline, laterBaseline(incoming.baseline, carried))
  const baseline = latest === here.baseline ? undefined : latest

  const taken = new Set(here.unread.map(([place]) => place))
  const writes = [...added, ...improved].map(
    (round): Entry => [freePlace(keyOf(round.game, round.origin), taken), recordOf(round)],
  )
  if (baseline) writes.push([freePlace(BASELINE_KEY, taken), baseline])
  return {
    added,
    improved,
    unchanged: rounds.length - added.length - improved.length,
    baseline,
    writes: [...writes, ...placeUnread(here, unread, [...stored, ...writes])],
  }
}

/** The key itself, unless it is `taken`; then its first spare place that is not. */
export function freePlace(key: string, taken: ReadonlySet<string>): string {
  return taken.has(key) ? freePlace(key + SPARE, taken) : key
}

/** Places for the unread entries that are not here yet, where they cover nothing. */
function placeUnread(here: History, unread: readonly Entry[], used: readonly Entry[]): Entry[] {
  if (unread.length === 0) return []
  const textOf = ([place, value]: Entry): string => withoutSpares(place) + canonicalText(value ?? null)
  const held = new Set(here.unread.map(textOf))
  const taken = new Set(used.map(([place]) => place))
  return unread.flatMap((entry): Entry[] => {
    const key = withoutSpares(entry[0])
    if (held.has(textOf(entry)) || !(parseKey(key) || key === BASELINE_KEY)) return []
    const place = freePlace(key, taken)
    taken.add(place)
    held.add(textOf(entry))
    return [[place, entry[1]]]
  })
}
