import { ROOT } from '../drive/build.ts'
import { type Bench, percentile } from './bench.ts'
import { play } from './engine.ts'

/** What Alex Selby proved for SALET on the original Wordle's lists. */
const OPTIMA = { free: 7920, hard: 8122 }

const TIMED_RUNS = 11

export async function measure({ report, paths: { answers, accepted } }: Bench): Promise<void> {
  if (!answers || !accepted)
    return console.log("  It needs the original Wordle's lists: --answers FILE --accepted FILE.")
  const lists = ['--answers', answers, '--accepted', accepted, '--opener', 'salet']
  for (const [rule, atMost] of Object.entries(OPTIMA)) {
    const runs = Array.from({ length: TIMED_RUNS }, () => play(ROOT, [...lists, '--rule', rule]))
    const times = runs.map(({ seconds }) => seconds)
    report(`The given lists, SALET, ${rule}`, runs[0]?.guesses ?? Number.NaN, 'guesses', { atMost })
    report(`  search, median of ${TIMED_RUNS}`, percentile(times, 50), 's')
  }
}
