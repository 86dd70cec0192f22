import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { RULES } from '../../src/core/rules.ts'
import { LENGTHS, type Length } from '../../src/core/word.ts'
import { ROOT } from '../drive/build.ts'
import type { Bench } from './bench.ts'

const OPENERS: Record<Length, string> = { 4: 'tale', 5: 'reast', 6: 'satire', 7: 'certain' }

interface Run {
  readonly guesses: number
  readonly lost: string
  readonly seconds: number
}

export async function measure({ report }: Bench): Promise<void> {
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
      // The greedy solver cannot be beaten where a search of every guess finds nothing better.
      const isUnbeatable =
        engine.guesses === greedy.guesses &&
        play(ROOT, [...args, '--width', '999999']).guesses === greedy.guesses
      report(
        `  the engine${isUnbeatable ? ', proven best' : ''}, in ${engine.seconds} s, lost: ${engine.lost || 'none'}`,
        engine.guesses,
        'guesses',
        {
          atMost: greedy.guesses - (isUnbeatable ? 0 : 1),
        },
      )
    }
  }
}

/** Runs a checkout's own `bench:solver`. */
export function play(checkout: string, args: readonly string[]): Run {
  const output = execFileSync(process.execPath, [join(checkout, 'scripts/solver/run.js'), ...args], {
    encoding: 'utf8',
  })
  return {
    guesses: Number(/in (\d+) guesses/.exec(output)?.[1]),
    lost: /within six: (.*)/.exec(output)?.[1] ?? '',
    seconds: Number(/^([\d.]+) s,/m.exec(output)?.[1]),
  }
}
