import { findBreach, type Rule } from '../../../src/core/rules.ts'
import { isSolved, type Row, score } from '../../../src/core/score.ts'
import type { Word } from '../../../src/core/word.ts'
import { LOSS } from '../../../src/solver/guess/cost.ts'

/** The reference: every guess in every position, by the game's own rules, with no bound or shortcut. */
export function exhaustiveCost(rule: Rule, words: Word[], rows: Row[], answers: Word[]): number {
  if (rows.length === 6) return answers.length * LOSS
  if (answers.length === 1) return 1
  const allowed = words.filter((word) => !findBreach(rule, rows, word))
  return Math.min(...allowed.map((word) => exhaustiveCostOf(word, rule, words, rows, answers)))
}

export function exhaustiveCostOf(
  word: Word,
  rule: Rule,
  words: Word[],
  rows: Row[],
  answers: Word[],
): number {
  const groups = new Map<string, Word[]>()
  for (const answer of answers) {
    const key = score(word, answer).join()
    groups.set(key, [...(groups.get(key) ?? []), answer])
  }
  let cost = answers.length
  for (const group of groups.values()) {
    const clues = score(word, group[0])
    if (!isSolved(clues)) cost += exhaustiveCost(rule, words, [...rows, { word, clues }], group)
  }
  return cost
}
