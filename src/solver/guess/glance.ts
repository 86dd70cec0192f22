import { groupsOf, leftIn } from '../../core/groups.ts'
import { LETTERS } from '../../core/language/language.ts'
import { letterAt } from '../../core/score-table.ts'
import type { Word } from '../../core/word.ts'
import { clashCostIn } from './cost.ts'

/** How many times a glance may score a word: a few milliseconds' worth. */
const SCORES_PER_GLANCE = 1_000

/** The guesses that `word` needs on average, itself included, by rule of thumb and with no search. */
export function estimateGuesses(word: Word, answers: readonly Word[]): number {
  let total = answers.length
  for (const group of groupsOf(word, answers)) {
    for (let crowd = 0; crowd < leftIn(group); crowd++) total += 1 + clashCostIn(crowd)
  }
  return total / answers.length
}

/** For each letter, how many of `words` hold it. */
export function countHolders(words: readonly Word[]): (word: Word, position: number) => number {
  const holders = new Int32Array(LETTERS.length)
  for (const word of words) {
    for (let position = 0; position < word.length; position++) {
      const letter = letterAt(word, position)
      if (isFirstCopy(word, position)) holders[letter] = (holders[letter] ?? 0) + 1
    }
  }
  return (word, position) => holders[letterAt(word, position)] ?? 0
}

export function isFirstCopy(word: Word, position: number): boolean {
  return word.indexOf(word.charAt(position)) === position
}

/** The few `hopefuls` worth a glance. */
export function promisingAmong(hopefuls: readonly Word[], answers: readonly Word[]): Word[] {
  return byPromise(hopefuls, answers).slice(0, Math.ceil(SCORES_PER_GLANCE / answers.length))
}

/** First the words whose letters come nearest to halving the answers. */
export function byPromise(words: readonly Word[], answers: readonly Word[]): Word[] {
  const holdersOf = countHolders(answers)
  const promise = (word: Word): number => {
    let sum = 0
    for (let position = 0; position < word.length; position++) {
      const holders = holdersOf(word, position)
      if (isFirstCopy(word, position)) sum += Math.min(holders, answers.length - holders)
    }
    return sum
  }
  return words
    .map((word) => ({ word, promise: promise(word) }))
    .sort((a, b) => b.promise - a.promise)
    .map(({ word }) => word)
}
