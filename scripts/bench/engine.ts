import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { RULES } from '../../src/core/rules.ts'
import type { Length } from '../../src/core/word.ts'
import { PACKS, type PackId, packName } from '../../src/core/word-pack.ts'
import openerCosts from '../../src/solver/guess/opener-costs.json'
import { ROOT } from '../drive/build.ts'
import { readLexicon } from '../words/read.ts'
import type { Bench } from './bench.ts'

const ENGLISH_OPENERS: Record<Length, string> = { 4: 'tale', 5: 'reast', 6: 'satire', 7: 'certain' }

interface Run {
  readonly guesses: number
  readonly lost: string
  readonly seconds: number
}

/** In another language, the everyday word that the stored search values best under Free. */
function openerOf(pack: PackId): string {
  if (pack.language === 'en') return ENGLISH_OPENERS[pack.length]
  const stored: Record<string, { costs: Record<string, number[]> }> = openerCosts
  const cost = (word: string): number => stored[packName(pack)]?.costs[word]?.[0] ?? Infinity
  return readLexicon(pack).everyday.reduce((best, word) => (cost(word) < cost(best) ? word : best))
}

export async function measure({ report }: Bench): Promise<void> {
  for (const pack of PACKS) {
    const opener = openerOf(pack)
    for (const rule of RULES) {
      const args = [
        '--language',
        pack.language,
        '--length',
        String(pack.length),
        '--opener',
        opener,
        '--rule',
        rule,
      ]
      const [engine, greedy] = [play(ROOT, args), play(ROOT, [...args, '--greedy'])]
      const name = `${packName(pack)}, ${opener.toUpperCase()}, ${rule}`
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
