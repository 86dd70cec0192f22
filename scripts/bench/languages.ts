import { LANGUAGES } from '../../src/core/language/language.ts'
import { fiveLettersIn } from '../../src/core/word-pack.ts'
import { type Bench, percentile } from './bench.ts'
import { measureReviews } from './coach.ts'
import { timeFirstVisit } from './start.ts'

const TURNS = 9

export async function measure(bench: Bench): Promise<void> {
  const times = new Map(LANGUAGES.map((language) => [language, [] as number[]]))
  for (let turn = 0; turn < TURNS; turn++)
    for (const [language, own] of times) own.push(await timeFirstVisit(bench.browser, bench.url, language))

  const english = percentile(times.get('en') ?? [], 50)
  bench.report(`A first visit on a slow phone in English, median of ${TURNS}`, english, 'ms')
  times.delete('en')
  for (const [language, own] of times)
    bench.report(`  in ${language}, as a ratio`, percentile(own, 50) / english, '', { atMost: 1.25 })
  for (const language of times.keys())
    await measureReviews(bench, fiveLettersIn(language), { rounds: 20, first: 300, megabytes: 120 })
}
