import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../drive/build.ts'
import { FIRST_RELEASE, firstReleaseSource } from '../drive/first-release.ts'
import { type Bench, percentile } from './bench.ts'
import { play } from './engine.ts'

/** What Alex Selby proved for SALET on the original Wordle's lists. */
const OPTIMA = { free: 7920, hard: 8122 }

const TIMED_RUNS = 11

/** This engine and the first release's take turns, so that both meet the same noise. */
export async function measure({ report, paths: { answers, accepted } }: Bench): Promise<void> {
  if (!answers || !accepted)
    return console.log("  It needs the original Wordle's lists: --answers FILE --accepted FILE.")
  const lists = ['--answers', answers, '--accepted', accepted, '--opener', 'salet']
  const released = firstReleaseSource()
  // With its own lock file it might reinstall the packages that it only borrows.
  rmSync(join(released, 'package-lock.json'))
  try {
    for (const [rule, optimum] of Object.entries(OPTIMA)) {
      const runs = Array.from({ length: TIMED_RUNS }, () =>
        [ROOT, released].map((checkout) => play(checkout, [...lists, '--rule', rule])),
      )
      const median = (side: number): number =>
        percentile(
          runs.map((pair) => pair[side]?.seconds ?? 0),
          50,
        )
      report(`The given lists, SALET, ${rule}`, runs[0]?.[0]?.guesses ?? Number.NaN, 'guesses', {
        atMost: optimum,
      })
      report(`  search, median of ${TIMED_RUNS}`, median(0), 's')
      report(`  against ${FIRST_RELEASE}`, median(0) / median(1), '×', { atMost: 1.1 })
    }
  } finally {
    rmSync(released, { recursive: true })
  }
}
