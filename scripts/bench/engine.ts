import { execFileSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { RULES } from '../../src/core/rules.ts'
import { LENGTHS, type Length } from '../../src/core/word.ts'
import { ROOT } from '../drive/build.ts'
import { FIRST_RELEASE, firstReleaseSource } from '../drive/first-release.ts'
import { type Bench, percentile } from './bench.ts'

const OPENERS: Record<Length, string> = { 4: 'tale', 5: 'reast', 6: 'satire', 7: 'certain' }

/** What Alex Selby proved for SALET on the original Wordle's lists. */
const OPTIMA = { free: 7920, hard: 8122 }

const TIMED_RUNS = 11

interface Run {
  readonly guesses: number
  readonly lost: string
  readonly seconds: number
}

export async function measure({ report, paths }: Bench): Promise<void> {
  for (const length of LENGTHS) {
    for (const rule of RULES) {
      const args = ['--length', String(length), '--opener', OPENERS[length], '--rule', rule]
      const [engine, greedy] = [play(ROOT, args), play(ROOT, [...args, '--greedy'])]
      const name = `${length} letters, ${OPENERS[length].toUpperCase()}, ${rule}`
      report(
        `${name}: the greedy solver, ${greedy.lost.match(/\w+/g)?.length ?? 0} lost`,
        greedy.guesses,
        'guesses',
      )
      report(
        `  the engine, in ${engine.seconds} s, lost: ${engine.lost || 'none'}`,
        engine.guesses,
        'guesses',
        {
          atMost: greedy.guesses - 1,
        },
      )
    }
  }

  const { answers, accepted } = paths
  if (answers && accepted) race(report, ['--answers', answers, '--accepted', accepted, '--opener', 'salet'])
  else console.log("  For the original Wordle's lists, add --answers FILE --accepted FILE.")
}

/** This engine and the first release's take turns, so that both meet the same noise. */
function race(report: Bench['report'], lists: readonly string[]): void {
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

/** Runs a checkout's own `bench:solver`. */
function play(checkout: string, args: readonly string[]): Run {
  const output = execFileSync(process.execPath, [join(checkout, 'scripts/solver/run.js'), ...args], {
    encoding: 'utf8',
  })
  return {
    guesses: Number(/in (\d+) guesses/.exec(output)?.[1]),
    lost: /within six: (.*)/.exec(output)?.[1] ?? '',
    seconds: Number(/^([\d.]+) s,/m.exec(output)?.[1]),
  }
}
