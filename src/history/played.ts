import { update } from 'idb-keyval'
import type { Mode } from '../core/origin.ts'
import { levelsOf, traitsOf, type Variant, variantIn } from '../core/variant.ts'
import { BASELINE, type Baseline, isWrongTime } from './baseline.ts'
import { listRounds, loadContents, type RoundList } from './lists.ts'
import {
  countStreak,
  inOrderPlayed,
  isDue,
  type Stats,
  type Streak,
  statsOf,
  takesBaseline,
} from './stats.ts'
import type { Store } from './store.ts'

/** Figures that a wrong clock dated count from when that is first seen, which is therefore noted with them. */
export async function loadBaseline(
  store: Store,
): Promise<{ baseline: Baseline | undefined; failed: boolean }> {
  const loaded = await loadContents(store, BASELINE.prefix)
  const now = store.needs.now()
  const dated = (value: unknown): Baseline => {
    const baseline = BASELINE.read(value)
    if (typeof baseline === 'string' || !hasNoTrueDate(baseline)) throw new Error('Left as it is.')
    return { ...baseline, version: 2, foundWrongAt: now }
  }
  const hasNoTrueDate = ({ enteredAt, foundWrongAt = enteredAt }: Baseline): boolean =>
    !isWrongTime(now, now) && isWrongTime(enteredAt, now) && isWrongTime(foundWrongAt, now)
  // If this fails, the next reading tries again.
  if (loaded.baseline && hasNoTrueDate(loaded.baseline))
    update(BASELINE.prefix, dated, store.transact).catch(() => {})
  return loaded
}

/** Undefined when history could not be read: an unknown streak is not a streak of 0. A game's levels share one. */
export async function loadStreak(store: Store, variant: Variant): Promise<Streak | undefined> {
  const { game, language } = traitsOf(variant)
  const levels = game === 'reverse' ? [variantIn(language, game), ...levelsOf(variant)] : [variant]
  const [imported, ...parts] = await Promise.all([
    takesBaseline(variant, 'daily') ? loadBaseline(store) : undefined,
    ...levels.map((level) => loadContents(store, `${level}/daily/`)),
  ])
  if (imported?.failed || parts.some(({ failed }) => failed)) return undefined
  const dailies = parts.flatMap(({ rounds }) => rounds)
  return countStreak(dailies, imported?.baseline, store.needs.now())
}

/** Its `rounds` are in the order played. */
export interface Played extends RoundList {
  readonly stats: Stats
  readonly baseline: Baseline | undefined
  /** How many rounds are dated after today, and so left out of `rounds`. */
  readonly early: number
}

export async function loadPlayed(store: Store, variant: Variant, mode: Mode): Promise<Played> {
  const [list, imported, shared] = await Promise.all([
    listRounds(store, variant, mode),
    takesBaseline(variant, mode) ? loadBaseline(store) : undefined,
    // Counts and times go by level, but the levels share one streak.
    mode === 'daily' && levelsOf(variant).length > 0 && loadStreak(store, variant),
  ])
  const now = store.needs.now()
  const due = list.rounds.filter((round) => isDue(round, now))
  const stats = statsOf(variant, mode, due, now, imported?.baseline)
  return {
    ...list,
    rounds: inOrderPlayed(due, now),
    early: list.rounds.length - due.length,
    stats: shared ? { ...stats, streak: shared.current, bestStreak: shared.best } : stats,
    baseline: imported?.baseline,
    failed: list.failed || imported?.failed === true || shared === undefined,
  }
}
