import type { Bench } from './bench.ts'
import { measureReviews } from './coach.ts'

export async function measure(bench: Bench): Promise<void> {
  for (const length of [6, 7] as const)
    await measureReviews(bench, { language: 'en', length }, { rounds: 20, first: 400, megabytes: 150 })
}
