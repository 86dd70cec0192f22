import type { Rule } from '../../core/rules.ts'
import { WORD_LENGTH } from '../../core/word.ts'
import type { Search } from '../search.ts'
import { Engine, FULL_WIDTH, type Setting } from './engine.ts'

/**
 * A bound on work that reads no clock. The engine pauses after a fixed amount of work, so counting its pauses
 * stops a search at the same point on every device.
 */
export class Allowance {
  private slices: number

  constructor(slices: number) {
    this.slices = slices
  }

  /** The search's result, or nothing if the allowance ran out first. */
  *spendOn<Result>(search: Search<Result>): Search<Result | undefined> {
    for (; this.slices > 0; this.slices--) {
      const step = search.next()
      if (step.done) return step.value
      yield
    }
    return undefined
  }
}

/** A search this narrow is cheap in any position, and is never cut short. */
export const NARROW = 2

/** The searches to try after the narrow one. A full search of very many answers would only use the allowance up. */
export function widerSearches(answerCount: number, rule: Rule): number[] {
  if (answerCount <= 100) return [FULL_WIDTH[rule]]
  return answerCount <= 500 ? [8, FULL_WIDTH[rule]] : [8]
}

/** At five letters this holds 800 answers' patterns, and few rows leave more. Longer words need the usual room. */
const SMALL_CACHE_BYTES = 10 * 2 ** 20

/** A history is reviewed round after round, two engines at a time, so each is kept small. */
export function smallEngine(setting: Setting): Engine {
  const isShort = (setting.answers[0]?.length ?? 0) <= WORD_LENGTH
  return new Engine(setting, isShort ? SMALL_CACHE_BYTES : undefined)
}
