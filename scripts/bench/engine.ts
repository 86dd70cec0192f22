import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { RULES } from '../../src/core/rules.ts'
import { LENGTHS, type Length } from '../../src/core/word.ts'
import { type Bench, percentile } from './bench.ts'

const ROOT = fileURLToPath(new URL('../../', import.meta.url))

const OPENERS: Record<Length, string> = { 4: 'sale', 5: 'reast', 6: 'salter', 7: 'saltire' }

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

  const { answers, accepted, against } = paths
  if (!answers || !accepted)
    return console.log("  For the original Wordle's lists, add --answers FILE --accepted FILE.")
  for (const [rule, optimum] of Object.entries(OPTIMA)) {
    const args = ['--answers', answers, '--accepted', accepted, '--opener', 'salet', '--rule', rule]
    // In turns, so that both meet the same noise.
    const runs = Array.from({ length: TIMED_RUNS }, () => [
      play(ROOT, args),
      against ? play(against, args) : undefined,
    ])
    const median = (side: number): number =>
      percentile(
        runs.map((pair) => pair[side]?.seconds ?? 0),
        50,
      )
    report(`The given lists, SALET, ${rule}`, runs[0]?.[0]?.guesses ?? 0, 'guesses', { atMost: optimum })
    report(`  search, median of ${TIMED_RUNS}`, median(0), 's')
    if (against) report('  against the other checkout', median(0) / median(1), '×', { atMost: 1.1 })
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
