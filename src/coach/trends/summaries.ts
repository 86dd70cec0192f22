import { computed, signal } from '@preact/signals'
import type { Time } from '../../core/days.ts'
import { type GuessRound, guessStatus, helpsOf } from '../../core/guess-round.ts'
import { buildVersion } from '../../platform/version.ts'
import { history } from '../../play/history.ts'
import type { Summary } from '../../worker/guess-jobs.ts'

// The reviews of past games, by `playedCode`. They can all be worked out again, so a fault here is never reported.

/** Raise it when `Summary` changes shape: entries of another are passed over. */
const SHAPE = 1

export interface Cached {
  readonly shape: number
  /** Another release may judge otherwise, so its summaries stand only until they are worked out again. */
  readonly release: string
  readonly at: Time
  readonly summary: Summary
}

type Cache = ReadonlyMap<string, Cached>

const RELEASE = buildVersion

const loaded = signal<{ cache: Cache; erasures: number }>()

/** Undefined until `loadSummaries` has ended, and again after an erasure. */
export const summaries = computed(() =>
  loaded.value?.erasures === history.erasures.value ? loaded.value.cache : undefined,
)

function show(changes: Iterable<[string, Cached]>, dropped: readonly string[] = []): void {
  const cache = new Map([...(summaries.peek() ?? []), ...changes])
  for (const code of dropped) cache.delete(code)
  loaded.value = { cache, erasures: history.erasures.peek() }
}

export async function loadSummaries(): Promise<void> {
  const stored = await history.coachCache.read<Cached | null>()
  show(stored.filter((entry): entry is [string, Cached] => entry[1]?.shape === SHAPE))
}

export function isCurrent(cached: Cached | undefined): boolean {
  return cached?.release === RELEASE
}

export function cacheSummary(code: string, at: Time, summary: Summary): void {
  const cached = { shape: SHAPE, release: RELEASE, at, summary }
  if (summaries.peek()) show([[code, cached]])
  history.coachCache.write(code, cached)
}

export function forgetSummaries(codes: string[]): void {
  if (codes.length === 0) return
  if (summaries.peek()) show([], codes)
  history.coachCache.forget(codes)
}

/** A round that took help, or whose word a friend chose, says little of its player. */
export function countsForTrends(round: GuessRound): boolean {
  return guessStatus(round) !== 'playing' && helpsOf(round).length === 0 && round.origin.mode !== 'custom'
}

export function finishedAt({ moves }: GuessRound): Time {
  return moves.at(-1)?.at ?? 0
}
