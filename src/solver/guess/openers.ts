import { RULES, type Rule } from '../../core/rules.ts'
import { isWord, type Word } from '../../core/word.ts'
import type { Choice } from './engine.ts'

/** What the likeliest first guesses cost on the lexicon's answers, searched ahead of time by a script. */
export interface OpenerCosts {
  /** A hash of the answers that they were searched on. */
  readonly answers: string
  readonly costs: Readonly<Record<string, Readonly<Record<Rule, number>>>>
  /** Other likely openers, from the narrow search that the coach would run: a cost for each of `RULES`. */
  readonly narrow: Readonly<Record<string, readonly number[]>>
}

/** Best first. */
export function rankOpeners({ costs }: OpenerCosts, rule: Rule): Choice[] {
  return Object.entries(costs)
    .flatMap(([word, byRule]) => (isWord(word) ? [{ word, cost: byRule[rule] }] : []))
    .sort((a, b) => a.cost - b.cost)
}

export function storedOpener({ costs, narrow }: OpenerCosts, rule: Rule, word: Word): Choice | undefined {
  const cost = costs[word]?.[rule] ?? narrow[word]?.[RULES.indexOf(rule)]
  return cost === undefined ? undefined : { word, cost }
}
