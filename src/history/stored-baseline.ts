import { BASELINE_KEY, type Baseline, laterBaseline, readBaseline } from './baseline.ts'
import type { Entry } from './database.ts'
import { readEntries } from './ranges.ts'
import { startingWith } from './rounds.ts'

export function baselineAmong(entries: readonly Entry[]): Baseline | undefined {
  return entries
    .filter(([place]) => place.startsWith(BASELINE_KEY))
    .map(([, value]) => readBaseline(value))
    .reduce(laterBaseline, undefined)
}

export async function loadBaseline(): Promise<{ baseline: Baseline | undefined; failed: boolean }> {
  const entries = await readEntries(() => startingWith(BASELINE_KEY))
  return { baseline: baselineAmong(entries ?? []), failed: !entries }
}
